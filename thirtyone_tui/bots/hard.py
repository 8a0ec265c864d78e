"""The strongest player: it picks the option after which a trained network expects the hand to end best."""

from typing import NamedTuple

import numpy as np

from thirtyone_protocol import Move, Seat, Showdown, View
from thirtyone_tui.bots.features import Option, Position, describe, still_to_play
from thirtyone_tui.bots.network import Network, trained
from thirtyone_tui.rules import Rules, score
from thirtyone_tui.rules.scoring import is_thirty_one


class Forecast(NamedTuple):
    option: Option
    gain: float
    """Lives that the player can expect to win in this hand, less the mean of what the opponents win."""
    risk: float
    """The chance of ending with a losing hand."""

    @property
    def move(self) -> Move:
        return self.option.offer.move


def choose(view: View, rules: Rules) -> Move:
    return best(weigh(view, rules), view, rules).move


def weigh(view: View, rules: Rules) -> list[Forecast]:
    found = forecasts(describe(view, rules), trained(rules.table))
    if rules.pay == "pot":
        return found
    # Where the winner is paid, playing not to be lowest gains as many counters as playing to win, and loses less often.
    return [forecast._replace(gain=forecast.gain / 4 - forecast.risk) for forecast in found]


def forecasts(position: Position, network: Network) -> list[Forecast]:
    layers = network.run(np.array(position.option_rows, np.float32), np.array(position.opponent_rows, np.float32))
    return list(map(Forecast, position.options, layers.gain.tolist(), layers.risk.tolist()))


def best(candidates: list[Forecast], view: View, rules: Rules) -> Forecast:
    """Where the right move is certain, the network's rounding is given no say."""
    if len(candidates) == 1:
        return candidates[0]
    sure = [(score(forecast.option.kept, rules), forecast) for forecast in candidates if not forecast.option.blind]
    top = max((value for value, _ in sure), key=lambda value: value.strength)
    strongest = [forecast for value, forecast in sure if value.strength == top.strength]
    if rules.thirty_one != "plays_on" and is_thirty_one(top):
        candidates = strongest
    elif view.knocker is not None and (rules.table == "pile" or not still_to_play(view, rules)):
        # On a last turn a draw can be thrown away again, so it is never worse than a pass.
        blind = [forecast for forecast in candidates if forecast.option.blind]
        improves = view.value is not None and top.strength > view.value.strength
        candidates = strongest + blind if improves or not blind else blind
    return max(candidates, key=lambda forecast: forecast.gain)


def has_losing_hand(showdown: Showdown, seat: Seat, rules: Rules) -> bool:
    """What `Forecast.risk` is the chance of: the lowest hand, or any but the best where all those pay."""
    if rules.losers == "lowest":
        return seat in showdown.lowest
    strengths = {shown.seat: shown.value.strength for shown in showdown.hands}
    return strengths[seat] < max(strengths.values())
