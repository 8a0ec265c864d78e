"""Every hand's value in arrays, for working on thousands of hands at once.

A card is its place in `Rules.cards`, which is four times its rank plus its suit. A hand is looked up by
`HandTables.index`.
"""

from functools import lru_cache
from itertools import combinations, permutations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from thirtyone_protocol import Cards
from thirtyone_tui.bots.prospects import worth
from thirtyone_tui.rules import Rules, score
from thirtyone_tui.rules.scoring import is_thirty_one, is_three_aces

Ints: TypeAlias = NDArray[np.intp]
Floats: TypeAlias = NDArray[np.float32]
Flags: TypeAlias = NDArray[np.bool_]

_HANDS = sorted(combinations(range(6), 3), key=lambda kept: sum(place > 2 for place in kept) % 3 * 2 + (kept[0] > 2))
SPLITS = np.array([(*kept, *(place for place in range(6) if place not in kept)) for kept in _HANDS])
"""Each way to split the six cards of a hand and the middle into a new hand and a new middle.

First comes the one that changes nothing, then the swap of all three, the nine swaps of one and the nine of two.
"""
UNCHANGED, ALL_THREE = 0, 1
NO_HAND = 0
"""The index that is weaker than every hand."""


class HandTables:
    """Values by hand index. Hands that differ only in their suits' names share one, and 0 is an impossible hand."""

    def __init__(self, rules: Rules) -> None:
        self._size = rules.deck
        self.place = {card: place for place, card in enumerate(rules.cards)}
        self.splits = SPLITS if rules.swap_two else SPLITS[:11]
        self._kept, self._left = self._selector(self.splits[:, :3]), self._selector(self.splits[:, 3:])

        self._indices, firsts = self._indexed(rules)
        self.examples: Ints = np.vstack(((0, 0, 0), firsts))
        """A hand for each index."""
        examples = [tuple(rules.cards[place] for place in hand) for hand in firsts.tolist()]
        values = [score(hand, rules) for hand in examples]
        self.strength = np.array([0, *(value.strength for value in values)], np.float32)
        self.worth = np.array([0, *map(worth, values)], np.float32)
        self.thirty_one: Flags = np.array([False, *map(is_thirty_one, values)])
        self.three_aces: Flags = np.array([False, *map(is_three_aces, examples)])
        with_each_card = self.worth_with_each_card()
        self.outs: Floats = (with_each_card >= 30).sum(axis=1, dtype=np.float32)
        """How many cards would make 30 or more."""
        self.after_draw: Floats = np.maximum(with_each_card, self.worth[:, None]).mean(axis=1)
        """The mean worth of the best three, with one more card."""
        self.rating = self.worth + 3 * self.after_draw

    def places(self, cards: Cards) -> Ints:
        return np.array([self.place[card] for card in cards], np.intp)

    def index(self, hands: Ints) -> Ints:
        """The index of each hand. The last axis of `hands` holds its three cards."""
        return self._indices.take(self._in_order(hands)).astype(np.intp)

    def kept(self, six: Ints) -> Ints:
        """For each row of a hand and a middle, the index of the hand after each of `splits`."""
        return self._selected(six, self._kept)

    def left(self, six: Ints) -> Ints:
        """For six cards, the index of the middle that each of `splits` leaves."""
        return self._selected(six, self._left)

    def worth_with_third(self, first: Ints | int, second: Ints | slice) -> Floats:
        """The worth of two cards with each card of the deck as the third, along a new last axis."""
        return self.worth[self._indices.reshape(self._size, self._size, self._size)[first, second]]

    def worth_with_each_card(self) -> Floats:
        """For each index and card, the best worth that swapping the card into the hand can give."""
        a, b, c = self.examples.T
        best = self.worth_with_third(a, b)
        for pair in ((a, c), (b, c)):  # in place: a process keeps the most memory that it ever needed
            np.maximum(best, self.worth_with_third(*pair), out=best)
        return best

    def _indexed(self, rules: Rules) -> tuple[NDArray[np.int16], NDArray[np.int32]]:
        """The index of any three cards, and the first hand with each index."""
        hands = np.fromiter(combinations(range(rules.deck), 3), (np.int32, 3))
        suits = hands % 4
        shapes = 8 * self._in_order(hands // 4) + (suits == np.roll(suits, 1, axis=1)) @ (1, 2, 4)
        kinds = self._in_order(hands) if rules.ties == "suits" else shapes
        _, firsts, indices = np.unique(kinds, return_index=True, return_inverse=True)
        by_cards = np.zeros(rules.deck**3, np.int16)
        for order in permutations(range(3)):
            by_cards[self._in_order(hands[:, order])] = indices + 1
        return by_cards, hands[firsts]

    def _in_order(self, hands: NDArray[np.signedinteger]) -> Ints:
        return (hands[..., 0] * self._size + hands[..., 1]) * self._size + hands[..., 2]  # type: ignore[no-any-return]

    def _selected(self, six: Ints, selector: Floats) -> Ints:
        return self._indices.take((six.astype(np.float32) @ selector).astype(np.intp)).astype(np.intp)

    def _selector(self, triples: Ints) -> Floats:
        # numpy multiplies matrices of floats far faster than those of integers, and these small ones exactly.
        selector = np.zeros((6, len(triples)), np.float32)
        for column, triple in enumerate(triples):
            selector[triple, column] = self._size**2, self._size, 1
        return selector


@lru_cache(maxsize=4)
def hand_tables(rules: Rules) -> HandTables:
    return HandTables(rules)
