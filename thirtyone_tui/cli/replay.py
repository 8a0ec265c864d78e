"""`thirtyone replay`: checks a record and steps through it, or lists the saved games."""

import json
import sys
from argparse import Namespace
from datetime import UTC, datetime
from pathlib import Path

from thirtyone_tui.cli.stats import read_library
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.records.library import SavedGame
from thirtyone_tui.records.reading import read_record
from thirtyone_tui.records.replaying import outcome


def run(arguments: Namespace) -> int:
    on_screen = not arguments.json and sys.stdin.isatty() and sys.stdout.isatty()
    if arguments.file is not None:
        _replay(arguments.file, on_screen=on_screen, as_json=arguments.json)
    else:
        _list([_entry(game) for game in reversed(read_library().games)], as_json=arguments.json)
    return 0


def _replay(path: Path, *, on_screen: bool, as_json: bool) -> None:
    try:
        result = outcome(read_record(path))
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None
    print(json.dumps(result))


def _entry(game: SavedGame) -> dict[str, object]:
    return {
        "file": str(game.path),
        "date": f"{datetime.fromtimestamp(game.started, UTC):%Y-%m-%dT%H:%M:%SZ}",
        "title": game.summary.title,
        "players": [result.name for result in game.summary.results],
        "hands": game.summary.hands,
        "winner": game.summary.winner,
    }


def _list(entries: list[dict[str, object]], *, as_json: bool) -> None:
    print(json.dumps(entries))
