"""A past evening: its games, and its bill."""

from datetime import date
from functools import cached_property

from thirtyone_tui.ledger.bill import Bill, BillLine
from thirtyone_tui.ledger.entries import Entries
from thirtyone_tui.ledger.league.selection import LeagueGame


class PastEvening:
    def __init__(self, games: list[LeagueGame], entries: Entries, *, is_damaged: bool) -> None:
        """`games` are all of the evening's, oldest first, and `entries` are its entries."""
        self.games, self._entries, self._is_damaged = games, entries, is_damaged
        self.id = games[0].ending.evening
        """The evening's id. Empty for old records, which do not name their evening."""

    @property
    def day(self) -> date:
        return self.games[0].day

    @property
    def people(self) -> list[str]:
        names = {player: entrant.name for game in self.games for player, entrant in game.entrants.items()}
        return [name for player, name in names.items() if not player.robot]

    @cached_property
    def bill(self) -> Bill:
        """The evening's bill, with the names that people had then, whichever names the league has joined since."""
        return Bill(self.id, self.games, self._entries)

    @property
    def has_ticks(self) -> bool:
        """Whether the bill's lines can be ticked. An evening migrated from release 0.1 counts as settled."""
        return any(game.ending.ended is not None for game in self.games)

    @property
    def is_incomplete(self) -> bool:
        """Whether this laptop knows that it lacks some of the evening's entries."""
        return self._is_damaged or self.bill.lacks_games

    @property
    def due(self) -> list[BillLine]:
        """The lines that are not ticked. An incomplete evening has only its final ones, as the rest may be wrong."""
        return self.bill.due_and_final if self.is_incomplete else self.bill.due

    @property
    def lines(self) -> list[tuple[BillLine, bool]]:
        """Each line and whether it is ticked as paid, in an order that a tick does not change."""
        lines = [*((line, False) for line in self.due), *((line, True) for line in self.bill.paid)]
        return sorted(lines, key=lambda each: (each[0].unit, -each[0].amount, each[0].payer, each[0].payee))
