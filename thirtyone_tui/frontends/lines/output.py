"""Writes lines so that a screen reader speaks them well: not while a line is being typed, and a window at a time."""

import asyncio
import os
import re
import time
from collections.abc import Callable, Iterable
from math import ceil

from wcwidth import width

from thirtyone_protocol.text import strip_controls
from thirtyone_tui.frontends.lines.line_input import LineInput, window_size
from thirtyone_tui.i18n import _

_TYPING_PAUSE_SECONDS = 4.0
_BURST_SECONDS = 0.1
"""Lines that are written within this time reach a screen reader together."""
_GATHER_SECONDS = 0.04
"""Orca reads new text off the screen a moment later, and gets the wrong lines if more has scrolled them by then."""
_SPARE_ROWS = 3
"""The rows that are kept for the line that was typed, the request for Enter, and the cursor."""
_HALF = re.compile(r"(\d+)½")
_STOPPED = re.compile(r"[.?!:…]['\"’“”»)]*$")
_TO_BE_COPIED = re.compile(r"([/\\]\S*|\d[.:]\d+[.:]\S+|--\S+( \S+)?|\]:\d+)$")
"""A line's end that is a path, an address or a flag."""


class Output:
    def __init__(self, write: Callable[[str], None], typed: LineInput, typing_paused: Callable[[], None]) -> None:
        self._write, self._input, self._typing_paused = write, typed, typing_paused
        self._pause: asyncio.TimerHandle | None = None
        self._held: list[str] = []
        """What came while a line was being typed. Each key would have cut it off."""
        self.next_page: list[str] = []
        """What would have scrolled the lines before it off the window, where they are not spoken."""
        self._burst_began, self._rows_left = 0.0, 0
        self._gathered: list[str] = []
        """What is about to be written, in one piece."""

    @property
    def is_holding(self) -> bool:
        return self._pause is not None

    def say(self, lines: Iterable[str]) -> None:
        self._held += filter(None, map(speakable, lines))
        if self._held and not self.is_holding:
            fitting, self._held = self._fitting(self._held), []
            is_due, self._gathered = bool(self._gathered), self._gathered + fitting
            if self._window() is None:
                self.flush()
            elif not is_due:
                asyncio.get_running_loop().call_later(_GATHER_SECONDS, self.flush)

    def flush(self) -> None:
        lines, self._gathered = self._gathered, []
        if lines:
            self._input.leave_row()
            self._write("".join(f"{line}\n" for line in lines))

    def follow_typing(self) -> None:
        """Holds lines back while one is being typed, and writes them afterwards. Call it after each key."""
        if self._pause:
            self._pause.cancel()
        self._pause, self._burst_began = None, 0.0
        if self._input.is_unfinished:
            self._pause = asyncio.get_running_loop().call_later(_TYPING_PAUSE_SECONDS, self._stop_holding)
        self.say(())

    def turn_page(self) -> None:
        lines, self.next_page, self._burst_began = self.next_page, [], 0.0
        self.say(lines)

    def is_mid_burst(self) -> bool:
        return time.monotonic() < self._burst_began + _BURST_SECONDS

    def _stop_holding(self) -> None:
        self._pause = None
        self.say(())
        self._typing_paused()

    def _window(self) -> os.terminal_size | None:
        return window_size() if self._input.is_live else None

    def _fitting(self, lines: list[str]) -> list[str]:
        """The lines that still fit in the window. The others are added to the next page."""
        window = self._window()
        if window is None:
            return lines
        is_first = not self.is_mid_burst()
        if is_first:
            self._burst_began, self._rows_left = time.monotonic(), window.lines - _SPARE_ROWS
        elif self._rows_left < 0:
            self.next_page += lines
            return []
        for count, line in enumerate(lines):
            self._rows_left -= rows(line, window.columns)
            if self._rows_left < 0 and (count or not is_first):
                self.next_page += lines[count:]
                return [*lines[:count], _("Press Enter to hear the rest.")]
        self._rows_left = max(self._rows_left, 0)
        return lines


def speakable(line: str) -> str:
    """A line with a full stop, or a voice runs it into the next; and without ½, which makes 30½ "301 2"."""
    line = _HALF.sub(lambda found: _("{points}.5", points=found[1]), strip_controls(line)).rstrip()
    if not line or _STOPPED.search(line):
        return line
    return f"{line} ." if _TO_BE_COPIED.search(line) else f"{line}."


def rows(line: str, columns: int) -> int:
    """How many rows of a terminal the line takes."""
    return ceil(width(line) / columns)
