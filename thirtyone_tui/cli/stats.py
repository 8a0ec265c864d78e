"""`thirtyone stats`: the family league table."""

import json
from argparse import Namespace

import msgspec

from thirtyone_tui.cli.output import print_table
from thirtyone_tui.cli.reports import has_screen, read_library
from thirtyone_tui.frontends.terminal.launch import show_league
from thirtyone_tui.i18n import N_, _
from thirtyone_tui.records.league import league

_HEADS = (
    N_("Player"),
    N_("Games"),
    N_("Wins"),
    N_("Knocks held"),
    N_("Failed"),
    N_("31s"),
    N_("Streak"),
    N_("Best"),
    N_("Winnings"),
    N_("Latest places"),
)


def run(arguments: Namespace) -> int:
    if has_screen(arguments) and not arguments.json:
        show_league()
        return 0
    library = read_library()
    careers = league(game.summary for game in library.games)
    if arguments.json:
        players = [
            msgspec.to_builtins(career) | {"winnings": {unit: float(sum_) for unit, sum_ in career.winnings.items()}}
            for career in careers
        ]
        games = sum(game.summary.winner is not None for game in library.games)
        print(json.dumps({"games": games, "players": players, "damaged": [str(path) for path, _ in library.damaged]}))
    elif careers:
        rows = [
            [c.name, c.games, c.wins, c.knocks_held, c.knocks_failed, c.thirty_ones, c.streak, c.best_streak,
             ", ".join(c.winnings_texts()) or "-", " ".join(str(finish.place) for finish in c.form[-10:])]
            for c in careers
        ]  # fmt: skip
        print_table([_(head) for head in _HEADS], rows)
    else:
        print(_("No finished games are saved on this laptop yet."))
    return 0
