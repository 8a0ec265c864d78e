"""A small network that says how a hand with a pile will end after each option.

Each opponent passes through the same layer together with the option, and the results are added up, so one set of
weights serves a table of any size.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple, TypeAlias

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from thirtyone_protocol import Offer, View
from thirtyone_tui.bots.features import Position, describe
from thirtyone_tui.bots.forecast import Forecast
from thirtyone_tui.rules import Rules

Array: TypeAlias = NDArray[np.float32]


class Layers(NamedTuple):
    """Everything worked out on the way, which training needs."""

    facing: Array
    joined: Array
    hidden: Array
    gain: Array
    """Lives won, less the mean of what the opponents win."""
    risk: Array
    """The chance of ending with a losing hand."""


class Network(NamedTuple):
    option: Array
    option_bias: Array
    opponent: Array
    hidden: Array
    hidden_bias: Array
    output: Array
    output_bias: Array

    def run(self, options: Array, opponents: Array) -> Layers:
        """`options` is (option, feature). `opponents` is (opponent, feature), or one such table for each option."""
        width = self.opponent.shape[1]
        first = options @ self.option + self.option_bias
        facing = np.maximum(first[:, None, :width] + opponents @ self.opponent, 0)
        joined = np.concatenate((facing.sum(axis=1), np.maximum(first[:, width:], 0)), axis=1)
        hidden = np.maximum(joined @ self.hidden + self.hidden_bias, 0)
        output = hidden @ self.output + self.output_bias
        # The logistic function, in the form that cannot overflow.
        return Layers(facing, joined, hidden, output[:, 0], 0.5 + 0.5 * np.tanh(0.5 * output[:, 1]))


@cache
def trained() -> Network:
    """The weights that `scripts/train` made."""
    with files(__package__).joinpath("weights", "pile.npz").open("rb") as file, np.load(file) as saved:
        return Network(*(saved[name].astype(np.float32) for name in Network._fields))


def by_option(position: Position, network: Network) -> list[Forecast]:
    layers = network.run(np.array(position.option_rows, np.float32), np.array(position.opponent_rows, np.float32))
    offers = (option.offer for option in position.options)
    return list(map(Forecast, offers, layers.gain.tolist(), layers.risk.tolist()))


def forecasts(view: View, rules: Rules, offers: Sequence[Offer]) -> list[Forecast]:
    """Taking the discard is as good as the best discard that can follow."""
    found = by_option(describe(replace(view, offers=tuple(offers)), rules), trained())
    best = {forecast.move: forecast for forecast in sorted(found, key=lambda forecast: forecast.gain)}
    return [best[offer.move] for offer in offers]
