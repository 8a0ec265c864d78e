"""Lines from standard input: typed at a terminal, or piped."""

import asyncio
import codecs
import io
import os
import re
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from wcwidth import width

_LONGEST = 1000
_ERASE, _ERASE_WORD, _ERASE_LINE, _END, _CTRL_C = ("\x7f", "\b"), "\x17", "\x15", ("\x04", "\x1a"), "\x03"
_ESCAPE_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)")
_BOM = "\ufeff"


class Line(NamedTuple):
    text: str | None
    """None at the end of input."""
    began: float
    """When its first character was typed."""


def has_terminal() -> bool:
    """Windows takes NUL for one too, but opens only a console as something other than a file."""
    is_nul = sys.platform == "win32" and isinstance(getattr(sys.stdin.buffer, "raw", None), io.FileIO)
    return sys.stdin.isatty() and not is_nul


class LineInput:
    """A terminal's line is edited here, since the system would not say when it began or what is in it so far."""

    def __init__(self, echo: Callable[[str], None], arrived: Callable[[], None], *, is_live: bool) -> None:
        self.is_live = is_live
        """Somebody is typing. From a pipe, lines wait for their questions instead."""
        self.lines: deque[Line] = deque()
        self.echoes, self.is_secret = is_live, False
        self._echo, self._arrived = echo, arrived
        self._typed, self._began, self._last = "", 0.0, ""
        self._wanted = threading.Event()

    @property
    def unfinished(self) -> str:
        """What has been typed, as far as it is on the screen."""
        return self._as_shown(self._typed) if self.echoes else ""

    def want_more(self) -> None:
        """A pipe is read no further ahead than this, since it may never end."""
        self._wanted.set()

    def feed(self, characters: str) -> None:
        """An empty string is the end of input."""
        for character in _ESCAPE_SEQUENCE.sub("", characters):
            if character != "\n" or self._last != "\r":
                self._edit(character)
            self._last = character
        if not characters:
            if self._typed and not self.is_live:
                self._edit("\n")
            self.put(None)
        self._arrived()  # even without a whole line, so that more is asked for

    def put(self, text: str | None) -> None:
        self.lines.append(Line(text, self._began if self._typed else time.monotonic()))
        self._typed = ""
        self._arrived()

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Feeds itself from standard input."""
        loop = asyncio.get_running_loop()

        def read_all() -> None:
            with suppress(RuntimeError):  # the loop has closed
                for characters in _console_keys() if self.is_live and sys.platform == "win32" else _decoded_input():
                    self._wanted.clear()
                    loop.call_soon_threadsafe(self.feed, characters)
                    if not self.is_live:
                        self._wanted.wait()
                loop.call_soon_threadsafe(self.feed, "")

        with self._key_by_key():
            threading.Thread(target=read_all, name="input", daemon=True).start()
            yield

    @contextmanager
    def _key_by_key(self) -> Iterator[None]:
        if sys.platform == "win32" or not self.is_live:
            yield
            return
        import termios

        before, ours = termios.tcgetattr(0), termios.tcgetattr(0)
        self.echoes = bool(before[3] & termios.ECHO)  # a shell in an editor shows the typing itself
        ours[3] &= ~(termios.ECHO | termios.ICANON)
        ours[6][termios.VMIN], ours[6][termios.VTIME] = 1, 0

        def use(mode: list[Any]) -> None:
            with suppress(termios.error):  # the terminal has been closed
                termios.tcsetattr(0, termios.TCSANOW, mode)

        loop = asyncio.get_running_loop()
        use(ours)
        loop.add_signal_handler(signal.SIGCONT, use, ours)
        try:
            yield
        finally:
            loop.remove_signal_handler(signal.SIGCONT)
            use(before)

    def _edit(self, character: str) -> None:
        if character in "\r\n":
            self._show("\n")
            self.put(self._typed)
        elif character in _ERASE:
            self._keep(self._typed[:-1])
        elif character == _ERASE_WORD:
            self._keep(self._typed[: self._typed.rstrip().rfind(" ") + 1])
        elif character == _ERASE_LINE:
            self._keep("")
        elif character in _END and not self._typed:
            self.put(None)
        elif character == _CTRL_C and self.is_live:  # Windows hands it over as a key
            signal.raise_signal(signal.SIGINT)
        elif (character >= " " or character == "\t") and character != _BOM and len(self._typed) < _LONGEST:
            self._began = self._began if self._typed else time.monotonic()
            self._typed += (shown := " " if character == "\t" else character)
            self._show(self._as_shown(shown))

    def _keep(self, start: str) -> None:
        self._show("\b \b" * (width(self._as_shown(self._typed)) - width(self._as_shown(start))))
        self._typed = start

    def _as_shown(self, typed: str) -> str:
        return "*" * len(typed) if self.is_secret else typed

    def _show(self, text: str) -> None:
        if self.echoes:
            self._echo(text)


def _decoded_input() -> Iterator[str]:
    """Not through `sys.stdin`, whose lock a blocked thread would hold as Python exits."""
    decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("replace")
    with suppress(OSError):
        while data := os.read(sys.stdin.fileno(), 4096):
            if characters := decoder.decode(data):
                yield characters


def _console_keys() -> Iterator[str]:
    if sys.platform == "win32":
        import msvcrt

        while True:
            key = msvcrt.getwch()
            # An arrow or a function key comes as two, and the first is also the letter à.
            if key == "\0" or (key == "\xe0" and msvcrt.kbhit()):
                msvcrt.getwch()
            else:
                yield key
    yield from ()
