"""What a hand is worth on one scale for all rules, and what one more card could make of it."""

from functools import cache, lru_cache
from itertools import combinations, repeat
from typing import NamedTuple

from thirtyone_protocol import RANKS, SUITS, Card, Cards, Value, card_points
from thirtyone_tui.rules import Rules, score
from thirtyone_tui.rules.scoring import level

BIT = {rank + suit: 1 << (4 * r + s) for r, rank in enumerate(RANKS) for s, suit in enumerate(SUITS)}
"""Each card's bit. A set of cards is the sum of their bits."""

GOALS = (18, 22, 25, 28, 30, 31)


def worth(value: Value) -> float:
    """A hand's points. One that beats any number of points is worth 32 to 34."""
    return 31 + level(value) / 100 if value.ranked else value.points


@cache
def mean_card(deck: Cards) -> float:
    return sum(map(card_points, deck)) / len(deck)


class Outlook(NamedTuple):
    after_draw: float
    """The mean worth of the best three, with one more card from the whole deck."""
    outs: tuple[int, ...]
    """For each of `GOALS`, the set of cards that would reach it in place of one of the three."""


class _Pair(NamedTuple):
    worths: tuple[float, ...]
    """The pair's worth with each card of the deck as the third."""
    outs: tuple[int, ...]


class Prospects:
    """Tables for one set of rules, filled as hands come up so that no move waits for them."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._pair = cache(self._work_out_pair)
        self._outlook = lru_cache(maxsize=4096)(self._work_out_outlook)

    def outlook(self, cards: Cards) -> Outlook:
        return self._outlook(*sorted(cards))

    def _work_out_outlook(self, *cards: Card) -> Outlook:
        held_worth = worth(score(cards, self._rules))
        a, b, c = (self._pair(*pair) for pair in combinations(cards, 2))
        total = sum(map(max, a.worths, b.worths, c.worths, repeat(held_worth)))
        outs = tuple(x | y | z for x, y, z in zip(a.outs, b.outs, c.outs, strict=True))
        # Each card that is held already counted as `held_worth`.
        return Outlook((total - 3 * held_worth) / (self._rules.deck - 3), outs)

    def _work_out_pair(self, *pair: Card) -> _Pair:
        deck = self._rules.cards
        worths = tuple(0 if card in pair else worth(score((*pair, card), self._rules)) for card in deck)
        outs = (sum(BIT[card] for card, reached in zip(deck, worths, strict=True) if reached >= goal) for goal in GOALS)
        return _Pair(worths, tuple(outs))


@lru_cache(maxsize=4)
def prospects(rules: Rules) -> Prospects:
    return Prospects(rules)


def knock_at(rules: Rules, players: int, turns: int) -> float:
    """The worth at which `normal` knocks.

    It rises each circuit and with a deck of high cards, and is lower at a full table, where somebody is likely to be
    weak.
    """
    if rules.swap_two:  # hands are soon as good as they will get, so it pays to be first
        return min(11.7 + mean_card(rules.cards) + turns / players / 2, 28)
    return min(11.7 + mean_card(rules.cards) + turns / players + 4 / players, 28)
