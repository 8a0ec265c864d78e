"""Suggests the move that `hard` would make, and says why."""

import math

from thirtyone_protocol import Advice, Move, View
from thirtyone_tui.bots import hard
from thirtyone_tui.bots.reasons import reason
from thirtyone_tui.rules import Rules

_CLEARLY = 0.15  # of a life; well above the network's own error between two options
# The network's risks are too hopeful against sound players. A slope and a shift of the log-odds put that right:
# fitted to `benchmarks.coach` with seeds 1 to 3, to be checked with another, and fitted again after training.
# They go by what is on the table, and by whether swapping all three is a knock.
_CORRECTION = {("pile", False): (1.13, 0.3), ("middle", True): (1.0, 0.1), ("middle", False): (1.05, 0.02)}
_BUYING_BACK = "Buy back in if you want to play on: another stake brings as many lives as the poorest player has."


def advise(view: View, rules: Rules) -> Advice:
    if view.stage == "showdown":
        return Advice(view.number, Move("buy_back"), _BUYING_BACK)
    return _advice(hard.weigh(view, rules), view, rules)


def review(view: View, rules: Rules, move: Move) -> Advice | None:
    if view.stage == "showdown" or not view.offers:
        return None
    forecasts = hard.weigh(view, rules)
    played = [forecast.gain for forecast in forecasts if _unordered(forecast.move) == _unordered(move)]
    if played and hard.best(forecasts, view, rules).gain - max(played) >= _CLEARLY:
        return _advice(forecasts, view, rules)
    return None


def _advice(forecasts: list[hard.Forecast], view: View, rules: Rules) -> Advice:
    forecasts = [forecast._replace(risk=_corrected(forecast.risk, rules)) for forecast in forecasts]
    best = hard.best(forecasts, view, rules)
    knock = next((forecast for forecast in forecasts if forecast.move.kind == "knock"), None)
    return Advice(view.number, best.move, reason(best, knock, view, rules))


def _corrected(risk: float, rules: Rules) -> float:
    slope, shift = _CORRECTION[rules.table, rules.table == "middle" and rules.swap_all_knocks]
    losing = math.exp(shift) * math.pow(risk, slope)
    return losing / (losing + math.pow(1 - risk, slope))


def _unordered(move: Move) -> Move:
    return Move(move.kind, tuple(sorted(move.give)), tuple(sorted(move.take)), move.knock)
