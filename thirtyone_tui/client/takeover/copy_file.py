"""A guest's copy of the evening, on disk beside its seats and readable by its owner alone.

    thirtyone copy 1
    <a `copy` message as JSON>
    ...

The file is only ever added to, or replaced by a whole new one. It is not flushed: after a power cut it ends earlier.
"""

import logging
import os
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeAlias

import msgspec

from thirtyone_protocol import ProtocolError
from thirtyone_protocol.replies import Copy
from thirtyone_protocol.takeover import CopyHead, Progress, Term
from thirtyone_tui.net.takeover.precedence import shared_progress
from thirtyone_tui.net.takeover.proofs import evening_id

VERSION = 1
MAX_LOG_BYTES = 64 * 1024 * 1024

SetRecordsAside: TypeAlias = Callable[[bytes, Progress], None]
"""Given a log and how much of it stands, puts the records of the rest out of the league's reach."""

_log = logging.getLogger(__name__)
_HEADER = b"thirtyone copy %d\n" % VERSION
_MOST_FILE_BYTES = 2 * MAX_LOG_BYTES


class SavedCopy(NamedTuple):
    head: CopyHead
    log: bytes
    progress: Progress

    @property
    def can_take_over(self) -> bool:
        """If not, it is still enough for following the table."""
        return bool(self.log and self.head.voucher)


def read_copy(path: Path) -> SavedCopy | None:
    """As it was when it had last caught up. None if it is missing, damaged from the start or from a newer release."""
    log, head, whole = bytearray(), None, None
    for part in _parts(path):
        if part.offset != len(log):
            break
        log += part.data
        head = part.head or head
        if head and len(log) == part.size:
            whole = head, part
    return SavedCopy(whole[0], bytes(log[: whole[1].size]), whole[1].progress) if whole else None


def evening_of(path: Path) -> bytes | None:
    """The evening's id, without reading the whole file."""
    first = next(_parts(path), None)
    return evening_id(first.head.lineage) if first and first.head else None


def remove_copy(path: Path) -> None:
    if not _is_newer(path):
        for each in (path, _draft_of(path)):
            with suppress(OSError):
                each.unlink()


class TableCopy:
    """Takes the host's `copy` messages. Only the head and the counts stay in memory."""

    def __init__(self, path: Path | None) -> None:
        """Without a `path`, or with a disk that fails, the laptop can still follow the table."""
        self.path = path if path and not _is_newer(path) else None
        saved = read_copy(self.path) if self.path else None
        self.head = saved.head if saved else None
        self.progress = saved.progress if saved else Progress()
        """The latest that a host has told of."""
        self.can_take_over = bool(saved and saved.can_take_over)
        """Whether the disk has a whole copy, though perhaps not the latest."""
        self._size, self._checksum = (len(saved.log), zlib.crc32(saved.log)) if saved else (0, 0)
        self._file: Path | None = None
        """Where parts go: the draft until it has caught up. None until a log starts afresh."""
        self._file_bytes = 0
        self._is_behind = True

    @property
    def is_current(self) -> bool:
        """Whether the disk has all that the host has sent, and the host has no more."""
        return self._file is not None and self._file == self.path and not self._is_behind

    @property
    def have(self) -> tuple[int, int]:
        """The size and checksum for a hello. An earlier run's file may have a torn end, so it is fetched anew."""
        return (self._size, self._checksum) if self._file else (0, 0)

    def receive(self, part: Copy) -> bool:
        """Whether to ask for more."""
        if part.offset == 0:
            self._start_afresh()
        if part.offset != self._size or part.offset + len(part.data) > part.size or not (part.head or self.head):
            raise ProtocolError("A part of the copy is out of place.")
        self.head, self.progress = part.head or self.head, part.progress
        self._size += len(part.data)
        self._checksum = zlib.crc32(part.data, self._checksum)
        self._is_behind = self._size < part.size
        self._write(part)
        if self._file and self._file == self.path:
            self.can_take_over = bool(self._size and self.head and self.head.voucher)
        return self._size < part.size <= MAX_LOG_BYTES

    def set_aside(self, lineage: Sequence[Term], set_records_aside: SetRecordsAside) -> Progress | None:
        """How much of this copy the table with that lineage lacks, if any."""
        seen = self.progress
        if self.head is None or (kept := shared_progress(self.head.lineage, seen, lineage)) == seen:
            return None
        if self.path and (saved := read_copy(self.path)) and saved.head.lineage == self.head.lineage:
            set_records_aside(saved.log, kept)
        self.progress = kept
        self.keep_only_head()
        return Progress(seen.hands - kept.hands, seen.games - kept.games)

    def replace_with(self, saved: SavedCopy) -> None:
        self.receive(Copy(0, len(saved.log), saved.log, saved.progress, saved.head))

    def keep_only_head(self) -> None:
        """For a laptop that may come back to the table, but is not to take it over from this copy."""
        if self.head:
            self.replace_with(SavedCopy(self.head, b"", self.progress))

    def _start_afresh(self) -> None:
        self._size = self._checksum = self._file_bytes = 0
        self._file = _draft_of(self.path) if self.path else None

    def _write(self, part: Copy) -> None:
        if self._file is None or self.path is None:
            return
        line = (b"" if self._file_bytes else _HEADER) + msgspec.json.encode(part) + b"\n"
        mode, self._file_bytes = "ab" if self._file_bytes else "wb", self._file_bytes + len(line)
        if self._file_bytes > _MOST_FILE_BYTES:
            self._file = None
            return
        try:
            with open(self._file, mode, opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(line)
            if self._file != self.path and self._size == part.size:
                self._file = self._file.replace(self.path)
        except OSError as error:
            _log.info("The copy of the evening could not be saved: %s", error.strerror)
            self._file = None


def _parts(path: Path) -> Iterator[Copy]:
    """Up to the first line that cannot be read."""
    with suppress(OSError, ValueError, RecursionError), path.open("rb") as file:
        if file.readline(len(_HEADER)) == _HEADER:
            while line := file.readline(_MOST_FILE_BYTES):
                yield msgspec.json.decode(line, type=Copy)


def _is_newer(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            version = re.match(rb"thirtyone copy ([0-9]+)", file.readline(64))
    except OSError:
        return False
    return version is not None and int(version[1]) > VERSION


def _draft_of(path: Path) -> Path:
    return path.with_suffix(".partial")
