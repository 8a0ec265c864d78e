"""A program in a real 80x24 pseudo-terminal, timed as its user would see it."""

import codecs
import os
import select
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Self

import pyte

GUARD_SECONDS = 0.7  # outlasts the app's guards against slips of the finger, and a card's flight
_PATIENCE_SECONDS = 30
_FRAME_GAP_SECONDS = 0.002


class Terminal:
    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        import termios  # Windows has none, and its tests import this file

        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.Stream(self._screen)
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        self._ours, theirs = os.openpty()
        termios.tcsetwinsize(theirs, (24, 80))
        settings = {**environment, "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
        self.launched = time.perf_counter()
        self._process = subprocess.Popen(command, env=settings, preexec_fn=lambda: os.login_tty(theirs))
        self.pid = self._process.pid
        os.close(theirs)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()
        os.close(self._ours)

    @property
    def text(self) -> str:
        return "\n".join(self._screen.display)

    def press(self, keys: str) -> float:
        """Returns when."""
        pressed = time.perf_counter()
        os.write(self._ours, keys.encode())
        return pressed

    def until(self, shows: Callable[[str], bool]) -> float:
        """When the last byte of the first such screen arrived. Parsing it comes after, and is not counted."""
        deadline = time.perf_counter() + _PATIENCE_SECONDS
        while (arrived := self._frame(deadline - time.perf_counter())) is not None:
            if shows(self.text):
                return arrived
        raise TimeoutError(f"The screen shows:\n{self.text}")

    def skip_to(self, text: str) -> None:
        """Reads until the text has been drawn, without the cost of keeping `text` up to date."""
        data = b""
        while text.encode() not in data:
            if not select.select([self._ours], [], [], _PATIENCE_SECONDS)[0]:
                raise TimeoutError(f"{text!r} was not drawn.")
            data = data[-len(text.encode()) :] + os.read(self._ours, 1 << 16)

    def watch(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        while self._frame(deadline - time.perf_counter()) is not None:
            pass

    def _frame(self, patience: float) -> float | None:
        data, arrived = b"", None
        while patience > 0 and select.select([self._ours], [], [], patience)[0]:
            now, patience = time.perf_counter(), _FRAME_GAP_SECONDS
            try:
                data, arrived = data + os.read(self._ours, 1 << 16), now
            except OSError:  # the program has ended, perhaps just after its last frame
                if data:
                    break
                raise
        self._stream.feed(self._decode(data))
        return arrived
