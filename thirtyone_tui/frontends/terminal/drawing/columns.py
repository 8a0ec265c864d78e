"""A table of text with column heads and one chosen row, which scrolls to keep that row in sight."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.geometry import Region

from thirtyone_tui.frontends.terminal.drawing.canvas import Align, Canvas
from thirtyone_tui.frontends.terminal.drawing.text import Text, plain
from thirtyone_tui.frontends.terminal.look import Colour

_GAP = 2


class Column(NamedTuple):
    head: str
    width: int = 0
    """With none, it takes the room that is left."""
    align: Align = "left"


class Ledger:
    """Only the rows in sight are asked for, so that thousands cost no more than ten."""

    def __init__(self) -> None:
        self.at = self._top = 0
        self.page = 1

    def move(self, by: int, rows: int) -> None:
        self.at = max(0, min(self.at + by, rows - 1))

    def draw(
        self, canvas: Canvas, area: Region, columns: Sequence[Column], rows: int, row: Callable[[int], Sequence[Text]]
    ) -> None:
        self.page = area.height - 1
        self._top = max(0, min(self._top, self.at, rows - self.page), self.at - self.page + 1)
        spare = area.width - sum(column.width + _GAP for column in columns) - 1
        x, places = area.x + _GAP, []
        for column in columns:
            places.append(Region(x, area.y, column.width or spare, area.height))
            canvas.line(places[-1], 0, column.head, "dim", align=column.align)
            x += places[-1].width + _GAP
        for y, index in enumerate(range(self._top, min(self._top + self.page, rows)), start=1):
            chosen = index == self.at
            if chosen:
                canvas.fill(Region(area.x, area.y + y, area.width, 1), "lit")
                canvas.write(area.x, area.y + y, "►", "on_lit")
            for place, column, text in zip(places, columns, row(index), strict=True):
                ink: Colour = "on_lit" if chosen else "text"
                canvas.line(place, y, plain(text) if chosen else text, ink, bold=chosen, align=column.align)
        if self._top:
            canvas.write(area.right, area.y + 1, "▲", "gold")
        if self._top + self.page < rows:
            canvas.write(area.right, area.bottom - 1, "▼", "gold")
