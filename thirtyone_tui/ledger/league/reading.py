"""Reads the league from this laptop's disk: once for each change, however many screens and phones show it."""

import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from thirtyone_tui.errors import PlainError
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.causes import cause
from thirtyone_tui.ledger.entries import Mark, item_of
from thirtyone_tui.ledger.league import upgrade
from thirtyone_tui.ledger.league.files import ReadProgress, RecordFiles
from thirtyone_tui.ledger.league.league import League
from thirtyone_tui.ledger.league.selection import LeagueGame, Selection
from thirtyone_tui.ledger.store import EntryStore, open_ledger
from thirtyone_tui.ledger.store_file import NewerStoreError

_MERGED_AT_ONCE = 1000


class LeagueFaults(Struct, frozen=True):
    """What went wrong when the league was read."""

    records: list[tuple[Path, str]] = []
    """The files in the games folder that were passed over, and why."""
    entries: int = 0
    """How many of the ledger's entries are damaged."""
    ledger_files: list[Path] = []
    """Earlier files of the ledger that were too damaged to use."""
    disk: OSError | None = None
    """Why the ledger cannot be read or written."""
    others: list[str] = []
    """Why the games folder, a copy of the ledger or the marks of an earlier release cannot be read."""


class LeagueOnDisk:
    """The league of this laptop's ledger and games folder.

    Any thread may use it, and all its methods wait for the disk.
    """

    def __init__(self, ledger: EntryStore) -> None:
        self.ledger = ledger
        self.league: League | None = None
        """The league, or None until it has been read."""
        self.faults = LeagueFaults()
        self.is_on_screen = False
        """Whether a reading also works out what the league's first screens show, so that no screen waits for it."""
        self._files: RecordFiles | None = None
        self._revision: object = None
        self._merged: dict[Path, object] = {}
        self._lock = threading.Lock()
        self._steps: Iterator[ReadProgress] | None = None
        self._readings_begun = self._readings_ended = 0

    def reading(self) -> Iterator[ReadProgress]:
        """Brings `league` up to date, in steps between which it may be dropped. Callers share the work."""
        needed = self._readings_begun + 1  # a reading that is under way may have missed the latest change
        while True:
            with self._lock:
                if self._readings_ended >= needed:
                    return
                if self._steps is None:
                    self._steps, self._readings_begun = self._read(), self._readings_begun + 1
                if (progress := next(self._steps, None)) is None:
                    self._steps, self._readings_ended = None, self._readings_begun
            if progress:
                yield progress

    def read(self, report: Callable[[ReadProgress], None] = lambda _progress: None) -> League:
        for progress in self.reading():
            report(progress)
        assert self.league is not None
        return self.league

    def exporting(self) -> Iterator[ReadProgress]:
        """Writes out each finished game that counts and has no file, a step at a time."""
        league, files = self.league, self._files
        assert league is not None
        assert files is not None
        finished = (game for game in league.games if game.status == "counts" and game.summary.winner is not None)
        missing = files.unexported(finished, league.entries)
        for done, game in enumerate(missing):
            yield ReadProgress(done, len(missing))
            with self._lock:
                files.path(game, league.entries)

    def path(self, game: LeagueGame) -> Path | None:
        """The game's file in the games folder. None if it has none, and none can be written."""
        with self._lock:
            return self._files.path(game, self.league.entries) if self._files and self.league else None

    def record(self, game: LeagueGame) -> bytes:
        """The game's record. Raises `BadInputError` if it is damaged."""
        assert self._files is not None
        assert self.league is not None
        return self._files.record(game, self.league.entries)

    def mark(self, marks: Callable[[League, float], Iterable[Mark]]) -> League:
        """Adds marks that are made from the league and the time. Raises `PlainError` if they cannot be saved."""
        self.ledger.add(map(item_of, list(marks(self.read(), time.time()))))
        league = self.read()
        if self.ledger.fault and not self.ledger.is_saved:
            raise PlainError(ledger_fault(self.ledger.path, self.ledger.fault))
        return league

    def _read(self) -> Iterator[ReadProgress]:
        files = self._files = self._files or RecordFiles(self.ledger)
        self.ledger.retry()
        troubles, has_new_files = list(self._merge_copies()), False
        try:
            has_new_files = files.look()  # before the entries are read, since a game's entry is saved before its file
            upgrade.add_set_aside_games(self.ledger)
        except PlainError as error:
            troubles.append(str(error))
        try:
            upgrade.add_name_marks(self.ledger)
        except PlainError as error:
            troubles.append(str(error))
        ledger, league = self.ledger, self.league
        if has_new_files or league is None or ledger.revision() != self._revision:
            league = yield from self._read_afresh(files)
        if self.is_on_screen:
            _ready = league.without_solo_practice.still_to_pay, league.still_to_pay, league.chosen(Selection()).rows
        self.league = league
        self.faults = LeagueFaults(
            files.damaged, len(ledger.damaged), ledger.file.damaged_files, ledger.fault, troubles
        )

    def _merge_copies(self) -> Iterator[str]:
        """Takes in the ledgers that lie beside this one, as a sync program leaves them. Yields what went wrong."""
        own = self.ledger.path
        for path in sorted(own.parent.glob(f"{own.stem}?*{own.suffix}")):
            copy = EntryStore(path)
            if (revision := copy.revision()) != self._merged.get(path):
                lacking = self.ledger.lacking(list(copy.entries()))
                for start in range(0, len(lacking), _MERGED_AT_ONCE):
                    self.ledger.add(copy.items(lacking[start : start + _MERGED_AT_ONCE]).values())
            if copy.fault:
                yield ledger_fault(path, copy.fault)
            else:
                self._merged[path] = revision

    def _read_afresh(self, files: RecordFiles) -> Generator[ReadProgress, None, League]:
        ledger, earlier = self.ledger, self.league
        ledger.check()
        revision, entries, fault = ledger.revision(), ledger.entries(), ledger.fault
        if earlier and fault and len(entries) < len(earlier.entries):  # the ledger cannot be read just now
            return earlier
        yield from files.importing(entries, upgrade.old_summaries())
        if revision != ledger.revision():
            revision, entries = ledger.revision(), ledger.entries()
        if ledger.is_saved:
            upgrade.delete_old_summaries()
        self._revision = None if fault or ledger.damaged else revision
        if earlier and (entries.keys(), len(ledger.damaged)) == (earlier.entries.keys(), self.faults.entries):
            return earlier
        return League(entries, set(ledger.damaged.values()))


def league_on_disk() -> LeagueOnDisk:
    """The one `LeagueOnDisk` that this process shares."""
    return _league_of(open_ledger())


def ledger_fault(path: Path, fault: OSError) -> str:
    if isinstance(fault, NewerStoreError):
        return _("{path} is from a newer thirtyone. Update thirtyone to read it.", path=path)
    return _("Cannot use {path}: {cause}.", path=path, cause=cause(fault))


@lru_cache(maxsize=16)
def _league_of(ledger: EntryStore) -> LeagueOnDisk:
    return LeagueOnDisk(ledger)
