"""Whether the coach's odds come true. Exits 1 if they are more than five points out.

    python -m benchmarks.coach

One seat follows the coach through whole games. Each time that a sentence states the odds of a losing hand, the move
that it speaks of is played out on a copy of the game.
"""

import argparse
import math
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from thirtyone_protocol import Move
from thirtyone_tui.bots import advise
from thirtyone_tui.bots.habits import NO_HABITS, after_hand
from thirtyone_tui.bots.tournament import advance, step
from thirtyone_tui.engine import Game, Moved, awaited, new_game, view_for
from thirtyone_tui.i18n.phrases.coach import LOWEST, LOWEST_IF_KNOCKING
from thirtyone_tui.rules import PRESETS, Rules, preset

MOST_ERROR = 0.05
BUCKETS = (0.05, 0.15, 0.3, 0.5, 0.75, 1)


def claims(rules: Rules, opponent: str, rng: Random) -> Iterator[tuple[float, bool]]:
    """Each chance of being lowest that the coach stated, and whether the seat then was."""
    for number in count():
        seats = ["hard", *[opponent] * (max(2 + number % 5, rules.fewest_players) - 1)]
        game, habits = new_game(rules, len(seats)), NO_HABITS
        # Games with circulating counters are cut short, so that every table size has its share.
        while game.winner is None and game.players[0].status != "out" and game.hands_dealt <= 15:
            if game.hand and game.showdown and awaited(game) == "deal":
                habits = after_hand(habits, game.hand.history, game.showdown)
            if game.turn != 0:
                game = advance(game, seats, rng)
                continue
            advice = advise(view_for(game, 0), rules, habits)
            reason = advice.phrases[-1]
            if spoken_of := {LOWEST.code: advice.move, LOWEST_IF_KNOCKING.code: Move("knock")}.get(reason.code):
                times, total = reason.values["count"], reason.values["total"]
                assert isinstance(times, int)
                assert isinstance(total, int)
                yield times / total, ends_lowest(step(game, Moved(0, spoken_of)), seats, rng)
            game = step(game, Moved(0, advice.move))


def ends_lowest(game: Game, seats: list[str], rng: Random) -> bool:
    while game.showdown is None:
        game = advance(game, seats, rng)
    return 0 in game.showdown.lowest


def calibrated(name: str, opponent: str, samples: int, seed: int) -> bool:
    buckets: dict[float, list[tuple[float, bool]]] = defaultdict(list)
    for said, happened in islice(claims(preset(name), opponent, Random(seed)), samples):
        buckets[next(top for top in BUCKETS if said <= top)].append((said, happened))
    met = True
    for top, found in sorted(buckets.items()):
        said, share = (sum(column) / len(found) for column in zip(*found, strict=True))
        margin, close = 1.96 * math.sqrt(share * (1 - share) / len(found)), abs(share - said) <= MOST_ERROR
        met &= close
        print(
            f"{name:11} v {opponent:9} up to {top:4.0%}: said {said:5.1%}, happened {share:5.1%} +- {margin:4.1%} "
            f"of {len(found):6,}  {'met' if close else 'MISSED'}",
            flush=True,
        )
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description="Check the coach's odds by simulation.")
    parser.add_argument("--rules", nargs="+", choices=PRESETS, default=PRESETS)
    parser.add_argument("--samples", type=int, default=40_000, help="for each preset and opponent")
    parser.add_argument("--seed", type=int, default=2)
    arguments = parser.parse_args()
    tables = [(name, opponent) for name in arguments.rules for opponent in ("normal", "baseline")]
    missed = [table for table in tables if not calibrated(*table, arguments.samples, arguments.seed)]
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
