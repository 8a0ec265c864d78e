"""Makes lines fit for a screen reader, which speaks a terminal's new text as one stream."""

import os
import re
from math import ceil

from wcwidth import width

from thirtyone_protocol.text import strip_controls
from thirtyone_tui.i18n import _

_HALF = re.compile(r"(\d+)½")
_STOPPED = re.compile(r"[.?!:…]['\"’“”»)]*$")
_TO_BE_COPIED = re.compile(r"([/\\]\S*|\d[.:]\d+[.:]\S+|--\S+( \S+)?|\]:\d+)$")
"""A line's end that is a path, an address or a flag."""


def speakable(line: str) -> str:
    """A line with a full stop, or a voice runs it into the next; and without ½, which makes 30½ "301 2"."""
    line = _HALF.sub(lambda found: _("{points}.5", points=found[1]), strip_controls(line)).rstrip()
    if not line or _STOPPED.search(line):
        return line
    return f"{line} ." if _TO_BE_COPIED.search(line) else f"{line}."


def window_size() -> os.terminal_size | None:
    """The terminal's size. None where the output goes to no terminal, or to one that has no size."""
    try:
        size = os.get_terminal_size(1)
    except OSError:
        return None
    return size if size.lines and size.columns else None


def rows(line: str, columns: int) -> int:
    """How many rows of a terminal the line takes."""
    return ceil(width(line) / columns)
