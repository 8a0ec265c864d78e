"""`thirtyone simulate`: computer players against each other."""

import json
import random
import sys
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator

from thirtyone_tui.bots.levels import LEVELS, is_player
from thirtyone_tui.bots.tournament import Tally, interval, play
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.rules import check_players, load

_BAR = 30


def run(arguments: Namespace) -> int:
    rules = load(arguments.rules, arguments.set)
    seats = _seats(arguments.seats)
    check_players(rules, len(seats))
    seed = random.randrange(10**6) if arguments.seed is None else arguments.seed
    started = time.perf_counter()
    tally = _with_progress(play(rules, seats, arguments.games, seed), arguments.games)
    seconds = time.perf_counter() - started
    if arguments.json:
        print(json.dumps(_as_json(tally, Counter(seats), seed, seconds), indent=2))
    else:
        games = f"{tally.games:,} game{'s' * (tally.games != 1)}"
        print(f"{rules.title}: {games} in {seconds:.1f} s, seats rotated, seed {seed}.")
        print(f"{tally.hands / tally.games:.1f} hands a game, {tally.turns / tally.hands:.1f} turns a hand.\n")
        print("\n".join(_table(tally, Counter(seats))))
    return 0


def _seats(text: str) -> list[str]:
    seats = [name.strip().lower() for name in text.split(",")]
    for name in seats:
        if not is_player(name):
            raise BadInputError(
                f"No computer player is called {name[:40]!r}. Choose from {', '.join(LEVELS)}, "
                "or a baseline that knocks at another score, such as baseline21 or baseline-never."
            )
    return seats


def _with_progress(totals: Iterator[Tally], games: int) -> Tally:
    """The final total. Progress goes to standard error, and only to a terminal."""
    watched, tally, line = sys.stderr.isatty(), Tally(), ""
    try:
        for tally in totals:
            if watched:
                line = f"[{'#' * (_BAR * tally.games // games):{_BAR}}] {tally.games:,} of {games:,} games"
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
    return tally


def _as_json(tally: Tally, kinds: Counter[str], seed: int, seconds: float) -> dict[str, object]:
    return {
        "games": tally.games,
        "hands": tally.hands,
        "turns": tally.turns,
        "seconds": round(seconds, 3),
        "seed": seed,
        "seats": kinds,
        "wins": {kind: tally.wins[kind] for kind in kinds},
        "win_intervals": {kind: [round(end, 4) for end in interval(tally.wins[kind], tally.games)] for kind in kinds},
        "lives_lost": {kind: tally.lives_lost[kind] for kind in kinds},
        "full_table": {
            "hands": tally.full_hands,
            "turns": tally.full_turns,
            "lowest": {kind: tally.full_lowest[kind] for kind in kinds},
        },
    }


def _table(tally: Tally, kinds: Counter[str]) -> Iterator[str]:
    """Shares are for one seat of each kind, so that they can be compared."""
    row = "{:<15}{:>6}{:>8}{:>9}{:>17}{:>9}{:>12}"
    yield row.format("player", "seats", "wins", "a seat", "95% interval", "lowest", "lives lost")
    for kind, seats in kinds.items():
        wins = tally.wins[kind]
        low, high = (end / seats for end in interval(wins, tally.games))
        share, lowest = wins / tally.games / seats, tally.full_lowest[kind] / tally.full_hands / seats
        lost = f"{tally.lives_lost[kind]:,}"
        yield row.format(kind, seats, f"{wins:,}", f"{share:.1%}", f"{low:.1%} to {high:.1%}", f"{lowest:.1%}", lost)
    yield f"\nBy chance a seat wins {1 / kinds.total():.1%}. 'Lowest' counts the hands in which everyone was dealt in."
