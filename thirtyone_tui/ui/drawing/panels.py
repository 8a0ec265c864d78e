"""The panels that lie on the felt in the screens around the game."""

from collections.abc import Iterable

from textual.geometry import Region

from thirtyone_tui.ui.drawing.canvas import Canvas
from thirtyone_tui.ui.drawing.text import Span, Text, clip, wrap
from thirtyone_tui.ui.look import Colour


def panel(canvas: Canvas, area: Region, title: str = "") -> Region:
    """Returns the room inside it."""
    if _is_soft(canvas):
        canvas.slab(area, paper(canvas))
    else:
        canvas.fill(area, paper(canvas))
        canvas.box(area, "dim")
    if title:
        tab = [Span(" "), *clip(title, area.width - 6), Span(" ")]
        canvas.write(area.x + 1, area.y, tab, "gold", paper(canvas), bold=True)
    return area.shrink((1, 2, 1, 2))


def paper(canvas: Canvas) -> Colour:
    return "shade" if canvas.look.theme == "dark" else "panel"


def _is_soft(canvas: Canvas) -> bool:
    return canvas.look.solid and canvas.look.theme != "contrast"


def sheet(canvas: Canvas, columns: int, rows: int, title: str = "") -> Region:
    """A panel in the middle of the felt, with this much room inside it or as much as there is."""
    canvas.fill(canvas.region, "felt")
    wide, high = min(columns + 6, canvas.width - 2), min(rows + 4, canvas.height)
    inside = panel(canvas, Region((canvas.width - wide) // 2, (canvas.height - high) // 2, wide, high), title)
    margin = 1 if inside.height >= rows + 2 or inside.height > 18 else 0
    return inside.shrink((margin, 1, margin, 1))


def paragraph(canvas: Canvas, area: Region, text: Text, ink: Colour = "text") -> Region:
    """Writes at the top of the area, and returns what is left of it."""
    lines = wrap(text, area.width, area.height) if area.height > 0 else []
    for row, line in enumerate(lines):
        canvas.line(area, row, line, ink, align="left")
    return below(area, len(lines))


def wrapped(paragraphs: Iterable[Text], columns: int) -> list[list[Span]]:
    return [line for text in paragraphs for line in wrap(text, columns) or [[]]]


def below(area: Region, rows: int) -> Region:
    return Region(area.x, area.y + rows, area.width, max(area.height - rows, 0))
