"""Keeps the folder `games` and the ledger in step: a record that is copied in is added, and a missing file is written.

A file is known by the digest of its bytes. Its size and dates only spare reading it again.
"""

import logging
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeAlias

import msgspec
from msgspec.structs import replace

from thirtyone_protocol import clean_text
from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.files.storage import home, write_whole
from thirtyone_tui.files.text import read_bytes
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.causes import cause
from thirtyone_tui.ledger.entries import (
    Ending,
    Entries,
    Item,
    PlayedOut,
    decode_entry,
    digest,
    encode_entry,
    item_of,
    unpacked,
)
from thirtyone_tui.ledger.games import EndedGame
from thirtyone_tui.ledger.games_folder import export_record, games_folder
from thirtyone_tui.ledger.store import EntryStore
from thirtyone_tui.records.summary import LONGEST_NAME, MAX_BYTES, Summary

_BATCH = 250
_LATEST_DATE = 2**34

FileStamp: TypeAlias = tuple[int, int, int]
"""A file's size, and its `st_mtime_ns` and `st_ctime_ns`."""
KnownSummaries: TypeAlias = dict[tuple[str, int, int], Summary]
"""Summaries that need no replay, by a file's name, size and `st_mtime_ns`."""
_Digests: TypeAlias = dict[str, tuple[FileStamp, str]]

_log = logging.getLogger(__name__)


class ReadProgress(NamedTuple):
    done: int
    total: int


class RecordFiles:
    """The records in the games folder, as they were when it was listed."""

    def __init__(self, ledger: EntryStore) -> None:
        self._ledger, self._folder = ledger, games_folder()
        self.damaged: list[tuple[Path, str]] = []
        """The files that were passed over, and why."""
        self._digests = _read_cache()
        self._stamps: dict[str, FileStamp] = {}
        self._names: dict[str, str] = {}

    def look(self) -> bool:
        """Lists the folder, and says whether any file has come, gone or changed. Raises `PlainError`."""
        before, self._stamps = self._stamps, list_records(self._folder)
        return self._stamps != before

    def importing(self, entries: Entries, known: KnownSummaries) -> Iterator[ReadProgress]:
        """Adds each record that no entry has. It pauses before each file that it reads, and may be dropped there."""
        held = {entry.attached for entry in entries.values() if isinstance(entry, Ending | PlayedOut)}
        cached = self._digests
        digests = {name: each for name, each in cached.items() if self._stamps.get(name) == each[0] and each[1] in held}
        unread, damaged = sorted(self._stamps.keys() - digests.keys()), []
        items: list[Item] = []
        for done, name in enumerate(unread):
            yield ReadProgress(done, len(unread))
            size, changed_ns, _created_ns = stamp = self._stamps[name]
            try:
                record = read_bytes(self._folder / name, MAX_BYTES)
                if (its_digest := digest(record)) not in held:
                    ending = ending_of(record, name, changed_ns, known.get((name, size, changed_ns)))
                    items.append(item_of(ending, record))
                    held.add(its_digest)
                digests[name] = stamp, its_digest
            except BadInputError as error:
                damaged.append((self._folder / name, str(error)))
            if len(items) == _BATCH:
                self._ledger.add(items)
                items = []
        self._ledger.add(items)
        self._digests, self.damaged = digests, damaged
        self._names = {its_digest: name for name, (_stamp, its_digest) in sorted(digests.items(), reverse=True)}
        if digests != cached:
            _write_cache(digests)

    def unexported(self, games: Iterable[EndedGame], entries: Entries) -> list[EndedGame]:
        return [game for game in games if _with_record(game, entries).attached not in self._names]

    def path(self, game: EndedGame, entries: Entries) -> Path | None:
        """The game's file, which is written first if there is none. None if that cannot be done."""
        entry = _with_record(game, entries)
        if entry.attached not in self._names and (record := self._ledger.attached(game.record)):
            with suppress(OSError):
                path = export_record(entry, record)
                self._digests[path.name] = self._stamps.setdefault(path.name, _stamp(path.stat())), entry.attached
                self._names[entry.attached] = path.name
        return self._folder / self._names[entry.attached] if entry.attached in self._names else None

    def record(self, game: EndedGame, entries: Entries) -> bytes:
        """The game's record. One that is damaged in the ledger is mended from its file. Raises `BadInputError`."""
        if record := self._ledger.attached(game.record):
            return record
        entry = _with_record(game, entries)
        if name := self._names.get(entry.attached):
            item = item_of(entry, read_bytes(self._folder / name, MAX_BYTES))
            if record := unpacked(item, entry):
                self._ledger.add([item])
                return record
        raise BadInputError(_("This game's record is damaged. The next laptop that has the game will mend it."))


def _replayed(record: bytes) -> Summary:
    """Imports the engine, which a guest needs for nothing else."""
    from thirtyone_tui.records.reading import parse_record
    from thirtyone_tui.records.replaying import summarise

    return summarise(parse_record(record))


def ending_of(record: bytes, name: str, changed_ns: int, summary: Summary | None = None) -> Ending:
    """The entry for a record in a file. An undated game gets the file's date. Raises `BadInputError`."""
    summary = summary or _replayed(record)
    summary = replace(summary, started=summary.started or float(min(max(changed_ns / 1e9, 0), _LATEST_DATE)))
    file = "" if summary.id else clean_text(name.encode(errors="replace").decode(), LONGEST_NAME)
    ending = Ending(summary.evening, _game_key(summary.id, record), summary, digest(record), file=file)
    try:
        decode_entry(encode_entry(ending))
    except ValueError:
        raise BadInputError(_("It has more seats or more money than a game can have.")) from None
    return ending


def list_records(folder: Path) -> dict[str, FileStamp]:
    """The files in a folder that may be records, by name. Raises `PlainError`."""
    files = {}
    try:
        with os.scandir(folder) as found:
            for each in found:
                # macOS leaves a hidden companion of each file on a shared drive.
                if each.name.lower().endswith(".toml") and not each.name.startswith(".") and each.is_file():
                    with suppress(FileNotFoundError):
                        files[each.name] = _stamp(each.stat())
    except FileNotFoundError:
        pass
    except OSError as error:
        raise PlainError(
            _("Cannot read the saved games in {folder}: {reason}.", folder=folder, reason=cause(error))
        ) from None
    return files


def _game_key(game_id: str, record: bytes) -> str:
    """16 hex digits that are the same on every laptop: the game's id, or else made from what the record holds."""
    return game_id if re.fullmatch(r"[0-9a-f]{16}", game_id) else digest(game_id.encode() or record)[:16]


def _with_record(game: EndedGame, entries: Entries) -> Ending | PlayedOut:
    entry = entries[game.record]
    assert isinstance(entry, Ending | PlayedOut)
    return entry


def _stamp(stat: os.stat_result) -> FileStamp:
    return stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


def _cache_path() -> Path:
    return home() / "games.cache"


def _read_cache() -> _Digests:
    try:
        return msgspec.msgpack.decode(_cache_path().read_bytes(), type=_Digests)
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        return {}


def _write_cache(digests: _Digests) -> None:
    try:
        write_whole(_cache_path(), msgspec.msgpack.encode(digests))
    except (OSError, UnicodeError, OverflowError) as error:
        _log.info("The records' digests are not cached: %s", type(error).__name__)
