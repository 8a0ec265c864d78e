"""What a player can do, and the dialogs in which it is offered."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from thirtyone_protocol import Choice, Move, PersonId, Request
from thirtyone_tui.app.commands import AppCommand
from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.device import Command, CommandName
from thirtyone_tui.presenter.wording.cards import CardNames
from thirtyone_tui.presenter.wording.text import Text

DialogBuilder: TypeAlias = Callable[[Any], "Dialog | None"]
"""Makes a dialog afresh for each scene, from the source's situation. When it returns None, the dialog closes."""

Closing: TypeAlias = Literal["nothing", "dialog", "all"]


class Outcome(Struct, frozen=True, kw_only=True):
    """What comes of an action. The controller carries it out."""

    requests: tuple[Request, ...] = ()
    sender: PersonId | None = None
    """Which of the people at a shared device sends the requests. None for the one whose scene this is."""
    picks: object = None
    """The source's own record of what the player has picked so far, if that changes."""
    closes: Closing = "nothing"
    confirmed: bool = False
    """The outcome answers a `Confirmation` or an `Entry`, whose dialog closes first."""
    opens: DialogBuilder | None = None
    problem: str = ""
    command: "Command | AppCall | None" = None


class AppCall(Struct, frozen=True):
    """A command for the application, and what the presenter does after it."""

    command: AppCommand
    then: Callable[[], Outcome] = Outcome
    otherwise: Callable[[PlainError], Outcome] = lambda error: Outcome(problem=str(error))


Effect: TypeAlias = Callable[[str], Outcome]
"""Turns the chosen or typed value, if any, into an outcome. It raises `BadInputError` for one that cannot be used."""


class Field(Struct, frozen=True):
    """A line of text to type. The action's `about` says what."""

    limit: int
    text: str = ""
    secret: bool = False
    """The text is not shown as it is typed."""


class Confirmation(Struct, frozen=True):
    """A question that the presenter asks, as a dialog, before the action takes effect."""

    title: str
    text: str
    yes: str
    yes_first: bool = False
    """A cursor starts on the yes, so that Enter confirms."""


class Action(Struct, frozen=True):
    """A button; with `choices`, a setting; with a `field`, something to type. A setting may have a field too."""

    id: str
    """A name that is stable, and unique in its scene: "knock", "remove:3"."""
    label: str
    effect: Effect
    """What choosing the action does. Only the controller calls it."""
    about: Text = ""
    key: str = ""
    """The key map's name for the key that chooses the action, if there is one."""
    primary: bool = False
    """The action moves the game on."""
    grave: bool = False
    """A slip could cost a life, so a front end takes it only after a pause."""
    barred: str = ""
    """Why the action is shown but not on offer. Choosing it makes this the scene's `problem`."""
    confirm: Confirmation | None = None
    value: str = ""
    """The text that is shown beside the label."""
    marked: bool = False
    """The value is not the usual one."""
    choices: tuple[Choice, ...] = ()
    chosen: str = ""
    """The value of the choice in force."""
    field: Field | None = None
    move: Move | None = None
    """The whole move that the action makes, for a front end that reads moves as words."""


class Paragraph(Struct, frozen=True):
    text: Text
    tone: Literal["plain", "quiet", "strong", "good", "alarm"] = "plain"


class PageSection(Struct, frozen=True):
    heading: str
    paragraphs: tuple[Paragraph, ...]


class _Dialog(Struct, frozen=True, kw_only=True, tag_field="kind"):
    """What every kind of dialog has. The action "back" closes any of them."""

    id: str
    title: str
    status: str = ""
    shortcuts: tuple[Action, ...] = ()
    """Actions that are offered beside the rest, each with a key of its own."""


class Menu(_Dialog, frozen=True, kw_only=True, tag="menu"):
    """A list to choose from, or a question and its answers."""

    text: tuple[Text, ...] = ()
    items: tuple[Action, ...]
    first: int = 0
    """The index of the item on which a cursor starts."""
    is_question: bool = False
    typed: str = ""
    """The id of the action that takes a typed line which names no item."""


class Entry(Menu, frozen=True, kw_only=True, tag="menu"):
    """A dialog that asks for one line of text. Its first item has the field."""


class Notice(Menu, frozen=True, kw_only=True, tag="menu"):
    """A dialog that only tells something. Lines of text say it, and choose its one item unasked."""


class Waiting(Menu, frozen=True, kw_only=True, tag="menu"):
    """A dialog that says what the player is waiting for, and asks nothing."""


class Page(_Dialog, frozen=True, kw_only=True, tag="page"):
    """Text to read."""

    sections: tuple[PageSection, ...]
    note_heading: str = ""
    note: Text = ""
    from_end: bool = False
    card_names: CardNames | None = None
    """The names of the cards on this page, if they are not those of the table."""


class ChatDialog(_Dialog, frozen=True, kw_only=True, tag="chat"):
    """A dialog that shows the scene's `talk`, and takes a message."""

    say: Action
    reactions: tuple[Action, ...]
    """The quick reactions. The `value` of each is its picture."""


Dialog: TypeAlias = Menu | Page | ChatDialog


def actions_in(dialog: Dialog) -> tuple[Action, ...]:
    match dialog:
        case Menu():
            return *dialog.items, *dialog.shortcuts
        case Page():
            return dialog.shortcuts
        case ChatDialog():
            return dialog.say, *dialog.reactions, *dialog.shortcuts


def sends(*requests: Request, closes: Closing = "nothing", sender: PersonId | None = None) -> Effect:
    return lambda _value: Outcome(requests=requests, closes=closes, sender=sender)


def opens(dialog: DialogBuilder) -> Effect:
    return lambda _value: Outcome(opens=dialog)


def picking(picks: object) -> Effect:
    return lambda _value: Outcome(picks=picks)


def commands(name: CommandName, closes: Closing = "nothing") -> Effect:
    return lambda value: Outcome(command=Command(name, value), closes=closes)


def calls(command: AppCommand) -> Effect:
    return lambda _value: Outcome(command=AppCall(command))


def goes_back(_value: str) -> Outcome:
    return Outcome(closes="dialog")


def does_nothing(_value: str) -> Outcome:
    return Outcome()


def one_of(choices: tuple[Choice, ...], value: str) -> str:
    """The value, if it is one of the choices. An effect must check, since a front end passes on what it was sent."""
    if all(choice.value != value for choice in choices):
        raise BadInputError(_("That is not one of the choices."))
    return value


def setting(action: Action, choices: tuple[Choice, ...], chosen: str) -> Action:
    """The action as a setting with these choices. Its effect is given only one of their values."""
    label = next(choice.label for choice in choices if choice.value == chosen)
    effect = action.effect
    return replace(
        action, effect=lambda value: effect(one_of(choices, value)), choices=choices, chosen=chosen, value=label
    )
