"""A small network that says how a hand with a pile will end after each option.

Each opponent passes through the same two layers and the results are added up, so one set of weights serves a table of
any size.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from thirtyone_protocol import Offer, View
from thirtyone_tui.bots.features import Rows, describe
from thirtyone_tui.bots.habits import Habits
from thirtyone_tui.bots.hand_tables import Floats
from thirtyone_tui.bots.observations import observe, options
from thirtyone_tui.bots.outcomes import Forecast
from thirtyone_tui.rules import Rules


class Layers(NamedTuple):
    """The output of every layer, which training needs. Each is flattened to a matrix."""

    opponent: Floats
    summary: Floats
    table: Floats
    first: Floats
    second: Floats
    gain: Floats
    risk: Floats


class Network(NamedTuple):
    opponent: Floats
    opponent_bias: Floats
    summary: Floats
    table: Floats
    option: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    output: Floats
    output_bias: Floats

    def run(self, rows: Rows) -> Layers:
        count = len(rows.situation)
        opponent = _rectified(_flat(rows.opponents) @ self.opponent, self.opponent_bias)
        summary = _rectified(opponent @ self.summary, 0)
        by_seat = summary.reshape(count, -1, summary.shape[1])
        table = np.hstack((by_seat.sum(axis=1), by_seat[:, 0], rows.situation))
        first = (_flat(rows.options) @ self.option).reshape(count, -1, len(self.first_bias))
        first = _flat(_rectified(first, (table @ self.table + self.first_bias)[:, None]))
        second = _rectified(first @ self.second, self.second_bias)
        gain, log_odds = (second @ self.output + self.output_bias).T.reshape(2, count, -1)
        # The logistic function, in the form that cannot overflow.
        return Layers(opponent, summary, table, first, second, gain, 0.5 + 0.5 * np.tanh(0.5 * log_odds))


def _flat(rows: Floats) -> Floats:
    return rows.reshape(-1, rows.shape[-1])


def _rectified(sums: Floats, bias: Floats | int) -> Floats:
    sums += bias
    return np.maximum(sums, 0, out=sums)


@cache
def trained() -> Network:
    """The weights that `scripts/train` made."""
    saved = np.load(Path(__file__).with_name("weights") / "pile.npy")
    return Network(*(saved[name].astype(np.float32) for name in Network._fields))


def forecasts(view: View, rules: Rules, offers: Sequence[Offer], habits: Habits) -> list[Forecast]:
    """The network's forecast for each offer. Taking the discard is rated by the best discard that can follow."""
    offered, ways = options(view, rules, offers)
    layers = trained().run(describe(observe(view, rules, habits), ways, rules))
    found = map(Forecast, offered, layers.gain[0].tolist(), layers.risk[0].tolist())
    best = {forecast.move: forecast for forecast in sorted(found, key=lambda forecast: forecast.gain)}
    return [best[offer.move] for offer in offers]
