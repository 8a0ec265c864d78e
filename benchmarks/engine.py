"""Steps a second in random play: this engine beside OpenSpiel's gin_rummy and RLCard's uno.

    pip install open_spiel rlcard setuptools
    python -m benchmarks.engine

A step is one player's move: list the legal moves, pick one at random, apply it. Deals and other chance events are
timed but not counted. Each engine is driven through its public interface, and time is this process's CPU time.
RLCard's step also builds the next player's observation, which the other two are not asked for.
"""

import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from thirtyone_tui.engine import Game, Moved, apply, chance, legal_moves, new_game
from thirtyone_tui.rules import PRESETS, Rules, preset

TARGET = 2.5
YARDSTICKS = ("OpenSpiel gin_rummy", "RLCard uno")

Playout = Callable[[random.Random], int]
"""Plays one whole game and says how many moves it had."""


def measure(rounds: int = 7, seconds: float = 0.4) -> dict[str, float]:
    """The median steps a second of each preset with four players, and of each yardstick that is installed."""
    playouts: dict[str, Playout] = {name: partial(_thirty_one, preset(name)) for name in PRESETS}
    for name, start in zip(YARDSTICKS, (_gin_rummy, _uno), strict=True):
        try:
            playouts[name] = start()
        except ImportError:
            continue
    rng = random.Random(31)
    # The engines take turns, so that a busy spell on the machine slows them all alike.
    rates = [{name: _rate(playout, rng, seconds) for name, playout in playouts.items()} for _ in range(rounds)]
    return {name: median(each[name] for each in rates) for name in playouts}


def main() -> int:
    rates = measure()
    yardsticks = {name: rates[name] for name in YARDSTICKS if name in rates}
    for name, rate in rates.items():
        ratios = (f"{rate / theirs:5.1f}x {other}" for other, theirs in yardsticks.items() if name in PRESETS)
        print(f"{name:<20} {rate:>9,.0f} steps/s  {'  '.join(ratios)}".rstrip())
    if len(yardsticks) < len(YARDSTICKS):
        print("A yardstick is missing: pip install open_spiel rlcard setuptools")
        return 1
    if short := [name for name in PRESETS if rates[name] < TARGET * max(yardsticks.values())]:
        print(f"Short of {TARGET}x: {', '.join(short)}")
    return int(bool(short))


def _rate(playout: Playout, rng: random.Random, seconds: float) -> float:
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        steps += playout(rng)
    return steps / spent


def _thirty_one(rules: Rules, rng: random.Random) -> int:
    game, steps = new_game(rules, 4), 0
    while game.winner is None:
        if (seat := game.turn) is None:
            after = apply(game, chance(game, rng))
        else:
            after = apply(game, Moved(seat, rng.choice(legal_moves(game))))
            steps += 1
        assert isinstance(after, Game)
        game = after
    return steps


def _gin_rummy() -> Playout:
    import pyspiel

    game = pyspiel.load_game("gin_rummy")

    def playout(rng: random.Random) -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            steps += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))  # Every card is as likely as another.
        return steps

    return playout


def _uno() -> Playout:
    import rlcard

    table = rlcard.make("uno", config={"seed": 31})

    def playout(rng: random.Random) -> int:
        (state, _), steps = table.reset(), 0
        while not table.is_over():
            state, _ = table.step(rng.choice(list(state["legal_actions"])))
            steps += 1
        return steps

    return playout


if __name__ == "__main__":
    raise SystemExit(main())
