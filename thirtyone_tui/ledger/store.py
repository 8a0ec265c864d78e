"""Entries on disk, in an SQLite file. The ledger is one such file, and each guest's copy of an evening is another.

No method raises for a fault of the disk. What cannot be written stays in memory, is read as if it had been, and is
written with the next change or `retry`. A row that is damaged is passed over, named in `damaged`, and replaced when
the same entry is added again.
"""

import errno
import logging
import sqlite3
import threading
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar, get_args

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
from thirtyone_tui.ledger.store_file import Row, StoreFile, check_table

# The row's own id is compared too, since a damaged index can lead to another entry's row.
_ATTACHED_TO = "attachments.rowid = (SELECT rowid FROM attachments WHERE id = {0}) AND +attachments.id = {0}"
_IDS_PER_QUERY = 500

_Result = TypeVar("_Result")
_log = logging.getLogger(__name__)


class EntryStore:
    """One SQLite file of entries. Any thread may use it. Each call opens the file, so there is nothing to close."""

    def __init__(self, path: Path, *, durable: bool = True) -> None:
        self.path, self.file = path, StoreFile(path, durable=durable)
        self.fault: OSError | None = None
        """Why the latest read or write failed."""
        self.damaged: dict[str, str] = {}
        """The evening of each damaged entry that has been met, by the entry's id."""
        self._unsaved: dict[str, Item] = {}
        self._unsaved_notes: dict[str, bytes] = {}
        self._additions = 0
        self._saving = threading.RLock()

    @property
    def is_saved(self) -> bool:
        """Whether the disk has all that was added."""
        with self._saving:  # another thread may be in the middle of a change
            return not (self._unsaved or self._unsaved_notes)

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
        self._run(lambda database: check_table(database, "entries"))

    def _rows(self, query: str, values: Sequence[object]) -> list[Row]:
        return self._run(lambda database: database.execute(query, values).fetchall()) or []

    def _save(self, database: sqlite3.Connection) -> bool:
        bare = "SELECT 1 FROM entries WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM attachments WHERE {})"
        with_extras = (each_id for each_id, item in self._unsaved.items() if item.attachment or item.signature)
        if any(database.execute(bare.format(_ATTACHED_TO.format("?1")), [each]).fetchone() for each in with_extras):
            check_table(database, "attachments")  # a row may have gone missing, and writing beside damage spreads it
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
            result = self.file.run(work, create=create)
        except OSError as error:
            if not self.fault:
                _log.info("%s cannot be used: %s", self.path.suffix, errno.errorcode.get(error.errno or 0))
            self.fault = error
            return None
        if create or not (self._unsaved or self._unsaved_notes):
            self.fault = None
        return result


def open_ledger() -> EntryStore:
    """The one ledger of this process, so that every part of the process sees what is not saved yet."""
    return _store_at(home() / "ledger.sqlite3")


@cache
def _store_at(path: Path) -> EntryStore:
    return EntryStore(path)


def _is_whole(checksum: object, *values: object) -> bool:
    parts = [value for value in values if isinstance(value, bytes)]
    return len(parts) == len(values) and zlib.crc32(b"".join(parts)) == checksum


def _lacks_attachment(item: Item) -> bool:
    return not item.attachment and isinstance(decode_entry(item.body), Ending | PlayedOut | CopyPage)
