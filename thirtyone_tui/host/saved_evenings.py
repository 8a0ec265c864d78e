"""The journals of evenings that were interrupted. Each evening has its own, so a new one destroys none."""

import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Self

from msgspec import Struct

from thirtyone_protocol import Room, Rulebook
from thirtyone_protocol.takeover import Term
from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.files.storage import home
from thirtyone_tui.host.journal.entries import Entry
from thirtyone_tui.host.journal.file import InUseError, Journal
from thirtyone_tui.host.journal.format import DamageError, Keys, read_steps
from thirtyone_tui.host.server.bookkeeper import Bookkeeper
from thirtyone_tui.host.table.state.setup import Setup
from thirtyone_tui.host.table.table import Table
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.causes import cause
from thirtyone_tui.i18n.phrases.ledger import JOURNAL_CUT_SHORT
from thirtyone_tui.i18n.template import worded
from thirtyone_tui.rules import preset

SOLO_GAMES_KEPT = 3
_ID_LENGTH = 6


class SavedEvening(Struct, frozen=True):
    id: str
    """The evening's id, as `--resume` takes it."""
    path: Path
    """The path of the evening's journal, or of a guest's copy."""
    room: Room
    """The evening's room, with all that this laptop's ledger knows of it."""
    rulebook: Rulebook
    hand: int
    """The number of the hand, or 0 if no game was under way."""
    stopped: float
    """When the evening stopped, in seconds since 1970."""
    declined: bool
    """A new table has been opened since this evening was offered for resuming."""

    @classmethod
    def of(cls, evening_id: str, path: Path, table: Table) -> Self:
        hand = table.hand if table.room.phase == "playing" else 0
        declined = path.with_suffix(".declined").exists()
        return cls(evening_id, path, table.room, table.rulebook, hand, path.stat().st_mtime, declined)

    @property
    def has_game(self) -> bool:
        return bool(self.hand or self.room.games or self.room.debts)


class SavedEvenings:
    """The folder of journals.

    An empty file beside a journal marks it as `.declined`, or as `.damaged` once that has been reported.
    """

    def __init__(self, *, solo: bool) -> None:
        self._solo = solo
        self._folder = home() / ("solo" if solo else "evenings")
        self._offered: list[SavedEvening] = []

    def new(self) -> Journal:
        return Journal(self._folder / f"{secrets.token_hex(8)}.journal")

    def read(self) -> tuple[list[SavedEvening], list[str]]:
        """The evenings that no other app has open, the latest first, and a sentence on each newly damaged journal."""
        evenings, damage = [], []
        setup = Setup("", preset("scat"), headless=True, solo=self._solo)
        for path in self._paths():
            try:
                found = _reopen(path, setup, Random(), report_again=False)
            except InUseError:
                continue
            except PlainError as error:
                damage.append(str(error))
                continue
            if found is None:
                continue
            journal, table = found
            if journal.has_lost_its_end:
                damage.append(worded(JOURNAL_CUT_SHORT()))
            if self._solo and table.only_robots_are_left:  # its player was out when the app was killed
                table.close(time.time())
                book_finished(table)
            elif not catch_up(table):
                evenings.append(SavedEvening.of(evening_id(path), path, table))
                journal.close()
                continue
            journal.close(delete=_is_ledger_saved())
        return evenings, damage

    def offer(self) -> tuple[list[SavedEvening], list[str]]:
        """Like `read`, but with no evenings unless there is one that the player should be asked about."""
        self._offered, damage = ([], []) if self._all_declined() else self.read()
        listed = [each for each in self._offered if each.has_game or (each.room.people[1:] and not each.declined)]
        return listed if any(not each.declined for each in listed) else [], damage

    def decline(self) -> None:
        """Stops offering what `offer` found. Their debts are in the league, under Still to pay.

        It deletes lobbies in which nothing was played, and solo games beyond the latest few.
        """
        offered, self._offered = self._offered, []
        old_solo_games = [each for each in offered if each.has_game][SOLO_GAMES_KEPT:] if self._solo else []
        for evening in offered:
            with suppress(OSError):
                if not evening.has_game or (evening in old_solo_games and _is_ledger_saved()):
                    _delete(evening.path)
                else:
                    evening.path.with_suffix(".declined").touch(0o600)

    def delete(self, wanted: str) -> None:
        """Deletes an evening. This app must have read or played it, so that the ledger has been given its games."""
        path = self._find(wanted)
        if not _is_ledger_saved():
            raise PlainError(_("The saved game stays, because its finished games cannot be written to the league."))
        try:
            _delete(path)
        except InUseError:
            raise open_elsewhere() from None
        if path.exists():
            raise PlainError(_("The saved game {path} cannot be deleted.", path=path))
        self._offered = [each for each in self._offered if each.path != path]

    def resume(self, setup: Setup, rng: Random, wanted: str | None = None) -> tuple[Journal, Table]:
        """Reopens the evening with the wanted id, or else the latest."""
        in_use = False
        for path in [self._find(wanted)] if wanted else self._paths():
            if in_use and path.with_suffix(".declined").exists():
                continue  # the one that was meant is the one that is open
            try:
                found = _reopen(path, setup, rng, report_again=bool(wanted))
            except InUseError:
                in_use = True
                continue
            if found:
                _remove_marks(path)
                return found
        if in_use:
            raise open_elsewhere()
        raise PlainError(_("There is no interrupted game to resume. Start a new one without --resume."))

    def changed(self) -> dict[Path, float]:
        """When each journal was last written, in seconds since 1970."""
        with suppress(OSError):
            return {path: path.stat().st_mtime for path in self._paths()}
        return {}

    def lineages(self) -> dict[Path, tuple[Term, ...]]:
        """The lineage of each journal that has one, open or not. Nothing is replayed."""
        found = {}
        for path in self._paths():
            with suppress(OSError, DamageError, StopIteration), path.open("rb") as file:
                keys = (step for step, _mark in read_steps(file) if isinstance(step, Keys))
                found[path] = next(each.lineage for each in keys if each.lineage)
        return found

    def _find(self, wanted: str) -> Path:
        paths = self._paths()
        typed = wanted.strip().lower()
        matches = [path for path in paths if typed == path.stem] or [p for p in paths if p.stem.startswith(typed)]
        if len(matches) == 1:
            return matches[0]
        if not paths:
            raise PlainError(_("There is no interrupted game to resume. Start a new one without --resume."))
        ids = ", ".join(path.stem if matches else evening_id(path) for path in paths)
        raise BadInputError(_("{id} is not the id of one saved game. Choose from: {ids}.", id=wanted, ids=ids))

    def _all_declined(self) -> bool:
        """Whether every saved evening has been declined. None is replayed, so old evenings do not slow every start."""
        return all(path.with_suffix(".declined").exists() for path in self._paths())

    def _paths(self) -> list[Path]:
        """The journals' paths, the latest first."""
        try:
            # On a shared drive, macOS leaves a hidden companion beside each file.
            return sorted(self._folder.glob("[!.]*.journal"), key=lambda path: -path.stat().st_mtime)
        except OSError:
            return []


