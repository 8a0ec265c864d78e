"""What a player can do, and the dialogs in which it is offered."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from msgspec import Struct

from thirtyone_protocol import Choice, Move, PersonId, Request
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.device import Command, CommandName
from thirtyone_tui.presenter.core.text import Text
from thirtyone_tui.presenter.table.picks import Picks
from thirtyone_tui.presenter.table.situation import Situation
from thirtyone_tui.presenter.wording.cards import CardNames

DialogBuilder: TypeAlias = Callable[[Situation], "Dialog | None"]
"""Makes a dialog afresh for each scene. It returns None once the table has moved on, and the dialog then closes."""

Closing: TypeAlias = Literal["nothing", "dialog", "all"]


class Outcome(Struct, frozen=True, kw_only=True):
    """What comes of an action. The controller carries it out."""

    requests: tuple[Request, ...] = ()
    sender: PersonId | None = None
    """Which of the people at a shared device sends them. None for the one whose scene this is."""
    picks: Picks | None = None
    closes: Closing = "nothing"
    confirmed: bool = False
    """It is the yes to a `Confirm`, whose dialog closes first."""
    opens: DialogBuilder | None = None
    command: Command | None = None


Effect: TypeAlias = Callable[[str], Outcome]
"""Is given the chosen or typed value, if any. Raises `BadInputError` for one that cannot be used."""


class Field(Struct, frozen=True):
    """A line of text to type. The action's `about` says what."""

    limit: int
    text: str = ""
    secret: bool = False
    """It is not shown as it is typed."""


class Confirm(Struct, frozen=True):
    """A question that the presenter asks, as a dialog, before the action takes effect."""

    title: str
    text: str
    yes: str
    yes_first: bool = False
    """A cursor starts on the yes, so that Enter confirms."""


class Action(Struct, frozen=True):
    """A button; with `choices`, a setting; with a `field`, something to type. A setting may have a field too."""

    id: str
    """Stable, and unique in its scene: "knock", "remove:3"."""
    label: str
    effect: Effect
    """For the controller alone."""
    about: Text = ""
    key: str = ""
    """The name in the key map of the key that does it, if it has one."""
    primary: bool = False
    """It moves the game on."""
    grave: bool = False
    """A slip could cost a life, so a front end takes it only after a pause."""
    barred: str = ""
    """Why it is shown but not on offer. Choosing it makes that the scene's `problem`."""
    confirm: Confirm | None = None
    value: str = ""
    """Shown beside the label."""
    marked: bool = False
    """The value is not the usual one."""
    choices: tuple[Choice, ...] = ()
    chosen: str = ""
    """The value of the choice in force."""
    field: Field | None = None
    move: Move | None = None
    """The whole move that it makes, for a front end that reads moves as words."""


class Paragraph(Struct, frozen=True):
    text: Text
    tone: Literal["plain", "quiet", "strong", "good", "alarm"] = "plain"


class Section(Struct, frozen=True):
    heading: str
    paragraphs: tuple[Paragraph, ...]


class _Dialog(Struct, frozen=True, kw_only=True, tag_field="kind"):
    """The action "back" closes any of them."""

    id: str
    title: str
    status: str = ""
    shortcuts: tuple[Action, ...] = ()
    """Offered beside the rest, each with a key of its own."""


class Menu(_Dialog, frozen=True, kw_only=True, tag="menu"):
    """A list to choose from, or a question and its answers."""

    text: tuple[Text, ...] = ()
    items: tuple[Action, ...]
    """Never empty."""
    first: int = 0
    """Where a cursor starts."""
    is_question: bool = False


class Waiting(Menu, frozen=True, kw_only=True, tag="menu"):
    """Stands in for a dialog that is not ready yet, and asks nothing."""


class Page(_Dialog, frozen=True, kw_only=True, tag="page"):
    """Text to read."""

    sections: tuple[Section, ...]
    note_heading: str = ""
    note: Text = ""
    from_end: bool = False
    card_names: CardNames | None = None
    """For cards that are not those of the table."""


class Chat(_Dialog, frozen=True, kw_only=True, tag="chat"):
    """Shows the scene's `talk`."""

    say: Action
    reactions: tuple[Action, ...]
    """The `value` of each is its picture."""


Dialog: TypeAlias = Menu | Page | Chat


def actions_in(dialog: Dialog) -> tuple[Action, ...]:
    match dialog:
        case Menu():
            return *dialog.items, *dialog.shortcuts
        case Page():
            return dialog.shortcuts
        case Chat():
            return dialog.say, *dialog.reactions, *dialog.shortcuts


def sends(*requests: Request, closes: Closing = "nothing", sender: PersonId | None = None) -> Effect:
    return lambda _value: Outcome(requests=requests, closes=closes, sender=sender)


def opens(dialog: DialogBuilder) -> Effect:
    return lambda _value: Outcome(opens=dialog)


def picking(picks: Picks) -> Effect:
    return lambda _value: Outcome(picks=picks)


def commands(name: CommandName, closes: Closing = "nothing") -> Effect:
    return lambda value: Outcome(command=Command(name, value), closes=closes)


def goes_back(_value: str) -> Outcome:
    return Outcome(closes="dialog")


def does_nothing(_value: str) -> Outcome:
    return Outcome()


def one_of(choices: tuple[Choice, ...], value: str) -> str:
    """For an effect: a front end passes on whatever it was sent."""
    if all(choice.value != value for choice in choices):
        raise BadInputError(_("That is not one of the choices."))
    return value
