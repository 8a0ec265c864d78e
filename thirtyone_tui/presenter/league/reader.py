"""One person's look at the league: the games that they have chosen, and the parts that its dialogs share."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import TypeVar

from thirtyone_tui.app.commands import WorkOnLeague
from thirtyone_tui.client.league.saved_league import SavedLeague
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Action, AppCall, Dialog, Effect, Menu, Outcome, Waiting, goes_back
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.records.library import Library
from thirtyone_tui.records.saved_games import SavedGames
from thirtyone_tui.records.selection import LeagueGame, Selection

_Item = TypeVar("_Item")
_PAGE, _SPOKEN_PAGE = 100, 15


class Reader:
    def __init__(self, league: SavedLeague, device: Device, selection: Selection | None = None) -> None:
        self.league, self.device = league, device
        self.selection = selection or Selection()
        """It holds for all the dialogs that are open."""

    @property
    def library(self) -> Library:
        """Once it has been read."""
        library = self.league.library
        assert library is not None
        return _for_a_visitor(library) if self.device.is_visitor else library

    @property
    def games(self) -> list[LeagueGame]:
        return self.selection.among(self.library.games)

    def start(self, dialog: "Callable[[Reader], Dialog | None]") -> Outcome:
        """Reads the saved games afresh, and shows the dialog as soon as there are any to show."""
        return Outcome(
            opens=lambda _now: dialog(self) if self.league.library else self._reading(),
            command=AppCall(WorkOnLeague(self.league.refresh)),
        )

    def page(
        self, items: Sequence[_Item], page: int, dialog: Callable[[int], Dialog | None]
    ) -> tuple[Sequence[_Item], list[Action]]:
        """One page of a long list that starts with the latest, and the actions that turn it."""
        size = _SPOKEN_PAGE if self.device.input == "lines" else _PAGE
        page = min(page, max(len(items) - 1, 0) // size)

        def turns() -> Iterator[Action]:
            if (page + 1) * size < len(items):
                yield Action("earlier", _("Earlier"), becomes(lambda: dialog(page + 1)))
            if page:
                yield Action("later", _("Later"), becomes(lambda: dialog(page - 1)))

        return items[page * size : (page + 1) * size], list(turns())

    def _reading(self) -> Dialog:
        if percent := self.league.percent_read:
            return waiting(_("League"), _("Reading the saved games… {percent}%", percent=percent))
        return waiting(_("League"), _("Reading the saved games…"))


def shows(dialog: Callable[[], Dialog | None]) -> Effect:
    return lambda _value: Outcome(opens=lambda _now: dialog())


def becomes(dialog: Callable[[], Dialog | None]) -> Effect:
    """In the place of the dialog on top."""
    return lambda _value: Outcome(opens=lambda _now: dialog(), closes="dialog")


def saves(change: Callable[[str], object], *, then_back: bool = False) -> Effect:
    """An effect that has the application write a change to this laptop's disk."""
    saved = Outcome(closes="dialog" if then_back else "nothing")
    return lambda value: Outcome(command=AppCall(WorkOnLeague(partial(change, value)), lambda: saved))


def back() -> Action:
    return Action("no_change", _("Back"), goes_back)


def waiting(title: str, text: str) -> Dialog:
    return Waiting(id="waiting", title=title, text=(text,), items=(back(),))


def notice(dialog_id: str, title: str, *text: str, shortcuts: Sequence[Action] = ()) -> Dialog:
    return Menu(id=dialog_id, title=title, text=tuple(filter(None, text)), items=(back(),), shortcuts=tuple(shortcuts))


@lru_cache(maxsize=2)
def _for_a_visitor(library: Library) -> Library:
    """The host's solo practice and the paths of its files are its owner's business."""
    return Library(SavedGames([game.saved for game in library.games if not game.solo], []), library.names)
