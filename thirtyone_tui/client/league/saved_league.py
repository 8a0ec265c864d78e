"""This laptop's league as the presenter reads it. Every session has one, so what is slow to import waits."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from thirtyone_tui.client.league.background import Background, Work
from thirtyone_tui.errors import PlainError

if TYPE_CHECKING:
    from thirtyone_tui.records.library import Library
    from thirtyone_tui.records.sharing.consents import Consents
    from thirtyone_tui.records.sharing.neighbour import Neighbour

_QUICKLY_READ = 200


class SavedLeague:
    def __init__(self, background: Background) -> None:
        self.background = background
        self.library: Library | None = None
        """None until it has been read."""
        self.consents: Consents | None = None
        """Read with the library. None if that fails, and then nothing is shared."""
        self.percent_read = 0
        self.neighbours: tuple[Neighbour, ...] = ()
        self.sharing_trouble = ""

    def refresh(self) -> None:
        self.background.start("library", self._reading())

    def change_names(self, edit: "Callable[[Library], Library]") -> None:
        """Raises `PlainError`, as does `change_consents`."""
        assert self.library is not None
        self.library = edit(self.library)
        self.refresh()  # a reading that is under way may have the marks from before

    def change_consents(self, edit: "Callable[[Consents], Consents]") -> None:
        from thirtyone_tui.records.sharing.consents import CONSENTS_FILE

        self.consents = CONSENTS_FILE.change(edit)
        self.refresh()

    def _reading(self) -> Work:
        from thirtyone_tui.records.library import Library
        from thirtyone_tui.records.names import Names
        from thirtyone_tui.records.saved_games import Progress, SavedGames, reading_saved_games
        from thirtyone_tui.records.sharing.consents import CONSENTS_FILE

        try:
            reading = reading_saved_games()
            while isinstance(latest := next(reading), Progress):
                before, self.percent_read = (
                    self.percent_read,
                    5 * (20 * latest.done // max(latest.total, _QUICKLY_READ)),
                )
                yield self.library is None and self.percent_read != before
            library = Library.of(latest)
        except PlainError as error:
            library = Library(SavedGames([], []), Names(), str(error))
        try:
            consents = CONSENTS_FILE.read()
        except PlainError as error:
            consents, self.sharing_trouble = None, str(error)
        yield False  # where work that has been replaced stops, before it can undo a later change
        self.library, self.consents = library, consents
        yield True
