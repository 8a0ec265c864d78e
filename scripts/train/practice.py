"""The network plays hands in seat 0, and each decision becomes a sample whose target is its TD(lambda) return."""

from typing import NamedTuple

import numpy as np

from scripts.train.fitting import Samples
from scripts.train.hands import Hands
from scripts.train.opponents import KEEPS, Opponents
from thirtyone_tui.bots.features import Rows, describe
from thirtyone_tui.bots.hand_tables import Flags, Floats, Ints, hand_tables
from thirtyone_tui.bots.network import Network
from thirtyone_tui.bots.observations import NO_CARD, Options, stakes
from thirtyone_tui.bots.outcomes import NOBODY, gain, lives_won
from thirtyone_tui.bots.sensible import LONG_HAND
from thirtyone_tui.rules import Rules

LAMBDA = 0.5
NOISE = {0: 0.8, 0.1: 0.17, 2: 0.03}  # in lives, and how often it is added to the gains before the best is picked
_DRAW, _KNOCK = 3, 4  # among a turn's options, after the three ways to take


class Tables(NamedTuple):
    """Practice tables with the same number of players. Each array's shape is (table, seat, ...)."""

    rules: Rules
    styles: Floats
    habits: Floats
    """What has been seen of each player's knocking. Every hand updates it."""


class _Decisions(NamedTuple):
    rows: Ints
    picked: Rows
    best: Floats
    """The gain and the risk of the best option."""
    picked_best: Flags


class Practice:
    """One hand at each table. `lives` is (seat, table), and `first` is the seat that begins."""

    def __init__(self, network: Network, tables: Tables, lives: Ints, first: Ints, rng: np.random.Generator) -> None:
        self._network, self._rng, self._lives, self._first = network, rng, lives, first
        self._rules, self._styles, self._habits = tables
        self._habits_before, self._stakes = self._habits.copy(), stakes(lives, self._rules)
        self._hands = Hands(self._rules, len(lives), len(first), rng)
        self._decisions: list[_Decisions] = []

    def play(self) -> Samples:
        hands, players = self._hands, len(self._lives)
        for step in range((LONG_HAND["pile"] + 3) * players):
            rows = np.flatnonzero(hands.playing & (self._first <= step))
            if len(rows) and step % players:
                self._opponents_turn(rows, step % players, max(step - players // 2, 0))
            elif len(rows):
                self._own_turn(rows)
        shown = hand_tables(self._rules).index(hands.cards)
        knocked = np.flatnonzero(hands.knocker != NOBODY), hands.knocker[hands.knocker != NOBODY]
        self._habits[..., 0][knocked] += 1
        self._habits[..., 1][knocked] += hand_tables(self._rules).worth[shown[knocked]]
        self.won, losing = lives_won(shown.T, hands.knocker, self._rules)
        return self._samples(np.column_stack((gain(self._lives, self.won, self._rules), losing)))

    def _opponents_turn(self, rows: Ints, seat: int, turns: int) -> None:
        hands = self._hands
        four, last_turn = np.column_stack((hands.cards[rows, seat], hands.pile[rows])), hands.knocker[rows] != NOBODY
        opponents = Opponents(self._styles[rows, seat], last_turn, self._rules, self._rng)
        takes, knocks = opponents.takes_and_knocks(four, len(self._lives), turns)
        knocks &= hands.may_knock(rows, four[:, None, :3])[:, 0]
        self._habits[rows, seat, 2] += hands.turns[rows].all(axis=1) & ~knocks & ~last_turn
        hands.stand(rows[knocks], seat)
        hands.knock(rows[knocks], seat)
        four[~knocks] = hands.pick_up(rows[~knocks], seat, takes[~knocks])
        places = opponents.discards(four, takes)
        hands.discard(rows[~knocks], seat, four[~knocks], places[~knocks], takes[~knocks])

    def _own_turn(self, rows: Ints) -> None:
        hands, held, top = self._hands, self._hands.cards[rows, 0], self._hands.pile[rows]
        kept = np.column_stack((held, top))[:, KEEPS[[0, 1, 2, 3, 3]]]
        left = np.column_stack((held, np.full(len(rows), NO_CARD), top))
        may_knock = hands.may_knock(rows, held[:, None])
        must_knock = may_knock & (hands.turns[rows, :1] >= LONG_HAND["pile"])
        knocks = np.broadcast_to(np.arange(5) == _KNOCK, left.shape)
        picks = self._decide(rows, held, Options(kept, left, knocks), np.where(knocks, may_knock, ~must_knock))
        hands.stand(rows[picks == _KNOCK], 0)
        hands.knock(rows[picks == _KNOCK], 0)
        if (picks != _KNOCK).any():
            self._own_discard(rows[picks != _KNOCK], picks[picks != _KNOCK] != _DRAW)

    def _own_discard(self, rows: Ints, took: Flags) -> None:
        hands, places = self._hands, np.arange(8 if self._rules.knock_after_swap else 4) % 4
        four = hands.pick_up(rows, 0, took)
        kept = four[:, KEEPS[places]]
        knocks = np.broadcast_to(np.arange(len(places)) >= 4, kept.shape[:2])
        allowed = ~(took[:, None] & (places == 3)) & (~knocks | hands.may_knock(rows, kept))
        picks = self._decide(rows, four, Options(kept, four[:, places], knocks), allowed)
        hands.discard(rows, 0, four, places[picks], took)
        hands.knock(rows[picks >= 4], 0)

    def _decide(self, rows: Ints, held: Ints, options: Options, allowed: Flags) -> Ints:
        described = describe(self._hands.observed(rows, held, self._stakes, self._habits_before), options, self._rules)
        layers, each = self._network.run(described), np.arange(len(rows))
        gains = np.where(allowed, layers.gain, -np.inf)
        noise = self._rng.choice(list(NOISE), (len(rows), 1), p=list(NOISE.values()))
        best, picks = gains.argmax(axis=1), (gains + noise * self._rng.gumbel(size=gains.shape)).argmax(axis=1)
        picked = described._replace(options=described.options[each, picks, None])
        forecast = np.column_stack((layers.gain[each, best], layers.risk[each, best]))
        self._decisions.append(_Decisions(rows, picked, forecast, picks == best))
        return picks  # type: ignore[no-any-return]

    def _samples(self, returns: Floats) -> Samples:
        """A sample for each decision. `returns` begins as each hand's final gain and risk, and is overwritten."""
        targets = []
        for rows, _, best, picked_best in reversed(self._decisions):
            targets.append(returns[rows])
            returns[rows] = best + LAMBDA * picked_best[:, None] * (returns[rows] - best)
        picked = zip(*(each.picked for each in reversed(self._decisions)), strict=True)
        return Samples(Rows(*map(np.concatenate, picked)), np.concatenate(targets))
