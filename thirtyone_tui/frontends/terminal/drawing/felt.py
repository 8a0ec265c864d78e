"""The table itself: green cloth inside a rail, with round corners."""

from functools import lru_cache
from itertools import groupby
from math import sqrt

from textual.geometry import Region, Size

from thirtyone_tui.frontends.terminal.appearance import Appearance, Colour
from thirtyone_tui.frontends.terminal.drawing.canvas import DOUBLE, SINGLE, Canvas


def draw_felt(canvas: Canvas, area: Region, rail: Colour = "rail", radius: int = 4) -> None:
    """Draws the cloth and its rail. The radius of a corner is in pixels: a column, or half a row."""
    canvas.paste(area.x, area.y, _felt(area.size, canvas.appearance, rail, radius))


@lru_cache(maxsize=3)
def _felt(size: Size, appearance: Appearance, rail: Colour, radius: int) -> Canvas:
    canvas = Canvas(*size, appearance)
    if not appearance.solid:
        canvas.fill(canvas.region, "felt")
        canvas.box(canvas.region, rail, lines=SINGLE if rail == "rail" else DOUBLE)
        return canvas
    thickness = 1 if radius < 8 else 2
    pixels = [_pixel_row(size, y, radius, thickness, rail) for y in range(size.height * 2)]
    for y in range(size.height):
        x = 0
        for (top, bottom), run in groupby(zip(pixels[2 * y], pixels[2 * y + 1], strict=True)):
            count = len(list(run))
            # The cloth is always the paper, so that words written on the edge are written on cloth.
            block, ink, paper = ("▄", bottom, top) if top == "felt" else ("▀", top, bottom)
            x = canvas.write(x, y, (" " if top == bottom else block) * count, ink, paper)
    return canvas


def _pixel_row(size: Size, y: int, radius: int, thickness: int, rail: Colour) -> list[Colour]:
    depth = min(y, size.height * 2 - 1 - y)
    outer = _indent(depth, radius)
    inner = thickness + _indent(depth - thickness, radius - thickness) if depth >= thickness else size.width // 2
    inner = max(inner, _indent(depth - 1, radius) + 1 if 0 < depth <= radius else 0)  # no gap between steps
    page: list[Colour] = ["page"]
    cloth: list[Colour] = ["felt" if depth >= thickness else rail]
    edge = page * outer + [rail] * (inner - outer)
    return edge + cloth * (size.width - 2 * len(edge)) + edge[::-1]


def _indent(depth: int, radius: int) -> int:
    """How far a round corner cuts into the row at this depth."""
    return round(radius - sqrt(radius**2 - (radius - depth - 0.5) ** 2)) if depth < radius else 0
