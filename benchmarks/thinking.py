"""How long a robot thinks, in CPU time. Exits 1 if the target is missed.

    python -m benchmarks.thinking

Each level and preset starts in a fresh process with every seat taken, so the first moves pay for loading and for
empty tables, as they do in a real evening.
"""

import statistics
import sys
import time
from multiprocessing import get_context
from random import Random

from thirtyone_tui.bots import LEVELS, choose
from thirtyone_tui.bots.tournament import step
from thirtyone_tui.engine import Moved, chance, new_game, view_for
from thirtyone_tui.rules import PRESETS, preset

MOST_MILLISECONDS = 50
MOVES = 1000


def milliseconds(level: str, name: str) -> list[float]:
    rules, rng = preset(name), Random(1)
    game = new_game(rules, rules.most_players)
    times: list[float] = []
    while len(times) < MOVES:
        if game.winner is not None:
            game = new_game(rules, rules.most_players)
        if game.turn is None:
            game = step(game, chance(game, rng))
            continue
        view, started = view_for(game, game.turn), time.thread_time()
        move = choose(level, view, rules, rng)
        times.append(1000 * (time.thread_time() - started))
        game = step(game, Moved(game.turn, move))
    return times


def main() -> int:
    slowest = 0.0
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for level in LEVELS:
            for name in PRESETS:
                times = pool.apply(milliseconds, (level, name))
                cuts = statistics.quantiles(times, n=100)
                slowest = max(slowest, cuts[98])
                print(
                    f"{level:9} {name:11} median {cuts[49]:5.2f} ms, 99% {cuts[98]:5.2f} ms, first {times[0]:6.1f} ms"
                )
    print(
        f"At most {MOST_MILLISECONDS} ms at the 99th percentile:", "met" if slowest <= MOST_MILLISECONDS else "MISSED"
    )
    return int(slowest > MOST_MILLISECONDS)


if __name__ == "__main__":
    sys.exit(main())
