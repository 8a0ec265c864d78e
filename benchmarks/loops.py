"""How often robots run a hand to the limit of circuits. Exits 1 if that is more than 1 hand in 2,000.

    python -m benchmarks.loops

Each level plays among its own kind, at every size of table in turn.
"""

import argparse
import sys
from itertools import cycle, islice
from random import Random

from thirtyone_tui.bots.tournament import advance
from thirtyone_tui.engine import new_game
from thirtyone_tui.rules import PRESETS, preset

MOST_SHARE = 1 / 2000
LEVELS = ("easy", "normal", "hard")


def holds(level: str, name: str, hands: int, seed: int) -> bool:
    rules, rng = preset(name), Random(f"{seed}/{name}")
    stopped, longest = 0, 0.0
    for players in islice(cycle(range(rules.fewest_players, rules.most_players + 1)), hands):
        game = new_game(rules, players)
        while game.showdown is None:
            game = advance(game, [level] * players, rng)
        assert game.hand is not None
        stopped += game.showdown.ending == "no_knock"
        longest = max(longest, game.hand.turns / players)
    met = stopped <= MOST_SHARE * hands
    verdict = "met" if met else "MISSED"
    print(
        f"{level:7} {name:11} {stopped} of {hands:,} hands, the longest {longest:4.1f} circuits  {verdict}", flush=True
    )
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description="Count the hands that robots never finish.")
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--hands", type=int, default=2000, help="for each level and preset")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    met = [holds(level, name, arguments.hands, arguments.seed) for level in arguments.levels for name in PRESETS]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
