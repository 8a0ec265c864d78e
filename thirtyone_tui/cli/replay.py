"""`thirtyone replay`: checks a record and steps through it, or lists the saved games."""

import json
import sys
from argparse import Namespace
from datetime import UTC, datetime
from pathlib import Path

from thirtyone_tui.app.commands import Start
from thirtyone_tui.cli.output import print_table
from thirtyone_tui.cli.reports import file_of, has_screen, read_league
from thirtyone_tui.cli.screen import show
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _, pgettext
from thirtyone_tui.records.moments import Replay, replay_of
from thirtyone_tui.records.reading import read_record
from thirtyone_tui.records.replaying import outcome


def run(arguments: Namespace) -> int:
    if arguments.file is not None:
        _replay(arguments.file, arguments)
    elif arguments.json or not _step_through(None, arguments):
        _print_list(as_json=arguments.json)
    return 0


def _step_through(replay: Replay | None, arguments: Namespace) -> bool:
    """Shows the replay, and returns whether there was anybody to show it to. In a pipe there is only with `--plain`."""
    is_watched = has_screen(arguments) or arguments.plain or (sys.stdin.isatty() and sys.stdout.isatty())
    if is_watched:
        show(arguments, Start("replays", replay=replay), in_lines=not has_screen(arguments))
    return bool(is_watched)


def _replay(path: Path, arguments: Namespace) -> None:
    try:
        record = read_record(path)
        if arguments.json:
            print(json.dumps(outcome(record)))
            return
        told = replay_of(record)
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None
    if not (told.hands and _step_through(told, arguments)):
        _print_lives(told)


def _print_lives(told: Replay) -> None:
    print(_("{game}: lives after each showdown", game=told.rules.title))
    views = [chapter.moments[-1].view for chapter in told.hands if chapter.moments[-1].shown]
    print_table(
        [pgettext("one deal of the cards", "Hand"), *told.names],
        [[view.hand, *(player.lives for player in view.players)] for view in views],
    )
    winner = told.ending.winner if told.ending else None
    print(_("The game is unfinished.") if winner is None else _("{name} wins.", name=told.names[winner]))


def _print_list(*, as_json: bool) -> None:
    """Lists the games that count, latest first."""
    disk = read_league()
    games = [game for game in reversed(disk.league.games if disk.league else []) if game.status == "counts"]
    if as_json:
        entries = [
            {
                "file": file_of(disk, game),
                "date": f"{datetime.fromtimestamp(game.started, UTC):%Y-%m-%dT%H:%M:%SZ}",
                "title": game.summary.title,
                "players": [result.name for result in game.summary.results],
                "hands": game.summary.hands,
                "winner": game.summary.winner,
            }
            for game in games
        ]
        print(json.dumps(entries))
    elif games:
        rows = [
            [
                f"{datetime.fromtimestamp(game.started):%Y-%m-%d %H:%M}",
                *(game.summary.title, game.summary.hands, game.summary.winner or "-", file_of(disk, game) or "-"),
            ]
            for game in games
        ]
        print_table([_("When"), _("Game"), _("Hands"), _("Winner"), _("File")], rows)
    else:
        print(_("No finished games are saved on this laptop yet."))
