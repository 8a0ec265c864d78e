"""This laptop away from any table, and the steps that several of the ways to a table share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from thirtyone_protocol import clean_text
from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.app.commands import AppCommand, ChangeSetting, Start, UseName
from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Action, AppCall, Field, Notice, Outcome, Page, opens
from thirtyone_tui.presenter.core.device import Command, Device
from thirtyone_tui.presenter.core.dialogs import entry

if TYPE_CHECKING:
    from thirtyone_tui.app.application import Application

Next: TypeAlias = Callable[[], Outcome]
"""The next step on the way to a table."""


class HomePicks(Struct, frozen=True):
    menu_entry: str = ""
    """The id of the main menu's entry that was chosen last, if any has been."""
    has_tried_a_table: bool = False
    """The player has chosen from the list of tables, so the only table is no longer joined unasked."""


class Home(Struct, frozen=True):
    """What every dialog away from a table is made from."""

    app: Application
    device: Device
    picks: HomePicks

    @property
    def start(self) -> Start:
        """What the command line asked for. Once the main menu has been used, only its lasting flags are left."""
        start = self.app.start
        if not self.picks.menu_entry:
            return start
        return Start(
            "menu", password=start.password, watch=start.watch and not start.television, rules_given=start.rules_given
        )

    @property
    def name(self) -> str:
        return _("Television") if self.start.television else self.app.name

    @property
    def is_spoken(self) -> bool:
        return self.device.input == "lines"

    def call(self, command: AppCommand, then: Next = Outcome) -> Outcome:
        """A step on the way to a table, which `fails` if the command does."""
        return Outcome(command=AppCall(command, then, self.fails))

    def fails(self, error: PlainError) -> Outcome:
        """Ends the program if the command line asked for what failed. Otherwise the main menu says why."""
        if self.start.kind != "menu":
            return Outcome(command=Command("quit", failure=error))
        return Outcome(closes="all", problem=str(error))


def with_name(home: Home, then: Next) -> Outcome:
    """Asks for the player's name first, if this laptop does not know it."""
    if home.name:
        return then()

    def named(command: ChangeSetting | UseName) -> Outcome:
        # A name that cannot be saved is asked for again next time.
        return Outcome(closes="dialog", command=AppCall(command, then, lambda _error: then()))

    ask, usual = own_name("", lambda name: named(ChangeSetting("name", name))), _("Player")
    skip = Action("usual_name", _("Play as {name}", name=usual), lambda _value: named(UseName(usual)))
    return Outcome(opens=lambda _home: entry(ask, *([skip] if home.is_spoken else [])))


def own_name(name: str, then: Callable[[str], Outcome]) -> Action:
    about = _("What do the others at the table call you? This laptop remembers it.")
    return Action("name", _("Your name"), lambda typed: then(typed_name(typed)), about, field=Field(MAX_NAME, name))


def typed_name(typed: str) -> str:
    if name := clean_text(typed, MAX_NAME):
        return name
    raise BadInputError(_("A name needs at least one letter."))


def tell(title: str, text: Sequence[str], then: Next = Outcome, about: str = "") -> Outcome:
    """Shows a notice, and goes on when it has been read."""
    ok = Action("ok", _("OK"), lambda _value: replace(then(), confirmed=True), about)
    return Outcome(opens=lambda _now: Notice(id=f"notice:{title}", title=title, text=tuple(text), items=(ok,)))


def how_to_play(label: str) -> Action:
    """Opens the rules of the standard game."""

    def page(_home: Home) -> Page:
        from thirtyone_tui.presenter.table.pages import rules_of
        from thirtyone_tui.rules import load, rulebook

        return rules_of(rulebook(load(None), 4))

    return Action("help", label, opens(page), key="help")


def quit_action() -> Action:
    return Action("quit", _("Quit"), lambda _value: Outcome(command=Command("quit")), _("Back to the terminal."))
