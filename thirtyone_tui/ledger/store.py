"""Entries on disk, in an SQLite file. The ledger is one such file, and each guest's copy of an evening is another.

No method raises for a fault of the disk. What cannot be written stays in memory, is read as if it had been, and is
written with the next change or `retry`. A row that is damaged is passed over, named in `damaged`, and replaced when
the same entry is added again.
"""

import errno
import logging
import re
import secrets
import sqlite3
import threading
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, get_args

from thirtyone_tui.files.storage import home
from thirtyone_tui.ledger.entries import (
    CopyPage,
    Ending,
    Item,
    LedgerEntry,
    PlayedOut,
    decode_entry,
    digest,
    unpacked,
)

VERSION = 1

# Records are in a table of their own, so that reading the league does not read them.
_SCHEMA = (
    "CREATE TABLE entries (id TEXT PRIMARY KEY, evening TEXT, kind TEXT, body BLOB)",
    "CREATE INDEX entries_by_evening ON entries (evening)",
    "CREATE TABLE attachments (id TEXT PRIMARY KEY, signature BLOB, attachment BLOB, checksum INTEGER)",
    "CREATE TABLE notes (name TEXT PRIMARY KEY, value BLOB, checksum INTEGER)",
    f"PRAGMA user_version = {VERSION}",
)
_TABLES = {
    "entries": "id, evening, kind, body",
    "attachments": "id, signature, attachment, checksum",
    "notes": "name, value, checksum",
}
# The row's own id is compared too, since a damaged index can lead to another entry's row.
_ATTACHED_TO = "attachments.rowid = (SELECT rowid FROM attachments WHERE id = {0}) AND +attachments.id = {0}"
_BUSY_SECONDS = 2.0
_IDS_PER_QUERY = 500
_DAMAGE = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR  # the last is a table that has gone
_ERRNOS = {sqlite3.SQLITE_FULL: errno.ENOSPC, sqlite3.SQLITE_READONLY: errno.EROFS, sqlite3.SQLITE_BUSY: errno.EBUSY}

_Row: TypeAlias = tuple[Any, ...]
_Result = TypeVar("_Result")
_log = logging.getLogger(__name__)


class NewerStoreError(OSError):
    """The file comes from a newer release, and is left alone."""


