"""The evening's totals, and the short list of payments that settles them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from thirtyone_protocol import Debt, PersonId
from thirtyone_tui.host.journal.entries import PotWon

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
            self._add(earlier, -1)
        self._add(pot, 1)
        self.pots[pot.game] = pot
        self.debts = tuple(debt for unit, each in self._balances.items() for debt in settlement(each, unit))

    def can_count(self, unit: str) -> bool:
        return unit in self._balances or len(self._balances) < MOST_UNITS

    def balance(self, person: PersonId) -> dict[str, int]:
        return {unit: balances[person] for unit, balances in self._balances.items() if person in balances}

    def _add(self, pot: PotWon, sign: int) -> None:
        balances = self._balances[pot.unit]
        balances.subtract({each.person: sign * each.amount for each in pot.paid})
        for share in pot.shares:
            balances[share.person] += sign * share.amount


def settlement(balances: Mapping[PersonId, int], unit: str) -> list[Debt]:
    """Fewer payments than there are people. Equal amounts are paired first, since that settles two at once."""
    owing = {person: -amount for person, amount in balances.items() if amount < 0}
    owed = {person: amount for person, amount in balances.items() if amount > 0}
    debts = []
    while owing:
        pairs = ((payer, payee) for payer in owing for payee in owed)
        payer, payee = max(pairs, key=lambda pair: (owing[pair[0]] == owed[pair[1]], owed[pair[1]], owing[pair[0]]))
        amount = min(owing[payer], owed[payee])
        debts.append(Debt(payer, payee, amount, unit))
        for side, person in ((owing, payer), (owed, payee)):
            side[person] -= amount
            if not side[person]:
                del side[person]
    return debts
