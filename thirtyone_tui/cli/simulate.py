"""`thirtyone simulate`: robots against each other."""

import json
import random
import sys
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator

from thirtyone_tui.bots.levels import LEVELS, is_player
from thirtyone_tui.bots.tournament import TournamentTally, interval, play
from thirtyone_tui.cli.output import print_table
from thirtyone_tui.cli.preferences import wants_plain
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _, ngettext, pgettext
from thirtyone_tui.i18n.formats import decimal
from thirtyone_tui.rules import check_players, load

_BAR = 30


def run(arguments: Namespace) -> int:
    rules = load(arguments.rules, arguments.set)
    seats = _seats(arguments.seats)
    check_players(rules, len(seats))
    seed = random.randrange(10**6) if arguments.seed is None else arguments.seed
    started = time.perf_counter()
    tally = _with_progress(
        play(rules, seats, arguments.games, seed), arguments.games, redraws=not wants_plain(arguments)
    )
    seconds = time.perf_counter() - started
    if arguments.json:
        print(json.dumps(_as_json(tally, Counter(seats), seed, seconds), indent=2))
    else:
        print(
            ngettext(
                "{game}: {count} game in {seconds} s, seats rotated, seed {seed}.",
                "{game}: {count} games in {seconds} s, seats rotated, seed {seed}.",
                tally.games,
                game=rules.title,
                seconds=decimal(seconds),
                seed=seed,
            )
        )
        hands, turns = decimal(tally.hands / tally.games), decimal(tally.turns / tally.hands)
        print(_("{hands} hands a game, {turns} turns a hand.", hands=hands, turns=turns), end="\n\n")
        _print_shares(tally, Counter(seats))
    return 0


def _seats(text: str) -> list[str]:
    seats = [name.strip().lower() for name in text.split(",")]
    for name in seats:
        if not is_player(name):
            raise BadInputError(
                _(
                    "No robot is called {name}. Choose from {levels}, or a baseline that knocks at another score, "
                    "such as baseline21 or baseline-never.",
                    name=repr(name[:40]),
                    levels=", ".join(LEVELS),
                )
            )
    return seats


def _with_progress(totals: Iterator[TournamentTally], games: int, *, redraws: bool) -> TournamentTally:
    """Runs the games and returns their total. Progress goes to standard error, and only to a terminal."""
    watched, tally, line = sys.stderr.isatty() and redraws, TournamentTally(), ""
    try:
        for tally in totals:
            if watched:
                done = _("{done} of {total} games", done=tally.games, total=games)
                line = f"[{'#' * (_BAR * tally.games // games):{_BAR}}] {done}"
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
    return tally


def _as_json(tally: TournamentTally, kinds: Counter[str], seed: int, seconds: float) -> dict[str, object]:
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


def _print_shares(tally: TournamentTally, kinds: Counter[str]) -> None:
    """Prints the shares of wins. Each is for one seat of its kind, so that they can be compared."""
    rows = []
    for kind, seats in kinds.items():
        wins = tally.wins[kind]
        low, high = (_percent(end / seats) for end in interval(wins, tally.games))
        share, lowest = wins / tally.games / seats, tally.full_lowest[kind] / tally.full_hands / seats
        between = _("{low} to {high}", low=low, high=high)
        rows.append([kind, seats, wins, _percent(share), between, _percent(lowest), tally.lives_lost[kind]])
    heads = [
        pgettext("a column of results", "player"),
        pgettext("a column of results", "seats"),
        pgettext("a column of results", "wins"),
        pgettext("a column of results", "a seat"),
        pgettext("a column of results", "95% interval"),
        pgettext("a column of results", "lowest"),
        pgettext("a column of results", "lives lost"),
    ]
    print_table(heads, rows)
    print()
    print(
        _(
            "By chance a seat wins {share}. 'Lowest' counts the hands in which everyone was dealt in.",
            share=_percent(1 / kinds.total()),
        )
    )


def _percent(share: float) -> str:
    return f"{decimal(100 * share)}%"
