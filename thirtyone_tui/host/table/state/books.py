"""The ledger's entries for the evening at this table, and what they add up to."""

from collections import Counter
from functools import cached_property

from thirtyone_tui.host.journal.entries import Member
from thirtyone_tui.ledger.bill import Bill
from thirtyone_tui.ledger.entries import EveningEnd, Item, TableEntry, item_of
from thirtyone_tui.ledger.games import EndedGame, ended_games

MOST_UNITS = 5
"""How many units the room shows, since each adds a list of payments and the room has to fit in one message."""


class EveningTotals:
    """What one set of entries adds up to."""

    def __init__(self, evening: str, entries: dict[str, TableEntry]) -> None:
        self.games = ended_games(entries)
        """All of the evening's games, also those that do not count."""
        self.bill = Bill(evening, self.games, entries)
        finished = [game for game in self.bill.games if game.summary.winner is not None]
        self.finished = len(finished)
        results = [(self._key(each.name, each.robot), each.place) for game in finished for each in game.summary.results]
        self._played = Counter(key for key, _place in results)
        self._wins = Counter(key for key, place in results if place == 1)
        everyone = [(each.name, each.robot) for game in self.games for each in game.summary.results]
        lines = (*self.bill.due, *self.bill.paid)
        everyone += [(name, False) for line in lines for name in (line.payer, line.payee)]
        self._names = {self._key(name, robot): name for name, robot in everyone}

    @property
    def people(self) -> list[str]:
        """Everybody who is in a game or a line, except robots."""
        return [name for (_key, robot), name in self._names.items() if not robot]

    def knows(self, member: Member) -> bool:
        return self._key(member.name, member.robot) in self._names

    def played(self, member: Member) -> int:
        return self._played[self._key(member.name, member.robot)]

    def wins(self, member: Member) -> int:
        return self._wins[self._key(member.name, member.robot)]

    def endings_of(self, game: str) -> list[EndedGame]:
        return [each for each in self.games if each.ending.game == game]

    def _key(self, name: str, robot: object) -> tuple[str, bool]:
        """What tells one player from another. A person can take a robot's name, and does not take its wins with it."""
        return self.bill.names.key(name, robot=bool(robot)), bool(robot)


class Books:
    def __init__(self) -> None:
        self.evening = ""
        """The evening's id, which is the same at every host."""
        self.entries: dict[str, TableEntry] = {}
        self.ends: list[EveningEnd] = []
        self._new: list[Item] = []

    @cached_property
    def totals(self) -> EveningTotals:
        return EveningTotals(self.evening, self.entries)

    def add(self, entry: TableEntry, record: bytes = b"") -> str:
        """Adds an entry, and returns its id."""
        item = item_of(entry, record)
        if item.id not in self.entries:
            self.entries = self.entries | {item.id: entry}
            self.ends += [entry] if isinstance(entry, EveningEnd) else []
            self._new.append(item)
            self.__dict__.pop("totals", None)
        return item.id

    def take_new(self) -> list[Item]:
        """What has been added since the last call, for the laptop's ledger."""
        new, self._new = self._new, []
        return new
