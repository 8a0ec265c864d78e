"""A player's lives: a bill with folded corners, counters and the donkey, tokens, or a zombie's loot."""

from textual.geometry import Region

from thirtyone_protocol import Rulebook, Standing
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.pixels import DONKEY, draw_pixels
from thirtyone_tui.frontends.terminal.drawing.text import Span, width
from thirtyone_tui.presenter import narration as say

_MOST_PIPS = 6
_LINE_WIDTH = 12
_BILL_WIDTH, _CORNERS = 11, 4


def lives_line(book: Rulebook, player: Standing) -> list[Span]:
    """In twelve cells at most."""
    held, last = say.counters(book, player.lives), say.is_last_life(player)
    if player.status == "zombie":
        return [Span(f"ZOMBIE {_loot(player)}".strip(), "undead", bold=True)]
    if player.status != "in":
        return [Span(player.status.upper(), "dim")]
    if not held:
        word = _spare_life(book, player)
        if not last:
            return [Span(word)]
        wordings = (f"{word}, LAST", f"{word} LAST", "LAST LIFE")
        return [Span(next(each for each in wordings if len(each) <= _LINE_WIDTH), "alarm", bold=True)]
    if book.lives_name == "corners":
        return [Span("LAST corner", "alarm", bold=True) if last else Span(say.lives(book, held), "good")]
    return [*_pips(book, held), *([Span(" LAST", "alarm", bold=True)] if last else [])]


def draw_lives(canvas: Canvas, area: Region, book: Rulebook, player: Standing) -> None:
    """In three rows of twelve cells or more."""
    held = say.counters(book, player.lives)
    if player.status == "zombie":
        canvas.line(area, 0, "(x_x)", "undead", bold=True)
        canvas.line(area, 1, "ZOMBIE", "undead", bold=True)
        canvas.line(area, 2, f"loot {_loot(player)}" if player.loot else "no loot", "gold" if player.loot else "dim")
    elif player.status != "in":
        canvas.line(area, 1, lives_line(book, player))
    elif book.lives_name == "corners":
        bill = Region(area.x + (area.width - _BILL_WIDTH) // 2, area.y, _BILL_WIDTH, 3)
        inside = draw_bill(canvas, bill, book, player)
        canvas.line(inside, 0, say.lives(book, held) if held else _spare_life(book, player), "black", bold=True)
    elif _spare_life(book, player) == "DONKEY" and not held and not canvas.look.ascii_only:
        draw_pixels(canvas, area.x + (area.width - len(DONKEY[0])) // 2, area.y, DONKEY, "dim")
        canvas.line(area, 2, lives_line(book, player))
    else:
        swimming = [Span("~~\\o/~~" if book.lives_name == "lives" else "", "azure", bold=True)]
        canvas.line(area, 0, _pips(book, held, " ") if held else swimming)
        canvas.line(area, 1, say.lives(book, held) if held else _spare_life(book, player))
        canvas.line(area, 2, "LAST LIFE" if say.is_last_life(player) else "", "alarm", bold=True)


def draw_bill(canvas: Canvas, area: Region, book: Rulebook, player: Standing) -> Region:
    """Corners are folded clockwise from the top left. Returns the room inside."""
    left, top, right, bottom = area.x, area.y, area.right - 1, area.bottom - 1
    folded = max(_CORNERS - say.counters(book, player.lives), 0)
    sign = book.stake_unit if width(book.stake_unit) == 1 else "$"
    canvas.fill(area, "bill")
    inside = canvas.box(area, "green")
    canvas.line(area, 0, f" {sign} ", "green", bold=True)
    corners = [(left, top, "╱"), (right, top, "╲"), (right, bottom, "╱"), (left, bottom, "╲")]
    for x, y, crease in corners[:folded]:
        canvas.write(x, y, crease, "bill", "green", bold=True)
    if say.is_last_life(player):
        canvas.line(area, area.height - 1, "LAST LIFE", "on_siren", "siren", bold=True)
    return inside


def _spare_life(book: Rulebook, player: Standing) -> str:
    if book.welfare and player.lives == 1:
        return "WELFARE"
    return {"corners": "0 corners", "counters": "DONKEY", "tokens": "FREE LIFE", "lives": "SWIMMING"}[book.lives_name]


def _pips(book: Rulebook, held: int, between: str = "") -> list[Span]:
    if held > _MOST_PIPS:
        return [Span(f"● × {held}", "gold", bold=True)]
    lost = max(book.lives - held, 0) if book.lives <= _MOST_PIPS else 0
    return [Span(between.join("●" * held), "gold", bold=True), Span((between + "○") * lost, "dim")]


def _loot(player: Standing) -> str:
    return "●" * player.loot if player.loot < _MOST_PIPS else f"●×{player.loot}"
