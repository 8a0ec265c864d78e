"""One evening's totals, and who pays whom. Both depend on the set of entries alone.

A line is final once it is an entry. Open lines are worked out from whatever the final ones leave unsettled.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from thirtyone_tui.ledger.entries import (
    Entries,
    FinalLine,
    LeftStake,
    Mark,
    Paid,
    Renamed,
    Undo,
    digest,
    entry_id,
    next_made,
    undone,
)
from thirtyone_tui.ledger.games import EndedGame, EveningNames
from thirtyone_tui.ledger.keys import name_key, unit_spellings


class BillLine(NamedTuple):
    """What is shown as one line: all that is unticked between two people, or all that one tick covered."""

    payer: str
    payee: str
    amount: int
    """The amount, in hundredths."""
    unit: str
    parts: tuple[FinalLine, ...]
    """The lines that it adds up. An open one is not an entry yet."""


class Bill:
    def __init__(self, evening: str, games: Sequence[EndedGame], entries: Entries) -> None:
        """Works out the bill from one evening's `games` and `entries`."""
        self.evening, self._entries = evening, entries
        self.names = EveningNames(each for each in entries.values() if isinstance(each, Renamed))
        self.games = [game for game in games if game.status == "counts"]
        ended, is_undone = {game.ending.game for game in games}, undone(entries)
        ordered = sorted(entries.items())
        self.left_stakes = {
            each_id: each
            for each_id, each in ordered
            if isinstance(each, LeftStake) and each_id not in is_undone and each.game not in ended
        }
        """The leavers' stakes that are still in a pot, by id.

        Meanwhile they count in the totals of payer and holder.
        """
        ticks = {each_id: each for each_id, each in ordered if isinstance(each, Paid)}
        self._ticks = {each_id: tick for each_id, tick in ticks.items() if each_id not in is_undone}
        final = {each for each in entries.values() if isinstance(each, FinalLine)}
        self._final = sorted(final.union(*(tick.lines for tick in ticks.values())), key=_least_informed_first)

        stakes = {(each.game, self.names.key(each.payer)): each for each in self.left_stakes.values()}.values()
        self._spellings: dict[str, str] = {}
        units = [line.unit for line in self._final] + [stake.unit for stake in stakes]
        self._units = unit_spellings([*units, *(game.summary.unit for game in self.games)])
        for line in self._final:
            self._spell(line.payer, line.payee)
        for stake in stakes:
            self._spell(stake.payer, stake.holder)
        for game in self.games:
            self._spell(*(result.name for result in game.summary.results))
        self.totals = self._add_up(stakes)
        """What each person has won or lost, in hundredths, by unit and then by name."""

        paid_parts: set[FinalLine] = set()
        self.paid: list[BillLine] = []
        """The lines that are ticked."""
        for tick in sorted(self._ticks.values(), key=lambda tick: tick.made):
            self.paid += self._shown(line for line in dict.fromkeys(tick.lines) if line not in paid_parts)
            paid_parts.update(tick.lines)
        unticked = [line for line in self._final if line not in paid_parts]
        self.open = list(self._open_lines(unticked))
        """The lines that are not final yet, each as the entry that would make it so."""
        self.due = self._shown([*unticked, *self.open])
        """The lines that are not ticked."""
        self.due_and_final = self._shown(unticked)
        held = {game.ending.game for game in games if _moved_money(game)}
        self.lacks_games = any(line.games > len(held) for line in self._final)
        """Whether a final line settles games that this ledger does not hold, so that the open lines may be wrong."""

    def name(self, name: str) -> str:
        """How this bill spells a name."""
        return self._spellings.get(self.names.key(name), name)

    def balance(self, name: str) -> dict[str, int]:
        """What one person has won or lost, by unit."""
        name = self.name(name)
        return {unit: totals[name] for unit, totals in self.totals.items() if name in totals}

    def settling(self, name: str) -> list[FinalLine]:
        """The entries that make final all that this person owes or is owed."""
        return [line for line in self.open if self.name(name) in (line.payer, line.payee)]

    def new_line(self, payer: str, payee: str, amount: int, unit: str) -> FinalLine:
        games = sorted(game.ending.game for game in self.games if _moved_money(game))
        settles = digest(" ".join(games).encode())
        line = FinalLine(self.evening, self.name(payer), self.name(payee), amount, unit, len(games), settles)
        while line in self._final:
            line = replace(line, repeat=line.repeat + 1)
        return line

    def tick(self, lines: Iterable[BillLine], now: float) -> list[Mark]:
        """The marks which say that these of the lines that are due have been paid."""
        made = next_made(self._entries, now)
        return [Paid(self.evening, line.parts, made) for line in lines]

    def untick(self, line: BillLine) -> list[Mark]:
        ticks = (each_id for each_id, tick in self._ticks.items() if not set(tick.lines).isdisjoint(line.parts))
        return [Undo(self.evening, tuple(ticks))]

    def _spell(self, *names: str) -> None:
        self._spellings |= {self.names.key(name): self.names.latest(name) for name in names}

    def _add_up(self, stakes: Iterable[LeftStake]) -> dict[str, dict[str, int]]:
        totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for game in self.games:
            if any(result.winnings for result in game.summary.results):
                for result in game.summary.results:
                    if result.winnings or not result.robot:
                        totals[self._units[game.summary.unit]][self.name(result.name)] += result.winnings
        for stake in stakes:
            totals[self._units[stake.unit]][self.name(stake.payer)] -= stake.amount
            totals[self._units[stake.unit]][self.name(stake.holder)] += stake.amount
        return {unit: dict(each) for unit, each in totals.items()}

    def _open_lines(self, unticked: Sequence[FinalLine]) -> Iterator[FinalLine]:
        unsettled = defaultdict(Counter[str], {unit: Counter(each) for unit, each in self.totals.items()})
        for line in self._final:
            unsettled[self._units[line.unit]][self.name(line.payer)] += line.amount
            unsettled[self._units[line.unit]][self.name(line.payee)] -= line.amount
        lines = Counter[tuple[str, str, str]]()
        # Money that is to go back takes the way that it came, so that an outdated line cancels out where it is shown.
        for line in unticked:
            payer, payee, unit = self.name(line.payee), self.name(line.payer), self._units[line.unit]
            if (amount := min(line.amount, -unsettled[unit][payer], unsettled[unit][payee])) > 0:
                lines[payer, payee, unit] += amount
                unsettled[unit].update({payer: amount, payee: -amount})
        for unit, balances in unsettled.items():
            for payer, payee, amount in settlement(balances):
                lines[payer, payee, unit] += amount
        return (self.new_line(payer, payee, amount, unit) for (payer, payee, unit), amount in lines.items())

    def _shown(self, lines: Iterable[FinalLine]) -> list[BillLine]:
        """One line for each pair of people and unit, unless their lines cancel out."""
        pairs: dict[tuple[frozenset[str], str], list[FinalLine]] = {}
        for line in lines:
            people = frozenset(map(self.name, (line.payer, line.payee)))
            pairs.setdefault((people, self._units.get(line.unit, line.unit)), []).append(line)
        shown = []
        for (people, unit), parts in pairs.items():
            payer, payee = self.name(parts[0].payer), self.name(parts[0].payee)
            amount = sum(part.amount if self.name(part.payer) == payer else -part.amount for part in parts)
            if amount and len(people) == 2:
                payer, payee = (payer, payee) if amount > 0 else (payee, payer)
                shown.append(BillLine(payer, payee, abs(amount), unit, tuple(parts)))
        return sorted(shown, key=lambda line: (line.unit, -line.amount, name_key(line.payer), name_key(line.payee)))


def settlement(balances: Mapping[str, int]) -> Iterator[tuple[str, str, int]]:
    """Payer, payee and amount, in fewer payments than there are people. The order of `balances` settles ties.

    Equal amounts are paired first, since that settles two people at once.
    """
    owing = {person: -amount for person, amount in balances.items() if amount < 0}
    owed = {person: amount for person, amount in balances.items() if amount > 0}
    while owing and owed:
        pairs = ((payer, payee) for payer in owing for payee in owed)
        payer, payee = max(pairs, key=lambda pair: (owing[pair[0]] == owed[pair[1]], owed[pair[1]], owing[pair[0]]))
        amount = min(owing[payer], owed[payee])
        yield payer, payee, amount
        for side, person in ((owing, payer), (owed, payee)):
            side[person] -= amount
            if not side[person]:
                del side[person]


def _moved_money(game: EndedGame) -> bool:
    """Whether anybody won or lost money.

    A line names only such games, since solo games do not travel with an evening.
    """
    return any(result.winnings for result in game.ending.summary.results)


def _least_informed_first(line: FinalLine) -> tuple[int, str]:
    return line.games, entry_id(line)
