"""The panels that lie on the felt in the screens around the game."""

from collections.abc import Iterable, Sequence

from textual.geometry import Region, Size

from thirtyone_protocol import Card
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.cards import SMALL, draw_card
from thirtyone_tui.frontends.terminal.drawing.felt import draw_felt
from thirtyone_tui.frontends.terminal.drawing.suits import Pack
from thirtyone_tui.frontends.terminal.drawing.text import Span, Text, clip, wrap
from thirtyone_tui.frontends.terminal.look import Colour

SAMPLE = ("As", "Qh", "7d", "Kc")
"""One card of each suit, found in every deck."""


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
    wide, high = min(columns + 6, canvas.width - 2), min(rows + 4, canvas.height)
    if high <= canvas.height - 2 and wide <= canvas.width - 8:
        draw_felt(canvas, canvas.region)
    else:
        canvas.fill(canvas.region, "felt")
    inside = panel(canvas, Region((canvas.width - wide) // 2, (canvas.height - high) // 2, wide, high), title)
    margin = 1 if inside.height >= rows + 2 or inside.height > 18 else 0
    return inside.shrink((margin, 1, margin, 1))


def row_of_cards(
    canvas: Canvas, area: Region, cards: Sequence[Card | None], pack: Pack, size: Size = SMALL, on: Colour = "felt"
) -> None:
    """In the middle of the area, if they fit."""
    wide = len(cards) * (size.width + 1) - 1
    if wide <= area.width and size.height <= area.height:
        x, y = area.x + (area.width - wide) // 2, area.y + (area.height - size.height) // 2
        for place, card in enumerate(cards):
            draw_card(canvas, x + place * (size.width + 1), y, card, pack, size, on=on)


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
