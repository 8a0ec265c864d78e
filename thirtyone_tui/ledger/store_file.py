"""The SQLite file under a store of entries: its tables, its transactions, and its rescue when it is damaged."""

import errno
import re
import secrets
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from thirtyone_tui.ledger.entries import decode_entry, digest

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
_BUSY_SECONDS = 2.0
_DAMAGE = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR  # the last is a table that has gone
_ERRNOS = {sqlite3.SQLITE_FULL: errno.ENOSPC, sqlite3.SQLITE_READONLY: errno.EROFS, sqlite3.SQLITE_BUSY: errno.EBUSY}

Row: TypeAlias = tuple[Any, ...]
_Result = TypeVar("_Result")


class NewerStoreError(OSError):
    """The file comes from a newer release, and is left alone."""


class _DamageError(Exception):
    pass


class StoreFile:
    def __init__(self, path: Path, *, durable: bool) -> None:
        """A `durable` file waits for the disk at each change, so that a power cut loses nothing."""
        self.path, self._durable = path, durable

    @property
    def damaged_files(self) -> list[Path]:
        """Earlier files that were too damaged to use. What could be read of them was taken over."""
        return sorted(self.path.parent.glob(f"{self.path.stem}-*.damaged"))

    def run(self, work: Callable[[sqlite3.Connection], _Result], *, create: bool) -> _Result | None:
        """Does work in one transaction. Returns None if there is no file and none is to be made. Raises `OSError`."""
        try:
            try:
                return self._in_transaction(work, create=create)
            except (sqlite3.DatabaseError, _DamageError, UnicodeDecodeError) as error:
                if isinstance(error, sqlite3.Error) and _code(error) not in _DAMAGE:
                    raise
                self._start_afresh()
                return self._in_transaction(work, create=create)
        except (sqlite3.Error, _DamageError) as error:
            raise OSError(_ERRNOS.get(_code(error), errno.EIO), "") from error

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


def _connect(path: Path) -> sqlite3.Connection:
    """Opens the file with a rollback journal, so that a store at rest is one file, which can be copied or synced."""
    database = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
    database.text_factory = lambda text: text.decode(errors="replace")
    return database


def check_table(database: sqlite3.Connection, table: str) -> None:
    """Has `StoreFile.run` rescue the file if this table is damaged."""
    if database.execute(f"PRAGMA integrity_check({table})").fetchall() != [("ok",)]:
        raise _DamageError


def _readable_rows(database: sqlite3.Connection, table: str) -> Iterator[Row]:
    """A table's rows up to the damage, then each row that its index knows, and then from the end back to the damage."""
    columns, key = _TABLES[table], _TABLES[table].partition(",")[0]
    rowids: list[int] = []
    with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
        rowids = sorted(rowid for (rowid,) in database.execute(f"SELECT rowid FROM {table} ORDER BY {key}"))
    for clause in ("ORDER BY rowid", *(f"WHERE rowid = {rowid}" for rowid in rowids), "ORDER BY rowid DESC"):
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError):  # the names of the columns may be damaged too
            yield from database.execute(f"WITH kept ({columns}) AS (SELECT * FROM {table} {clause}) SELECT * FROM kept")


def _relabelled(row: Row) -> Row | None:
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
