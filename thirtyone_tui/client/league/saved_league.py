"""This laptop's league as the presenter reads it. Every session has one, so what is slow to import waits."""

import asyncio
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from thirtyone_protocol import PersonId
from thirtyone_tui.client.league.background import Background, Work
from thirtyone_tui.errors import PlainError

if TYPE_CHECKING:
    from thirtyone_tui.ledger.entries import Mark
    from thirtyone_tui.ledger.league.league import League
    from thirtyone_tui.ledger.league.reading import LeagueOnDisk
    from thirtyone_tui.ledger.transfer.consents import Consents

_QUICKLY_READ = 200


class Neighbour(NamedTuple):
    """Another laptop at the table, which has proved its key."""

    person: PersonId
    name: str
    key: str
    """The laptop's lasting public key, in hex."""
    has_agreed: bool
    """The laptop's owner has agreed to share with this one."""
    is_worth_asking: bool
    """One of the two laptops has something that passes only if both owners agree.

    A watcher's laptop is asked about only once its owner has agreed, since it may be a television that nobody sits at.
    """
    received: int
    """How many games have come from it."""
    percent: int | None
    """How far a long transfer from it has got, if one is under way."""


class Arrival(NamedTuple):
    """News of games from another laptop, which only this laptop's owner is told."""

    after_line: int
    """The number of the line of table talk that it follows."""
    name: str
    games: int | None
    """How many games have come. None when a long transfer begins."""


class SavedLeague:
    def __init__(self, background: Background) -> None:
        self.background = background
        self.disk: LeagueOnDisk | None = None
        """The league on disk, which the whole process shares. None until it has been read."""
        self.consents: Consents | None = None
        """The consents, which are read with the league. None if that fails, and then only what needs none is shared."""
        self.percent_read = 0
        self.tonight: str | None = None
        """The id of the evening that this session sits at."""
        self.neighbours: tuple[Neighbour, ...] = ()
        self.arrivals: tuple[Arrival, ...] = ()
        self.sharing_trouble = ""

    @property
    def league(self) -> "League | None":
        return self.disk.league if self.disk else None

    def refresh(self) -> None:
        self.background.start("league", self._reading())

    async def mark(self, marks: "Callable[[League, float], Iterable[Mark]]") -> None:
        """Adds marks that are made from the league and the time. Raises `PlainError`, as does `change_consents`."""
        assert self.disk is not None
        await asyncio.to_thread(self.disk.mark, marks)
        self.background.changed()

    async def change_consents(self, edit: "Callable[[Consents], Consents]") -> None:
        from thirtyone_tui.ledger.transfer.consents import CONSENTS_FILE

        self.consents = await asyncio.to_thread(CONSENTS_FILE.change, edit)
        self.refresh()  # a reading that is under way may have the consents from before
        self.background.changed()

    def _reading(self) -> Work:
        from thirtyone_tui.ledger.league.reading import league_on_disk
        from thirtyone_tui.ledger.transfer.consents import CONSENTS_FILE

        disk = league_on_disk()
        disk.is_on_screen = True
        for done, total in disk.reading():
            before, self.percent_read = self.percent_read, 5 * (20 * done // max(total, _QUICKLY_READ))
            yield self.disk is None and self.percent_read != before
        try:
            consents = CONSENTS_FILE.read()
        except PlainError as error:
            consents, self.sharing_trouble = None, str(error)
        yield False  # where work that has been replaced stops, before it can undo a later change
        self.consents, self.disk = consents, disk
        yield True
        yield from (False for _progress in disk.exporting())
