"""The evening's totals, and the short list of payments that settles them."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from thirtyone_protocol import Debt, PersonId
from thirtyone_tui.engine import Game

MOST_UNITS = 5
"""Each adds a list of payments to the room, which has to fit in one message."""


class Ledger:
    def __init__(self) -> None:
        self.games = 0
        self.played: Counter[PersonId] = Counter()
        self.wins: Counter[PersonId] = Counter()
        self.debts: tuple[Debt, ...] = ()
        self._balances: defaultdict[str, Counter[PersonId]] = defaultdict(Counter)

    def enter(self, game: Game, seats: Sequence[PersonId]) -> None:
        """Counts a finished game. Whoever left it early still pays their stake."""
        assert game.winner is not None
        self.games += 1
        self.played.update(seats)
        self.wins[seats[game.winner]] += 1
        if stake := int(game.rules.stake * 100):
            balances = self._balances[game.rules.stake_unit]
            for person, player in zip(seats, game.players, strict=True):
                balances[person] -= stake * (1 + player.buy_backs)
            balances[seats[game.winner]] += stake * game.stakes
            self.debts = tuple(debt for unit, each in self._balances.items() for debt in settlement(each, unit))

    def can_count(self, unit: str) -> bool:
        return unit in self._balances or len(self._balances) < MOST_UNITS

    def balance(self, person: PersonId) -> dict[str, int]:
        return {unit: balances[person] for unit, balances in self._balances.items() if person in balances}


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
