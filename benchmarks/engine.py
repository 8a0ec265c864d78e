"""Steps a second in random play: this engine beside OpenSpiel's gin_rummy and RLCard's uno.

A step is one player's move: list the legal moves, pick one at random, apply it. Deals and other chance events are
timed but not counted. Each engine is driven through its public interface, and time is this process's CPU time.
RLCard's step also builds the next player's observation, which the other two are not asked for.
"""

import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure
from thirtyone_tui.engine import Game, Moved, apply, chance, legal_moves, new_game
from thirtyone_tui.rules import PRESETS, Rules, preset

_ROUNDS, _SECONDS = 9, 0.4

Playout = Callable[[random.Random], int]
"""Plays one whole game and says how many moves it had."""


def measure(_folder: Path) -> Iterator[Figure]:
    """Each preset has four players."""
    try:
        yardsticks = {"gin_rummy": _gin_rummy(), "uno": _uno()}
    except ImportError:
        raise SystemExit("The engine's yardsticks are missing: pip install open_spiel rlcard setuptools") from None
    playouts = {name: partial(_thirty_one, preset(name)) for name in PRESETS} | yardsticks
    rng = random.Random(31)
    # The engines take turns, so that a busy spell on the machine slows them all alike.
    rounds = [{name: _rate(playout, rng) for name, playout in playouts.items()} for _ in range(_ROUNDS)]
    rates = {name: median(each[name] for each in rounds) / 1000 for name in playouts}
    for other in yardsticks:
        for name in PRESETS:
            yield Figure(f"steps a second, `{name}` beside `{other}`", rates[name], rates[other], "k", 1.5, True)


def _rate(playout: Playout, rng: random.Random) -> float:
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < _SECONDS:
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
