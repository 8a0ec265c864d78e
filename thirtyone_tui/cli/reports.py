"""What `replay` and `stats` share when they print instead of showing a screen."""

import sys
from argparse import Namespace
from collections.abc import Iterable

from thirtyone_protocol.text import strip_controls
from thirtyone_tui.cli.preferences import wants_plain
from thirtyone_tui.i18n import _
from thirtyone_tui.ledger.league.files import ReadProgress
from thirtyone_tui.ledger.league.reading import LeagueOnDisk, league_on_disk
from thirtyone_tui.ledger.league.selection import LeagueGame
from thirtyone_tui.presenter.league import wording

_MANY_GAMES = 200


def has_screen(arguments: Namespace) -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and not wants_plain(arguments)


def read_league() -> LeagueOnDisk:
    """Reads the league, writes the records that are missing from its folder, and says what is wrong."""
    disk = league_on_disk()
    _show_progress(disk.reading(), _("Reading the saved games… {percent}%"))
    _show_progress(disk.exporting(), _("Writing the games' records… {percent}%"))
    notes = [_("Passed over {path}: {reason}", path=path, reason=reason) for path, reason in disk.faults.records]
    for note in (*notes, *wording.faults(disk)):
        print("thirtyone:", strip_controls(note), file=sys.stderr)
    return disk


def file_of(disk: LeagueOnDisk, game: LeagueGame) -> str | None:
    """The path of a game's record, or None if it cannot be written."""
    path = disk.path(game)
    return str(path) if path else None


def _show_progress(steps: Iterable[ReadProgress], words: str) -> None:
    """Prints a line at every tenth of long work. Whole lines suit a screen reader too."""
    shown = None
    for done, total in steps:
        if total > _MANY_GAMES and (percent := 10 * (10 * done // total)) != shown and sys.stderr.isatty():
            print(words.format(percent=(shown := percent)), file=sys.stderr)
