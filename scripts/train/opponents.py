"""The players whom the network practises against: the baselines, `normal`, `easy` and mixtures of them, as arrays."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from thirtyone_tui.bots.hand_tables import Flags, Floats, Ints, hand_tables
from thirtyone_tui.bots.prospects import knock_at
from thirtyone_tui.rules import Rules

KEEPS = np.array([(1, 2, 3), (0, 2, 3), (0, 1, 3), (0, 1, 2)])
"""For each of four cards, the places of the three that stay when it is discarded."""
AS_NORMAL = 0


class Style(NamedTuple):
    knocks_at: float
    """The worth at which the player knocks. `AS_NORMAL` follows `normal`, with a point more each circuit."""
    plans: bool = False
    """Whether the player builds towards the best prospects, as `normal` does, or the most points now."""
    overlooks: float = 0


BASELINE = Style(27)
STYLES = {
    BASELINE: 48,
    Style(AS_NORMAL, plans=True): 27,
    Style(AS_NORMAL, plans=True, overlooks=0.6): 3,
    Style(AS_NORMAL): 2,
    Style(21): 4,
    Style(24): 3,
    Style(25, plans=True, overlooks=0.1): 4,
    Style(28, plans=True): 3,
    Style(29): 2,
    Style(99): 4,
}
"""The opponents' styles, each with its relative frequency."""
MIXED_TABLES = 0.15  # at the others, all opponents have one style


def random_styles(count: int, players: int, rng: np.random.Generator) -> Floats:
    """A random style for every seat, with the shape (table, seat, field of `Style`)."""
    weights = np.array(list(STYLES.values()))
    picks = rng.choice(len(STYLES), (count, players), p=weights / weights.sum())
    return np.array(list(STYLES), np.float32)[np.where(rng.random((count, 1)) < MIXED_TABLES, picks, picks[:, :1])]


class Opponents:
    """The decisions of one seat's opponent at many tables, for one turn."""

    def __init__(self, styles: Floats, last_turn: Flags, rules: Rules, rng: np.random.Generator) -> None:
        self._knocks_at, plans, overlooks = styles.T
        self._plans, self._last_turn = plans > 0, last_turn
        self._overlooks = (rng.random(len(styles)) < overlooks) & ~last_turn
        self._rules, self._tables, self._promise = rules, hand_tables(rules), _promise(rules)

    def takes_and_knocks(self, four: Ints, players: int, turns: int) -> tuple[Flags, Flags]:
        """Whether each would take the fourth card, which is on the pile, and whether each would knock.

        A player who would do both takes only if knocking is not allowed.
        """
        tables, hands = self._tables, self._tables.index(four[:, KEEPS])
        strength, worth, promise = tables.strength[hands], tables.worth[hands], self._promise[hands]
        held, by_taking = worth[:, 3], worth[:, :3].max(axis=1)
        improves, by_drawing = strength[:, :3].max(axis=1) > strength[:, 3], tables.after_draw[hands[:, 3]] - held
        promising = promise[:, :3].max(axis=1) > promise[:, 3] + 0.85 * by_drawing + 0.5
        takes = np.where(self._plans, np.where(self._last_turn, by_taking - held > by_drawing, promising), improves)
        enough = np.where(self._knocks_at == AS_NORMAL, knock_at(self._rules, players, turns), self._knocks_at)
        knocks = (held >= enough) & np.where(self._plans, by_taking < held + 3, ~improves)
        wins = tables.thirty_one[hands[:, :3]].any(axis=1)
        return (takes & ~self._overlooks) | wins, knocks & ~self._overlooks & ~wins

    def discards(self, four: Ints, took: Flags) -> Ints:
        """The place of the card that goes. On a tie it is the lowest."""
        hands = self._tables.index(four[:, KEEPS])
        rating = np.where((self._plans & ~self._last_turn)[:, None], self._promise[hands], self._tables.strength[hands])
        rating[took, 3] = -1
        return np.where(rating == rating.max(axis=1, keepdims=True), four, 99).argmin(axis=1)  # type: ignore[no-any-return]


@lru_cache(maxsize=4)
def _promise(rules: Rules) -> Floats:
    tables = hand_tables(rules)
    to_30 = (tables.worth_with_each_card() >= 30).sum(axis=1)
    promise = 1.06 * tables.after_draw + 0.04 * tables.worth + 0.7 * to_30
    return np.where(tables.worth >= 30, 2 * tables.worth, promise).astype(np.float32)
