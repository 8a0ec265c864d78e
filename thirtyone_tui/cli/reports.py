"""What `replay` and `stats` share when they print instead of showing a screen."""

import sys
from argparse import Namespace

from thirtyone_protocol.text import strip_controls
from thirtyone_tui.cli.preferences import wants_plain
from thirtyone_tui.i18n import _
from thirtyone_tui.records.library import Library
from thirtyone_tui.records.saved_games import Progress, read_saved_games

_MANY_GAMES = 200


def has_screen(arguments: Namespace) -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and not wants_plain(arguments)


def read_library() -> Library:
    library = Library.of(read_saved_games(_say_why_it_is_slow))
    notes = [_("Passed over {path}: {reason}", path=path, reason=reason) for path, reason in library.saved.damaged]
    for note in filter(None, [*notes, library.trouble]):
        print("thirtyone:", strip_controls(note), file=sys.stderr)
    return library


def _say_why_it_is_slow(progress: Progress) -> None:
    if progress.done == 0 and progress.total > _MANY_GAMES and sys.stderr.isatty():
        print(_("Reading {number} saved games for the first time...", number=progress.total), file=sys.stderr)
