"""The evenings that this laptop could go on with: its own journals, and its copies of other hosts' tables.

The code for copies is loaded only where there is one, so that it does not slow an ordinary start.
"""

from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec import Struct

from thirtyone_tui.files.storage import home
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.formats import and_list, date_and_time

if TYPE_CHECKING:
    from thirtyone_tui.host.hosted_table import HostedTable
    from thirtyone_tui.host.opener import TableOpener
    from thirtyone_tui.host.saved_evenings import SavedEvening
    from thirtyone_tui.host.table.state.setup import Setup


class Unfinished(Struct, frozen=True):
    """An evening that can be resumed."""

    title: str
    rules: str
    names: tuple[str, ...]
    hand: int
    """The number of the hand, or 0 if no game was under way."""
    games: int
    """How many games were finished before the evening stopped."""
    stopped: float
    """When the evening stopped, in seconds since 1970."""
    id: str = ""
    """The id that `--resume` takes."""
    totals: tuple[str, ...] = ()
    """A sentence for each payment that is due."""

    @property
    def description(self) -> str:
        """The date, the game, the players and the totals, as one line."""
        values = {"date": date_and_time(self.stopped), "table": self.title, "game": self.rules}
        sentences = [
            _("{date}: {table}, {game}, hand {hand}.", hand=self.hand, **values)
            if self.hand
            else _("{date}: {table}, {game}.", **values)
        ]
        if self.names:
            sentences.append(_("Players: {names}.", names=and_list(self.names)))
        if self.totals:
            sentences.append(_("Totals: {payments}.", payments="; ".join(self.totals)))
        return " ".join(sentences)


class SavedList(Struct, frozen=True):
    """What to show before a new table is opened. With no evenings there is nothing to ask."""

    evenings: tuple[Unfinished, ...] = ()
    """The evenings, the latest first."""
    note: str = ""
    """What starting afresh does to the evenings, to be shown with that choice."""
    damaged: tuple[str, ...] = ()
    """A sentence for each journal that cannot be read. Each is reported once, and kept."""


def migrate_old_copies() -> None:
    """Migrates any copy of version 1. Call it before anything looks for a copy."""
    for path in sorted(home().glob("seats/[!.]*.copy")):
        from thirtyone_tui.app.takeover.old_copies import migrate_copy

        migrate_copy(path)


def unfinished_evenings(opener: "TableOpener", *, every: bool = False) -> "tuple[list[SavedEvening], list[str]]":
    """The evenings, the latest first, and a sentence on each damaged one. Unless `every`, none if all were declined."""
    evenings, damage = opener.saved.read() if every else opener.saved.offer()
    paths = [] if opener.options.solo else list(home().glob("seats/*.sqlite3"))
    if paths and (every or evenings or not all(path.with_suffix(".declined").exists() for path in paths)):
        from thirtyone_tui.app.takeover.saved_copies import read_copies

        copies, more_damage = read_copies(opener.saved)
        if every or evenings or not all(each.declined for each in copies):
            evenings = sorted([*evenings, *copies], key=lambda each: -each.stopped)
        damage += more_damage
    return evenings, damage


def open_table(opener: "TableOpener", setup: "Setup", *, resume: bool | str, delay: float = 0.0) -> "HostedTable":
    """Opens a new table, or resumes the latest evening or the one with that id."""
    if opener.options.solo or not any(home().glob("seats/*.sqlite3")):
        return opener.open(setup, resume=resume, delay=delay)
    if resume:
        from thirtyone_tui.app.takeover import saved_copies

        return saved_copies.resume(opener, setup, None if resume is True else resume, delay=delay)
    for path in home().glob("seats/*.sqlite3"):
        with suppress(OSError):
            path.with_suffix(".declined").touch(0o600)
    return opener.open(setup, delay=delay)


def delete_evening(opener: "TableOpener", wanted: str) -> None:
    """Deletes a saved evening or a copy. Its finished games stay in the ledger."""
    from thirtyone_tui.app.takeover.saved_copies import delete_copy

    if opener.options.solo or not delete_copy(wanted):
        opener.saved.delete(wanted)