def evening_id(journal: Path) -> str:
    return journal.stem[:_ID_LENGTH]


def replay(setup: Setup, rng: Random, past: Iterable[Entry]) -> Table:
    try:
        return Table(setup, rng, past)
    except (PlainError, LookupError, ValueError, AssertionError) as error:  # entries that no table would have written
        raise DamageError(_("The saved game does not replay.")) from error


def _reopen(path: Path, setup: Setup, rng: Random, *, report_again: bool) -> tuple[Journal, Table] | None:
    """Replays a journal, or raises `InUseError` or `PlainError`. A damaged one is tried too: an update may read it."""
    journal = Journal(path)
    try:
        table = replay(setup, rng, journal.past())
    except OSError as error:
        journal.close()
        raise PlainError(_("The saved game {path} cannot be read: {cause}.", path=path, cause=cause(error))) from None
    except DamageError as fault:
        journal.close()
        mark = path.with_suffix(".damaged")
        if mark.exists() and not report_again:
            return None
        with suppress(OSError):
            mark.touch(0o600)
        raise PlainError(_("{fault} It is kept as {path}. You can start a new game.", fault=fault, path=path)) from None
    if journal.is_empty:  # the crash came before the first step was saved
        journal.close(delete=True)
        return None
    book_finished(table, journal.keys.certificate)
    return journal, table


def book_finished(table: Table, certificate: str = "") -> None:
    """Gives the ledger whatever it lacks of a table that has just been replayed. A host's `certificate` signs it."""
    if items := {item.id: item for item in table.evening.books.take_new()}:
        books = Bookkeeper(table)
        lacking = [items[each] for each in books.ledger.lacking(list(items))]
        if lacking and certificate:
            from thirtyone_tui.ledger.transfer.trust import signed
            from thirtyone_tui.net.lineage.proofs import host_signer

            lacking = [signed(item, host_signer(certificate)) for item in lacking]
        books.keep(lacking)


def catch_up(table: Table) -> bool:
    """Tells a table that is only being looked at what the ledger knows. Returns whether its evening has ended."""
    table.learn(time.time(), Bookkeeper(table).held_entries())
    return table.evening.has_ended


def _is_ledger_saved() -> bool:
    from thirtyone_tui.ledger.store import open_ledger

    open_ledger().retry()
    return open_ledger().is_saved


def open_elsewhere() -> PlainError:
    return PlainError(_("The saved game is already open in another window. Two hosts cannot share it."))


def _delete(path: Path) -> None:
    Journal(path).close(delete=True)
    _remove_marks(path)


def _remove_marks(path: Path) -> None:
    for suffix in (".declined", ".damaged"):
        with suppress(OSError):
            path.with_suffix(suffix).unlink()
