"""One line of text being typed."""

import unicodedata

from rich.cells import split_graphemes
from textual.events import Key
from textual.geometry import Region

from thirtyone_protocol.text import strip_controls
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.text import Span, width


class Field:
    """Textual's `Input` misses what is typed before it has the focus, and prints pasted escape codes."""

    def __init__(self, limit: int, text: str = "", *, secret: bool = False) -> None:
        self._limit, self._secret = limit, secret
        self._before, self._after = "", ""
        self.insert(text)

    @property
    def text(self) -> str:
        return self._before + self._after

    def clear(self) -> None:
        self._before = self._after = ""

    def insert(self, text: str) -> None:
        self._before += strip_controls(text)[: self._limit - len(self.text)]

    def press(self, event: Key) -> bool:
        """Says whether the key was one for editing."""
        before, after = self._before, self._after
        previous, following = "".join(_letters(before)[-1:]), "".join(_letters(after)[:1])
        edits = {
            "backspace": (before.removesuffix(previous), after),
            "delete": (before, after.removeprefix(following)),
            "left": (before.removesuffix(previous), previous + after),
            "right": (before + following, after.removeprefix(following)),
            "home": ("", before + after),
            "end": (before + after, ""),
            "ctrl+u": ("", after),
            "ctrl+w": ("".join(before.rstrip().rpartition(" ")[:2]), after),
        }
        if event.key in edits:
            self._before, self._after = edits[event.key]
        elif event.character and unicodedata.category(event.character[0]) != "Cc":
            self.insert(event.character)
        else:
            return False
        return True

    def draw(self, canvas: Canvas, area: Region, placeholder: str = "") -> None:
        """On the area's first row, scrolled to keep the cursor in sight."""
        before, after = (["•"] * len(part) if self._secret else _letters(part) for part in (self._before, self._after))
        cursor, *rest = after or [" "]
        while before and width("".join(before) + cursor) > area.width - 2:
            del before[0]
        if not (self._after or canvas.look.colour):
            cursor = "_"
        line = [Span("".join(before), bold=True), Span(cursor, "on_lit", "lit"), Span("".join(rest), bold=True)]
        canvas.line(area, 0, line if self.text else [*line, Span(placeholder, "dim")], align="left")


def _letters(text: str) -> list[str]:
    """An accented letter or a joined emoji is one."""
    return [text[start:end] for start, end, _ in split_graphemes(text)[0]]
