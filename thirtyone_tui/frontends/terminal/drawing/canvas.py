"""A grid of terminal cells to draw on. Whatever falls outside it is dropped."""

from itertools import groupby
from typing import Literal, TypeAlias

from rich.segment import Segment
from textual.geometry import Region

from thirtyone_tui.frontends.terminal.appearance import Appearance, Colour
from thirtyone_tui.frontends.terminal.drawing.text import Span, Text, cells, clip, spans, width

Align: TypeAlias = Literal["left", "centre", "right"]
Row: TypeAlias = tuple[list[str], list[Colour], list[Colour], list[bool]]
"""Each cell's character, ink, paper and boldness."""

SINGLE, DOUBLE = "┌─┐│└┘", "╔═╗║╚╝"


class Canvas:
    def __init__(self, width: int, height: int, appearance: Appearance, paper: Colour = "page") -> None:
        self.width, self.height, self.appearance = width, height, appearance
        self.rows: list[Row] = [
            ([" "] * width, ["text"] * width, [paper] * width, [False] * width) for _ in range(height)
        ]

    @property
    def region(self) -> Region:
        return Region(0, 0, self.width, self.height)

    def paste(self, x: int, y: int, other: "Canvas") -> None:
        """Lays a finished picture over this one, which is far quicker than drawing it again."""
        start, end = max(x, 0), min(x + other.width, self.width)
        for row in range(max(y, 0), min(y + other.height, self.height)) if start < end else ():
            chars, inks, papers, bolds = self.rows[row]
            new, part = other.rows[row - y], slice(start - x, end - x)
            _make_room(chars, start, end)
            chars[start:end], inks[start:end] = new[0][part], new[1][part]
            papers[start:end], bolds[start:end] = new[2][part], new[3][part]

    def write(
        self, x: int, y: int, text: Text, ink: Colour = "text", paper: Colour | None = None, bold: bool = False
    ) -> int:
        """Writes text, and returns the column after it. Without a paper, the text lies on whatever is there."""
        for span in spans(text):
            run = cells(span.text)
            self._put(x, y, run, span.ink or ink, span.paper or paper, span.bold or bold)
            x += len(run)
        return x

    def line(
        self,
        area: Region,
        row: int,
        text: Text,
        ink: Colour = "text",
        paper: Colour | None = None,
        bold: bool = False,
        align: Align = "centre",
    ) -> None:
        """Writes on one row of an area, cutting the text to fit."""
        text = clip(text, area.width)
        spare = area.width - width(text)
        indent = {"left": 0, "centre": spare // 2, "right": spare}[align]
        self.write(area.x + indent, area.y + row, text, ink, paper, bold)

    def fill(self, area: Region, paper: Colour | None, char: str = " ", ink: Colour = "text") -> None:
        run = (char,) * area.width
        for y in area.line_range:
            self._put(area.x, y, run, ink, paper, False)

    def slab(self, area: Region, colour: Colour) -> None:
        """Draws a block of colour whose top and bottom rows are half filled, where the appearance allows."""
        x, y, wide, high = area
        self.fill(Region(x, y + 1, wide, high - 2), colour)
        if self.appearance.solid:
            self.fill(Region(x, y, wide, 1), None, "▄", colour)
            self.fill(Region(x, y + high - 1, wide, 1), None, "▀", colour)

    def box(
        self, area: Region, ink: Colour = "dim", paper: Colour | None = None, lines: str = SINGLE, title: Text = ""
    ) -> Region:
        """Draws a border and returns what is inside it."""
        x, y, wide, high = area
        top_left, across, top_right, side, bottom_left, bottom_right = list(lines)
        self.write(x, y, top_left + across * (wide - 2) + top_right, ink, paper)
        self.write(x, y + high - 1, bottom_left + across * (wide - 2) + bottom_right, ink, paper)
        for column in (x, x + wide - 1):
            self.fill(Region(column, y + 1, 1, high - 2), paper, side, ink)
        if title:
            self.write(x + 2, y, [Span(" "), *clip(title, wide - 6), Span(" ")], "text", paper, bold=True)
        return Region(x + 1, y + 1, wide - 2, high - 2)

    def segments(self, y: int) -> list[Segment]:
        chars, inks, papers, bolds = self.rows[y]
        found, x = [], 0
        for pen, run in groupby(zip(inks, papers, bolds, strict=True)):
            end = x + len(list(run))
            found.append(Segment("".join(chars[x:end]), self.appearance.style(*pen)))
            x = end
        return found

    def _put(self, x: int, y: int, run: tuple[str, ...], ink: Colour, paper: Colour | None, bold: bool) -> None:
        start, end = max(x, 0), min(x + len(run), self.width)
        if start >= end or not 0 <= y < self.height:
            return
        chars, inks, papers, bolds = self.rows[y]
        _make_room(chars, start, end)
        chars[start:end] = run[start - x : end - x]
        if not chars[start]:
            chars[start] = " "
        if end - x < len(run) and not run[end - x]:
            chars[end - 1] = " "
        count = end - start
        inks[start:end] = [ink] * count
        bolds[start:end] = [bold] * count
        if paper:
            papers[start:end] = [paper] * count


def _make_room(chars: list[str], start: int, end: int) -> None:
    """Blanks half of a wide character left at either end, where it would shift the rest of the row."""
    if not chars[start]:
        chars[start - 1] = " "
    if end < len(chars) and not chars[end]:
        chars[end] = " "
