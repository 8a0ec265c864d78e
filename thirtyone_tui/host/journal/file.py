"""One evening's journal on disk: locked, readable by its owner alone, and flushed before anybody sees a move."""

import logging
import os
from collections.abc import Iterator
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import TYPE_CHECKING

from thirtyone_protocol import Phrase
from thirtyone_tui.files.storage import flush_to_disk, remove_locked, try_lock
from thirtyone_tui.host.journal.entries import Entry
from thirtyone_tui.host.journal.format import HEADER, Keys, Mark, Step, encode_step, read_steps
from thirtyone_tui.i18n.phrases.server import CANNOT_SAVE, disk_fault

if TYPE_CHECKING:
    from filelock import BaseFileLock

_log = logging.getLogger(__name__)


class InUseError(OSError):
    """Another host has this journal open."""


class Journal:
    def __init__(self, path: Path) -> None:
        """Opens and locks the file, or raises `InUseError`.

        A disk that cannot be written never raises: see `trouble`.
        """
        self.path = path
        self.keys = Keys()
        self.trouble: Phrase | None = None
        self._lock: BaseFileLock | None = None
        self._file: FileIO | None = None
        self._end = Mark()
        self._unsaved = bytearray()
        try:
            self._take_lock()
        except InUseError:
            raise
        except OSError as error:
            self._report(error)

    @property
    def is_empty(self) -> bool:
        return not self._end.size

    @property
    def is_on_disk(self) -> bool:
        """Whether at least the journal's first step has been written."""
        return self._end.size > len(self._unsaved)

    def past(self) -> Iterator[Entry]:
        """The saved entries. To resume, read them all before appending. Raises `DamageError` or `OSError`."""
        with self.path.open("rb") as file:
            for step, self._end in read_steps(file):
                if isinstance(step, Keys):
                    self.keys = step
                else:
                    yield from step

    def append(self, step: Step) -> None:
        """Saves one step. What the disk will not take is kept in memory, and written at the next step or `retry`."""
        if isinstance(step, Keys):
            self.keys = step
        line, self._end = encode_step(step, self._end)
        self._unsaved += line
        self._flush()

    def note_length(self) -> None:
        """Writes beside the journal how long it is, since a file that has lost its end looks whole by itself."""
        if not self._unsaved:
            with suppress(OSError):
                self._length_path.write_text(str(self._end.size), encoding="ascii")

    @property
    def has_lost_its_end(self) -> bool:
        """Whether `past` ended before the length that was last noted."""
        try:
            return self._end.size < int(self._length_path.read_bytes())
        except (OSError, ValueError):
            return False

    @property
    def _length_path(self) -> Path:
        return self.path.with_suffix(".length")

    def retry(self) -> None:
        if self._unsaved:
            self._flush()

    def close(self, *, delete: bool = False) -> None:
        if not delete:
            self.retry()
        self._close_file()
        lock, self._lock = self._lock, None
        with suppress(OSError):
            if lock and delete:
                self._length_path.unlink(missing_ok=True)
                remove_locked(self.path, lock)
            elif lock:
                lock.release()

    def _flush(self) -> None:
        try:
            file = self._file or self._open()
            data = bytes(self._unsaved)
            while data:
                data = data[file.write(data) :]
            flush_to_disk(file.fileno())
        except OSError as error:
            self._close_file()
            self._report(error)
        else:
            self._unsaved.clear()
            self.trouble = None

    def _report(self, error: OSError) -> None:
        if not self.trouble:
            _log.info("The journal cannot be written: %s", error.strerror)
        self.trouble = CANNOT_SAVE(cause=disk_fault(error))

    def _open(self) -> FileIO:
        self._take_lock()
        saved = self._end.size - len(self._unsaved)
        create = 0 if saved else os.O_CREAT
        self._file = file = FileIO(self.path, "r+", opener=lambda name, flags: os.open(name, flags | create, 0o600))
        file.truncate(saved)  # whatever a crash or a full disk left half written
        if saved:
            file.write(HEADER)  # a journal of an earlier version is about to get entries of this one
        file.seek(saved)
        if create:
            _sync_folder(self.path.parent)
        return file

    def _take_lock(self) -> None:
        self._lock = self._lock or try_lock(self.path)
        if self._lock is None:
            raise InUseError(0, "another host has its journal open")

    def _close_file(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):
                file.close()


def _sync_folder(folder: Path) -> None:
    """Makes a new file's name survive a power cut too. Windows cannot open a folder, and does not need this."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            flush_to_disk(descriptor)
        finally:
            os.close(descriptor)
