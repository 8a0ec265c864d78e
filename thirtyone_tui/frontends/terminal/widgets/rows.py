"""A list to move through with the arrow keys, whose rows can be picked or stepped through values."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from textual.geometry import Region

from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.text import Span, width
from thirtyone_tui.frontends.terminal.look import Colour

Value = TypeVar("Value")


class Row(NamedTuple):
    label: str
    about: str = ""
    """A sentence for the prompt box."""
    pick: Callable[[], object] | None = None
    value: str = ""
    step: Callable[[int], object] | None = None
    """Called with -1 for the value before, or 1 for the next."""
    marked: bool = False
    key: str = ""
    """What tells this row from the others, if its label can change."""
    verb: str = "Choose"
    """What Enter does."""


def dial(label: str, about: str, value: Value, labels: Mapping[Value, str], choose: Callable[[Value], object]) -> Row:
    """A row that goes round a few values."""
    values = list(labels)

    def step(by: int) -> None:
        choose(values[(values.index(value) + by) % len(values)])

    return Row(label, about, value=labels[value], step=step)


def switch(label: str, about: str, on: bool, choose: Callable[[bool], object]) -> Row:
    return dial(label, about, on, {False: "off", True: "on"}, choose)


class Cursor:
    """Stays on its row while others come and go."""

    def __init__(self, index: int = 0) -> None:
        self._index, self.key, self._top = index, "", 0

    def index(self, rows: Sequence[Row]) -> int:
        keys = [row.key or row.label for row in rows]
        self._index = keys.index(self.key) if self.key in keys else min(self._index, len(rows) - 1)
        self.key = keys[self._index]
        return self._index

    def row(self, rows: Sequence[Row]) -> Row:
        return rows[self.index(rows)]

    def move(self, rows: Sequence[Row], by: int) -> None:
        self._index, self.key = (self.index(rows) + by) % len(rows), ""
        self.index(rows)

    def draw(self, canvas: Canvas, area: Region, rows: Sequence[Row], *, shown: bool = True, spacing: int = 1) -> None:
        """Scrolls to keep its row in the area, with an arrow on the side where there are more."""
        at, room = self.index(rows), (area.height + spacing - 1) // spacing
        self._top = max(0, min(self._top, at, len(rows) - room), at - room + 1)
        labels, values = max(width(row.label) for row in rows) + 3, max(width(row.value) for row in rows) + 4
        column = min(labels + 1, max(area.width - values, area.width // 2))
        for place, row in enumerate(rows[self._top : self._top + room]):
            line = Region(area.x, area.y + place * spacing, area.width, 1)
            _draw_row(canvas, line, row, column, chosen=shown and self._top + place == at)
        if self._top:
            canvas.write(area.right, area.y, "▲", "gold")
        if self._top + room < len(rows):
            canvas.write(area.right, area.bottom - 1, "▼", "gold")


def _draw_row(canvas: Canvas, line: Region, row: Row, column: int, *, chosen: bool) -> None:
    ink: Colour = "on_lit" if chosen else "gold" if row.marked else "text"
    if chosen:
        canvas.fill(line.grow((0, 0, 0, 1)), "lit")
    left, right = line.split_vertical(column if row.value else line.width)
    canvas.line(left, 0, f"{'►' if chosen else ' '} {row.label}", ink, bold=chosen, align="left")
    if row.value:
        value = row.value + " *" * row.marked
        text = [Span(f"◄ {value} ►" if chosen and row.step else f"  {value}")]
        canvas.line(right, 0, text, ink, bold=True, align="left")
