"""Lines from standard input: typed at a terminal, or piped."""

import asyncio
import codecs
import io
import os
import re
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from thirtyone_tui.frontends.lines.line_editor import LONGEST_LINE, LineEditor, Typing, redrawn, row_at_cursor

_LINE_END = re.compile("\r\n?|\n")
_BOM = "\ufeff"


class TypedLine(NamedTuple):
    text: str | None
    """The line's text, or None at the end of input."""
    began: float
    """When the line's first character was typed."""


def has_terminal() -> bool:
    """Whether standard input is a terminal. Windows takes NUL for one too, but opens only a console as a non-file."""
    is_nul = sys.platform == "win32" and isinstance(getattr(sys.stdin.buffer, "raw", None), io.FileIO)
    return sys.stdin.isatty() and not is_nul


def window_size() -> os.terminal_size | None:
    """The terminal's size. None where the output goes to no terminal, or to one that has no size."""
    try:
        size = os.get_terminal_size(1)
    except OSError:
        return None
    return size if size.lines and size.columns else None


class LineInput:
    """The typed lines. They are edited here, since the system would not say when one began or what is in it so far."""

    def __init__(self, echo: Callable[[str], None], changed: Callable[[], None], *, is_live: bool) -> None:
        """`changed` is called after each key, and whenever something has come from a pipe."""
        self.is_live = is_live
        """Somebody is typing. From a pipe, lines wait for their questions instead."""
        self.lines: deque[TypedLine] = deque()
        self.is_secret = False
        self._echo, self._echoes, self._changed = echo, is_live, changed
        self._editor, self._shown, self._began = LineEditor(), Typing(), 0.0
        self._row = 0
        """The row of a long line that is shown."""
        self._piped = self._last = ""
        self._wanted = threading.Event()

    @property
    def is_unfinished(self) -> bool:
        """Whether a line has been begun at the terminal."""
        return bool(self._editor.typing.text)

    def leave_row(self) -> None:
        """Makes room for output. An unfinished line is written again at the next key, and so is spoken only then."""
        if self._shown.text:
            self._shown = Typing()
            self._echo("\n")

    def want_more(self) -> None:
        """Asks for more from a pipe, which is read no further ahead than this, since it may never end."""
        self._wanted.set()

    def press(self, key: str) -> None:
        """Takes a key: one character, or prompt_toolkit's name for a key."""
        last, self._last = self._last, key
        if not self.is_unfinished:
            self._began = time.monotonic()
        if key == "c-j" and last == "c-m":
            return
        if key in ("c-m", "c-j"):
            self._show_typing()
            if self._echoes:
                self._echo("\n")
            self.put(self._editor.take(is_secret=self.is_secret), self._began)
        elif key in ("c-d", "c-z") and not self.is_unfinished:
            self.put(None)
        else:
            self._editor.press(" " if key == "c-i" else key)
            self._show_typing()
            self._changed()

    def feed(self, characters: str) -> None:
        """Takes what has come from a pipe. An empty string is the end of input."""
        rest = characters.removeprefix("\n") if self._last == "\r" else characters
        self._last = characters[-1:]
        *whole, unfinished = _LINE_END.split(self._piped + rest.replace(_BOM, ""))
        self._piped = unfinished[:LONGEST_LINE]
        for text in whole if characters else filter(None, [unfinished]):
            self.put(text[:LONGEST_LINE])
        if not characters:
            self.put(None)
        self._changed()  # even without a whole line, so that more is asked for

    def put(self, text: str | None, began: float | None = None) -> None:
        """Adds a line, in place of any that is being typed."""
        self.lines.append(TypedLine(text, began or time.monotonic()))
        self._editor.typing = self._shown = Typing()
        self._changed()

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Feeds itself from standard input."""
        if not self.is_live:
            threading.Thread(target=self._read_pipe, args=[asyncio.get_running_loop()], daemon=True).start()
            yield
            return
        from thirtyone_tui.frontends.lines import keyboard  # it takes a tenth of a second to import

        self._echoes = keyboard.echoes_typing()
        with keyboard.reading_keys(self.press, lambda: self.put(None)):
            yield

    def _read_pipe(self, loop: asyncio.AbstractEventLoop) -> None:
        with suppress(RuntimeError):  # the loop has closed
            for characters in _decoded_input():
                self._wanted.clear()
                loop.call_soon_threadsafe(self.feed, characters)
                self._wanted.wait()
            loop.call_soon_threadsafe(self.feed, "")

    def _show_typing(self) -> None:
        if not self._echoes:
            return
        typing, window = self._editor.typing, window_size()
        if self.is_secret:
            typing = Typing(*("*" * len(part) for part in typing))
        row, typing = row_at_cursor(typing, window.columns) if window else (0, typing)
        if row != self._row:
            self.leave_row()
        self._echo(redrawn(self._shown, typing))
        self._row, self._shown = row, typing


def _decoded_input() -> Iterator[str]:
    """Standard input as text. It avoids `sys.stdin`, whose lock a blocked thread would hold as Python exits."""
    decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("replace")
    with suppress(OSError):
        while data := os.read(sys.stdin.fileno(), 4096):
            if characters := decoder.decode(data):
                yield characters
