"""Every hand's value in arrays, for working on thousands of hands at once.

A card is its place in `Rules.cards`, and a hand is looked up by `HandTables.index`.
"""

from functools import lru_cache
from itertools import combinations, permutations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from thirtyone_protocol import Cards, card_points
from thirtyone_tui.bots.prospects import worth
from thirtyone_tui.rules import Rules, score
from thirtyone_tui.rules.scoring import is_thirty_one, is_three_aces

Ints: TypeAlias = NDArray[np.intp]
Floats: TypeAlias = NDArray[np.float32]
Flags: TypeAlias = NDArray[np.bool_]

_HANDS = sorted(combinations(range(6), 3), key=lambda kept: sum(place > 2 for place in kept) % 3 * 2 + (kept[0] > 2))
SPLITS = np.array([(*kept, *(place for place in range(6) if place not in kept)) for kept in _HANDS])
"""The ways to deal a hand and the middle, side by side, into a hand and a middle again.

First comes the one that changes nothing, then the swap of all three, the nine swaps of one and the nine of two.
"""
UNCHANGED, ALL_THREE = 0, 1


class HandTables:
    """Three cards of which two are the same one are worth nothing."""

    def __init__(self, rules: Rules) -> None:
        size = rules.deck
        self._places = {card: place for place, card in enumerate(rules.cards)}
        self._radix = np.array([size * size, size, 1])
        self.splits = SPLITS if rules.swap_two else SPLITS[:11]
        self._kept, self._left = (self._selector(self.splits[:, half]) for half in (slice(3), slice(3, 6)))

        hands = list(combinations(rules.cards, 3))
        values = [score(hand, rules) for hand in hands]
        places = np.array(list(combinations(range(size), 3)))
        rows = np.zeros(size**3, np.intp)
        for order in permutations(range(3)):
            rows[self.index(places[:, order])] = np.arange(1, len(hands) + 1)

        def table(column: list[float]) -> Floats:
            return np.array([0, *column], np.float32)[rows]

        self.strength = table([value.strength for value in values])
        self.worth = table([worth(value) for value in values])
        self.points = table([sum(map(card_points, hand)) for hand in hands])
        self.thirty_one: Flags = table([is_thirty_one(value) for value in values]) > 0
        self.three_aces: Flags = table([is_three_aces(hand) for hand in hands]) > 0
        self.rating = self.worth + 3 * _after_draw(self.worth.reshape(size, size, size))

    def places(self, cards: Cards) -> Ints:
        return np.array([self._places[card] for card in cards], np.intp)

    def index(self, hands: Ints) -> Ints:
        """The last axis holds a hand's three cards."""
        return hands[..., 0] * self._radix[0] + hands[..., 1] * self._radix[1] + hands[..., 2]  # type: ignore[no-any-return]

    def kept(self, six: Ints) -> Ints:
        """For each row of a hand and a middle, the index of the hand after each of `splits`."""
        return (six.astype(np.float32) @ self._kept).astype(np.intp)

    def left(self, six: Ints) -> Ints:
        """As `kept`, for the middle."""
        return (six.astype(np.float32) @ self._left).astype(np.intp)

    def _selector(self, triples: Ints) -> Floats:
        # numpy multiplies matrices of floats far faster than those of integers, and these small ones exactly.
        selector = np.zeros((6, len(triples)), np.float32)
        for column, triple in enumerate(triples):
            selector[triple, column] = self._radix
        return selector


def _after_draw(worths: Floats) -> Floats:
    """The mean worth of the best three, with one more card."""
    total = np.zeros_like(worths)
    for with_card in worths:
        total += np.maximum(np.maximum(worths, with_card[:, :, None]), np.maximum(with_card[:, None], with_card))
    return np.where(worths > 0, total / len(worths), 0).astype(np.float32).ravel()


@lru_cache(maxsize=4)
def hand_tables(rules: Rules) -> HandTables:
    return HandTables(rules)
