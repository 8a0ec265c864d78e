"""One person's look at the league: the games that they have chosen, and the parts that its dialogs share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TypeAlias, TypeVar

from thirtyone_tui.app.commands import ChangeLeague, WorkOnLeague
from thirtyone_tui.client.league.saved_league import SavedLeague
from thirtyone_tui.i18n import _, current_language
from thirtyone_tui.ledger.entries import Mark
from thirtyone_tui.ledger.league.league import ChosenGames, League
from thirtyone_tui.ledger.league.selection import Selection
from thirtyone_tui.ledger.transfer.consents import Consents
from thirtyone_tui.presenter.core.actions import (
    Action,
    AppCall,
    Closing,
    Dialog,
    DialogBuilder,
    Effect,
    Menu,
    Outcome,
    Waiting,
    goes_back,
)
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.presenter.league import wording

_Item = TypeVar("_Item")
_Build: TypeAlias = Callable[[], Dialog | None]
_PAGE_SIZES = {"lines": 15, "touch": 20, "keys": 100}


class Reader:
    def __init__(self, saved: SavedLeague, device: Device, selection: Selection | None = None) -> None:
        self.saved, self.device = saved, device
        self.selection = selection or Selection()
        """The games that have been chosen, for all the dialogs that are open."""

    @property
    def league(self) -> League:
        """The league, which must have been read. The host's solo practice is no business of a visitor's."""
        league = self.saved.league
        assert league is not None
        return league.without_solo_practice if self.device.is_visitor else league

    @property
    def chosen(self) -> ChosenGames:
        return self.league.chosen(self.selection)

    @property
    def faults(self) -> list[str]:
        """What is wrong with this laptop's ledger. A visitor is told nothing about the host's files."""
        return list(wording.faults(self.saved.disk)) if self.saved.disk and not self.device.is_visitor else []

    def start(self, dialog: "Callable[[Reader], Dialog | None]") -> Outcome:
        """Has the league brought up to date, and shows the dialog as soon as there is one to show."""
        builder = self.kept(lambda: dialog(self) if self.saved.league else self._reading())
        return Outcome(opens=builder, command=AppCall(WorkOnLeague(self.saved.refresh)))

    def kept(self, build: _Build) -> DialogBuilder:
        """A builder that makes its dialog afresh only when the league has changed, and not for each move at a table."""
        built_from: object = None
        dialog: Dialog | None = None

        def builder(_situation: object) -> Dialog | None:
            nonlocal built_from, dialog
            saved = self.saved
            sharing = saved.consents, saved.neighbours, saved.sharing_trouble, saved.tonight
            reading = saved.league, saved.disk.faults if saved.disk else saved.percent_read
            if built_from != (sources := (reading, sharing, self.selection, current_language())):
                built_from, dialog = sources, build()
            return dialog

        return builder

    def shows(self, build: _Build, closes: Closing = "nothing") -> Effect:
        return lambda _value: Outcome(opens=self.kept(build), closes=closes)

    def marks(self, marks: Callable[[League, float], Iterable[Mark]], closes: Closing = "nothing") -> Outcome:
        """Has the application add marks to the ledger. They are made from the league and the time.

        Raises `BadInputError` at once if they cannot be made. A dialog also closes at once, because it may be moot
        by the time that they are saved, and another would then close in its place.
        """
        marks(self.league, 0)
        return Outcome(command=AppCall(ChangeLeague(partial(self.saved.mark, marks))), closes=closes)

    def consents_to(self, edit: Callable[[Consents], Consents], closes: Closing = "nothing") -> Effect:
        change = ChangeLeague(partial(self.saved.change_consents, edit))
        return lambda _value: Outcome(command=AppCall(change), closes=closes)

    def page(
        self, items: Sequence[_Item], page: int, dialog: Callable[[int], Dialog | None]
    ) -> tuple[Sequence[_Item], list[Action]]:
        """One page of a long list that starts with the latest, and the actions that turn it."""
        size = _PAGE_SIZES[self.device.input]
        page = min(page, max(len(items) - 1, 0) // size)

        def turns() -> Iterator[Action]:
            if (page + 1) * size < len(items):
                yield Action("earlier", _("Earlier"), self.shows(lambda: dialog(page + 1), closes="dialog"))
            if page:
                yield Action("later", _("Later"), self.shows(lambda: dialog(page - 1), closes="dialog"))

        return items[page * size : (page + 1) * size], list(turns())

    def _reading(self) -> Dialog:
        if percent := self.saved.percent_read:
            return waiting(_("League"), _("Reading the saved games… {percent}%", percent=percent))
        return waiting(_("League"), _("Reading the saved games…"))


def back() -> Action:
    return Action("no_change", _("Back"), goes_back)


def waiting(title: str, text: str) -> Dialog:
    return Waiting(id="waiting", title=title, text=(text,), items=(back(),))


def notice(dialog_id: str, title: str, *text: str, shortcuts: Sequence[Action] = ()) -> Dialog:
    return Menu(id=dialog_id, title=title, text=tuple(filter(None, text)), items=(back(),), shortcuts=tuple(shortcuts))