class EntryStore:
    """One SQLite file of entries. Any thread may use it. Each call opens the file, so there is nothing to close."""

    def __init__(self, path: Path, *, durable: bool = True) -> None:
        """A `durable` store waits for the disk at each change, so that a power cut loses nothing."""
        self.path = path
        self.fault: OSError | None = None
        """Why the latest read or write failed."""
        self.damaged: dict[str, str] = {}
        """The evening of each damaged entry that has been met, by the entry's id."""
        self._durable = durable
        self._unsaved: dict[str, Item] = {}
        self._unsaved_notes: dict[str, bytes] = {}
        self._additions = 0
        self._saving = threading.RLock()

    @property
    def is_saved(self) -> bool:
        """Whether the disk has all that was added."""
        with self._saving:  # another thread may be in the middle of a change
            return not (self._unsaved or self._unsaved_notes)

    @property
    def damaged_files(self) -> list[Path]:
        """Earlier files of this store that were too damaged to use. What could be read of them was taken over."""
        return sorted(self.path.parent.glob(f"{self.path.stem}-*.damaged"))

    def add(self, items: Iterable[Item] = (), notes: Mapping[str, bytes] = {}) -> None:
        """Stores items and notes. A note is a value that only this laptop needs, and replaces the one of that name."""
        with self._saving:
            unsaved = dict(self._unsaved)
            for item in items:
                held = unsaved.get(item.id, item)
                unsaved[item.id] = Item(item.body, held.attachment or item.attachment, held.signature or item.signature)
                self._additions += 1
            self._unsaved = unsaved
            self._unsaved_notes = self._unsaved_notes | dict(notes)
            if not self.is_saved and self._run(self._save, create=True):
                self._unsaved, self._unsaved_notes = {}, {}

    def retry(self) -> None:
        self.add()

    def revision(self) -> object:
        """A value that changes whenever this process or another adds an entry."""
        return self._additions, self._rows("SELECT max(rowid) FROM entries", [])

    def entries(self, evening: str | None = None, *, kind: type[LedgerEntry] | None = None) -> dict[str, LedgerEntry]:
        """The entries by id, in the order in which they were stored."""
        # Other kinds are named, and not this one, so that a row whose kind is damaged is still read.
        values = [each.__struct_config__.tag for each in get_args(LedgerEntry) if kind not in (None, each)]
        where = f"kind NOT IN ({', '.join('?' * len(values))})" if kind else "1"
        if evening is not None:
            where, values = f"{where} AND evening = ?", [*values, evening]
        unsaved, found, damaged = self._unsaved, {}, {}
        query = f"SELECT id, evening, body FROM entries WHERE {where} ORDER BY rowid"
        for each_id, its_evening, body in self._rows(query, values):
            if isinstance(body, bytes) and digest(body) == each_id:
                if isinstance(entry := decode_entry(body), kind or object):
                    found[each_id] = entry
            else:
                damaged[str(each_id)] = str(its_evening), digest(body) if isinstance(body, bytes) else ""
        for each_id, item in unsaved.items():
            entry = decode_entry(item.body)
            if evening in (None, entry.evening) and kind in (None, type(entry)):
                found[each_id] = entry
        # A row whose id is what was damaged is mended by a second row.
        met = {each: of for each, (of, true_id) in damaged.items() if not found.keys() & {each, true_id}}
        unread = {each: of for each, of in self.damaged.items() if kind or evening not in (None, of)}
        self.damaged = unread | met
        return found

    def items(self, ids: Sequence[str]) -> dict[str, Item]:
        """The items with these ids that are held. One whose attachment or signature is damaged comes without either."""
        unsaved, found = self._unsaved, {}
        for start in range(0, len(ids), _IDS_PER_QUERY):
            some = ids[start : start + _IDS_PER_QUERY]
            query = (
                "SELECT entries.id, body, signature, attachment, checksum FROM entries "
                f"LEFT JOIN attachments ON {_ATTACHED_TO.format('entries.id')} "
                f"WHERE entries.id IN ({', '.join('?' * len(some))})"
            )
            for each_id, body, signature, attachment, checksum in self._rows(query, some):
                if isinstance(body, bytes) and digest(body) == each_id:
                    is_whole = _is_whole(checksum, signature, attachment)
                    found[each_id] = Item(body, attachment, signature) if is_whole else Item(body)
        held = found | unsaved
        return {each: held[each] for each in ids if each in held}

    def lacking(self, ids: Sequence[str]) -> list[str]:
        """Those of the ids that are not held, are damaged, or are held without their record."""
        lacking = []
        for start in range(0, len(ids), _IDS_PER_QUERY):  # a few at a time, so that few records are in memory
            held = self.items(some := ids[start : start + _IDS_PER_QUERY])
            lacking += [each for each in some if each not in held or _lacks_attachment(held[each])]
        return lacking

    def attached(self, entry_id: str) -> bytes | None:
        """The record or journal line of an entry. None if it is missing or damaged."""
        item = self.items([entry_id]).get(entry_id)
        return unpacked(item, decode_entry(item.body)) if item else None

    def note(self, name: str) -> bytes | None:
        if (unsaved := self._unsaved_notes.get(name)) is not None:
            return unsaved
        rows = self._rows("SELECT value, checksum FROM notes WHERE name = ?", [name])
        return next((value for value, checksum in rows if _is_whole(checksum, value)), None)

    def check(self) -> None:
        """Finds damage that would only hide rows, which no single row can show."""
        self._run(lambda database: _check(database, "entries"))

    def _rows(self, query: str, values: Sequence[object]) -> list[_Row]:
        return self._run(lambda database: database.execute(query, values).fetchall()) or []

    def _save(self, database: sqlite3.Connection) -> bool:
        bare = "SELECT 1 FROM entries WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM attachments WHERE {})"
        with_extras = (each_id for each_id, item in self._unsaved.items() if item.attachment or item.signature)
        if any(database.execute(bare.format(_ATTACHED_TO.format("?1")), [each]).fetchone() for each in with_extras):
            _check(database, "attachments")  # a row may have gone missing, and writing beside damage spreads it
        for each_id, item in self._unsaved.items():
            entry = decode_entry(item.body)
            database.execute(
                "INSERT INTO entries VALUES (?1, ?2, ?3, ?4) "
                "ON CONFLICT (id) DO UPDATE SET evening = ?2, kind = ?3, body = ?4",
                (each_id, entry.evening, entry.__struct_config__.tag, item.body),
            )
            query = f"SELECT checksum, signature, attachment FROM attachments WHERE {_ATTACHED_TO.format('?1')}"
            held = database.execute(query, [each_id]).fetchone()
            signature, attachment = held[1:] if held and _is_whole(*held) else (b"", b"")
            extras = signature or item.signature, attachment or item.attachment
            if extras != (signature, attachment):
                row = each_id, *extras, zlib.crc32(b"".join(extras))
                database.execute("INSERT OR REPLACE INTO attachments VALUES (?, ?, ?, ?)", row)
            self.damaged.pop(each_id, None)
        notes = [(name, value, zlib.crc32(value)) for name, value in self._unsaved_notes.items()]
        database.executemany("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", notes)
        return True

    def _run(self, work: Callable[[sqlite3.Connection], _Result], *, create: bool = False) -> _Result | None:
        """Does work on the database, and returns its result. None if there is no file yet, or if the disk fails."""
        try:
            try:
                result = self._in_transaction(work, create=create)
            except (sqlite3.DatabaseError, _DamageError, UnicodeDecodeError) as error:
                if isinstance(error, sqlite3.Error) and _code(error) not in _DAMAGE:
                    raise
                self._start_afresh()
                result = self._in_transaction(work, create=create)
        except (OSError, sqlite3.Error, _DamageError) as error:
            if not self.fault:
                _log.info("%s cannot be used: %s", self.path.suffix, type(error).__name__)
            self.fault = error if isinstance(error, OSError) else OSError(_ERRNOS.get(_code(error), errno.EIO), "")
            return None
        if create or not (self._unsaved or self._unsaved_notes):
            self.fault = None
        return result

    def _in_transaction(self, work: Callable[[sqlite3.Connection], _Result], *, create: bool) -> _Result | None:
        if not self.path.exists():
            if not create:
                return None
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.path.touch(0o600)
        with closing(_connect(self.path)) as database:
            if create:
                database.execute(f"PRAGMA synchronous = {'FULL' if self._durable else 'OFF'}")
                database.execute("PRAGMA fullfsync = ON")  # a Mac's plain fsync stops at the drive's cache
            database.execute("BEGIN IMMEDIATE" if create else "BEGIN")
            [(version,)] = database.execute("PRAGMA user_version")
            if version > VERSION:
                raise NewerStoreError(errno.EPERM, "")
            if not version and database.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise _DamageError
            if not (version or create):
                return None
            for statement in () if version else _SCHEMA:
                database.execute(statement)
            result = work(database)
            database.execute("COMMIT")
            return result

    def _start_afresh(self) -> None:
        """Keeps the damaged file under another name, and puts every row that can be read of it into a new one."""
        kept = self.path.with_name(f"{self.path.stem}-{secrets.token_hex(3)}.damaged")
        with closing(_connect(self.path)) as old:
            rows = {table: list(dict.fromkeys(_readable_rows(old, table))) for table in _TABLES}

        rows["entries"] = list(filter(None, map(_relabelled, rows["entries"])))

        def fill(database: sqlite3.Connection) -> None:
            for table in _TABLES:
                for row in rows[table]:
                    with suppress(sqlite3.OperationalError):  # it has lost or gained a column
                        database.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)

        self.path.rename(kept)
        try:
            self._in_transaction(fill, create=True)
        except (OSError, sqlite3.Error):
            kept.replace(self.path)
            raise


