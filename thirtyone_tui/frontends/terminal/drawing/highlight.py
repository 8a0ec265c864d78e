"""A turning point of the game, shown large for a moment: a knock, a 31, an attack, going out or winning."""

from random import Random

from textual.geometry import Region

from thirtyone_tui.frontends.terminal.appearance import Colour
from thirtyone_tui.frontends.terminal.drawing.canvas import DOUBLE, Canvas
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.cards import MEDIUM, SMALL
from thirtyone_tui.frontends.terminal.drawing.panels import row_of_cards
from thirtyone_tui.frontends.terminal.drawing.pixels import HIGHLIGHTS, doubled, draw_pixels
from thirtyone_tui.frontends.terminal.drawing.text import width, wrap
from thirtyone_tui.presenter.core.scene import Highlight

HIGHLIGHT_SECONDS = 1.4

_INK_AND_PAPER: dict[str, tuple[Colour, Colour]] = {
    "knock": ("on_siren", "siren"),
    "thirty_one": ("gold", "felt"),
    "three_aces": ("on_siren", "siren"),
    "attack": ("undead", "grave"),
    "out": ("alarm", "bar"),
    "win": ("gold", "felt"),
}
_CONFETTI: tuple[Colour, ...] = ("gold", "good", "alarm", "text", "weave")
_STRIP_ROWS = 5
_GAP = 4


def draw_highlight(canvas: Canvas, highlight: Highlight, faces: CardFaces, progress: float) -> None:
    """Draws a highlight over the whole canvas. A knock covers only the seats at the top, since play goes on."""
    ink, paper = _INK_AND_PAPER[highlight.kind]
    is_knock = highlight.kind == "knock"
    area = Region(0, 0, canvas.width, _STRIP_ROWS if is_knock else canvas.height)
    canvas.fill(area, paper)
    if not canvas.appearance.solid:
        canvas.box(area, ink, lines=DOUBLE)
    elif highlight.kind in ("thirty_one", "win"):
        _draw_confetti(canvas, area, progress)
    picture = () if canvas.appearance.ascii_only else HIGHLIGHTS[highlight.kind]
    if is_knock:
        _draw_knock(canvas, area, picture, highlight.title, progress)
        return
    picture = doubled(picture) if area.height >= 15 else picture
    card = MEDIUM if area.width >= 100 and area.height >= 15 else SMALL
    lines = wrap(highlight.title, area.width - 8)
    picture_width, cards_width = len(picture[0]) + _GAP if picture else 0, len(highlight.cards) * (card.width + 1)
    high = max(len(picture) // 2, card.height if highlight.cards else 0)
    left = (area.width - picture_width - (cards_width or -_GAP)) // 2
    top = (area.height - high - 1 - len(lines)) // 2
    if picture:
        draw_pixels(canvas, left, top + (high - len(picture) // 2) // 2, picture, ink)
    row_of_cards(canvas, Region(left + picture_width, top, cards_width, high), highlight.cards, faces, card, paper)
    for row, line in enumerate(lines, top + high + 1):
        canvas.fill(Region(1, row, area.width - 2, 1), paper)
        canvas.line(area, row, line, ink, bold=True)


def _draw_knock(canvas: Canvas, area: Region, fist: tuple[str, ...], title: str, progress: float) -> None:
    """Draws a knock, whose fist strikes twice."""
    fist_width = len(fist[0]) + _GAP if fist else 0
    left = max((area.width - fist_width - width(title)) // 2, 2)
    if fist:
        draw_pixels(canvas, left + 2 * (int(progress * 8) in (1, 3)), 0, fist, "on_siren")
    words = Region(left + fist_width, 0, area.width - left - fist_width - 2, area.height)
    lines = wrap(title, words.width, area.height - 2)
    for row, line in enumerate(lines, (area.height - len(lines)) // 2):
        canvas.line(words, row, line, "on_siren", bold=True, align="left")


def _draw_confetti(canvas: Canvas, area: Region, fallen: float) -> None:
    scatter = Random(31)
    for x in area.column_range:
        y = round(area.height * (fallen + scatter.random())) % max(area.height, 1)
        canvas.write(x, y, scatter.choice("*•+"), scatter.choice(_CONFETTI))
