"""The short list of payments that makes everyone even."""

from collections.abc import Hashable, Iterator, Mapping
from typing import TypeVar

_Who = TypeVar("_Who", bound=Hashable)


def settlement(balances: Mapping[_Who, int]) -> Iterator[tuple[_Who, _Who, int]]:
    """Payer, payee and amount, in fewer payments than there are people. The order of `balances` settles ties.

    Equal amounts are paired first, since that settles two at once.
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
