"""The evening's totals, and the short list of payments that settles them."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from thirtyone_protocol import Debt, PersonId
from thirtyone_tui.host.journal.entries import PotWon
from thirtyone_tui.records.settlement import settlement

MOST_UNITS = 5
"""Each adds a list of payments to the room, which has to fit in one message."""


class Totals:
    def __init__(self) -> None:
        self.games = 0
        self.played: Counter[PersonId] = Counter()
        self.wins: Counter[PersonId] = Counter()
        self.pots: dict[str, PotWon] = {}
        """By game."""
        self.debts: tuple[Debt, ...] = ()
        self._balances: defaultdict[str, Counter[PersonId]] = defaultdict(Counter)

    def count_game(self, players: Iterable[PersonId], winners: Iterable[PersonId]) -> None:
        self.games += 1
        self.played.update(players)
        self.wins.update(winners)

    def count_pot(self, pot: PotWon) -> None:
        if earlier := self.pots.get(pot.game):
            self._balances[earlier.unit].subtract(net_winnings(earlier))
        self._balances[pot.unit].update(net_winnings(pot))
        self.pots[pot.game] = pot
        self.debts = tuple(Debt(*paid, unit) for unit, each in self._balances.items() for paid in settlement(each))

    def can_count(self, unit: str) -> bool:
        return unit in self._balances or len(self._balances) < MOST_UNITS

    def balance(self, person: PersonId) -> dict[str, int]:
        return {unit: balances[person] for unit, balances in self._balances.items() if person in balances}


def net_winnings(pot: PotWon) -> Counter[PersonId]:
    won = Counter({each.person: -each.amount for each in pot.paid})
    won.update({share.person: share.amount for share in pot.shares})
    return won