class _DamageError(Exception):
    pass


def open_ledger() -> EntryStore:
    """The one ledger of this process, so that every part of the process sees what is not saved yet."""
    return _store_at(home() / "ledger.sqlite3")


@cache
def _store_at(path: Path) -> EntryStore:
    return EntryStore(path)


def _connect(path: Path) -> sqlite3.Connection:
    """Opens the file with a rollback journal, so that a store at rest is one file, which can be copied or synced."""
    database = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
    database.text_factory = lambda text: text.decode(errors="replace")
    return database


def _check(database: sqlite3.Connection, table: str) -> None:
    if database.execute(f"PRAGMA integrity_check({table})").fetchall() != [("ok",)]:
        raise _DamageError


def _readable_rows(database: sqlite3.Connection, table: str) -> Iterator[_Row]:
    """A table's rows up to the damage, then each row that its index knows, and then from the end back to the damage."""
    columns, key = _TABLES[table], _TABLES[table].partition(",")[0]
    rowids: list[int] = []
    with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
        rowids = sorted(rowid for (rowid,) in database.execute(f"SELECT rowid FROM {table} ORDER BY {key}"))
    for clause in ("ORDER BY rowid", *(f"WHERE rowid = {rowid}" for rowid in rowids), "ORDER BY rowid DESC"):
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError):  # the names of the columns may be damaged too
            yield from database.execute(f"WITH kept ({columns}) AS (SELECT * FROM {table} {clause}) SELECT * FROM kept")


def _relabelled(row: _Row) -> _Row | None:
    """A row of `entries`, with the evening and the kind that its entry has, if that is whole.

    None if not even its id is left, since nothing could ever mend it.
    """
    if isinstance(body := row[-1], bytes) and digest(body) == row[0]:
        entry = decode_entry(body)
        return row[0], entry.evening, entry.__struct_config__.tag, body
    return row if re.fullmatch("[0-9a-f]{32}", str(row[0])) else None


def _code(error: Exception) -> int:
    """SQLite's primary result code."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _is_whole(checksum: object, *values: object) -> bool:
    parts = [value for value in values if isinstance(value, bytes)]
    return len(parts) == len(values) and zlib.crc32(b"".join(parts)) == checksum


def _lacks_attachment(item: Item) -> bool:
    return not item.attachment and isinstance(decode_entry(item.body), Ending | PlayedOut | CopyPage)
