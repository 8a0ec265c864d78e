"""The panels that lie on the felt in the screens around the game."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from thirtyone_protocol import Card
from thirtyone_tui.frontends.terminal.appearance import Colour
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.cards import SMALL, draw_card
from thirtyone_tui.frontends.terminal.drawing.text import Span, Text, clip, wrap

SAMPLE = ("As", "Qh", "7d", "Kc")
"""One card of each suit, found in every deck."""


def panel(canvas: Canvas, area: Region, title: str = "") -> Region:
    """Draws a panel, and returns the room inside it."""
    if canvas.appearance.outlined_panels:
        canvas.fill(area, "sheet")
        canvas.box(area, "dim")
    else:
        canvas.slab(area, "sheet")
    if title:
        tab = [Span(" "), *clip(title, area.width - 6), Span(" ")]
        canvas.write(area.x + 1, area.y, tab, "gold", "sheet", bold=True)
    return area.shrink((1, 2, 1, 2))


def row_of_cards(
    canvas: Canvas,
    area: Region,
    cards: Sequence[Card | None],
    faces: CardFaces,
    size: Size = SMALL,
    on: Colour = "felt",
) -> None:
    """Draws cards in the middle of the area, if they fit."""
    wide = len(cards) * (size.width + 1) - 1
    if wide <= area.width and size.height <= area.height:
        x, y = area.x + (area.width - wide) // 2, area.y + (area.height - size.height) // 2
        for place, card in enumerate(cards):
            draw_card(canvas, x + place * (size.width + 1), y, card, faces, size, on=on)


def paragraph(canvas: Canvas, area: Region, text: Text, ink: Colour = "text") -> Region:
    """Writes at the top of the area, and returns what is left of it."""
    lines = wrap(text, area.width, area.height) if area.height > 0 else []
    for row, line in enumerate(lines):
        canvas.line(area, row, line, ink, align="left")
    return below(area, len(lines))


def below(area: Region, rows: int) -> Region:
    return Region(area.x, area.y + rows, area.width, max(area.height - rows, 0))
