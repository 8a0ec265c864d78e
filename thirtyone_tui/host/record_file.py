"""The file of `--record`: the finished hands of the latest game that has any."""

from contextlib import suppress
from pathlib import Path

from thirtyone_protocol import Phrase
from thirtyone_tui.files.storage import flush_to_disk, write_whole
from thirtyone_tui.i18n.phrases.server import CANNOT_RECORD, disk_fault
from thirtyone_tui.records.writing import RecordWriter


class RecordFile:
    """Writes the record.

    A game's first hand replaces the file, and later hands are appended, to keep each write short.
    """

    def __init__(self, path: Path) -> None:
        self.trouble: Phrase | None = None
        """Why the file cannot be written. None once an `update` succeeds."""
        self._path = path
        self._game: RecordWriter | None = None
        self._settled, self._end = 0, b""
        """How many of the file's bytes will never change, and those that follow them."""
        self._stamp: tuple[int, ...] | None = None
        """The file's inode, size and time after the last write."""

    def update(self, game: RecordWriter | None) -> None:
        if game and game.has_finished_hand and game is not self._game:
            self._game, self._stamp = game, None
        if self._game is None:
            return
        try:
            if self._stamp and self._stamp == self._stamp_now():
                self._write_end(self._game.text_from(self._settled))
            else:
                write_whole(self._path, self._game.text_from(0))
        except OSError as error:
            self.trouble, self._stamp = CANNOT_RECORD(cause=disk_fault(error)), None
        else:
            self._settled = self._game.settled
            self.trouble, self._end, self._stamp = None, self._game.text_from(self._settled), self._stamp_now()

    def _write_end(self, end: bytes) -> None:
        """Writes the end of the record.

        If the disk is full, the earlier end is put back, so as to leave no half hand.
        """
        try:
            self._replace_end(end)
        except OSError:
            with suppress(OSError):
                self._replace_end(self._end)
            raise

    def _replace_end(self, end: bytes) -> None:
        with self._path.open("r+b") as file:
            file.seek(self._settled)
            file.write(end)
            file.truncate()
            flush_to_disk(file.fileno())

    def _stamp_now(self) -> tuple[int, ...] | None:
        """The file's inode, size and time, which change if somebody edits or moves it."""
        with suppress(OSError):
            status = self._path.stat()
            return status.st_ino, status.st_size, status.st_mtime_ns
        return None
