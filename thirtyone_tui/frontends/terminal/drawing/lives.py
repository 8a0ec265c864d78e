"""A player's lives: a bill with folded corners, counters and the donkey, tokens, or a zombie's loot."""

from textual.geometry import Region

from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.pixels import DONKEY, draw_pixels
from thirtyone_tui.frontends.terminal.drawing.text import Span, first_fitting, width
from thirtyone_tui.i18n import pgettext
from thirtyone_tui.presenter.core.scene import Lives

_MOST_PIPS = 6
_LINE_WIDTH = 12
_BILL_WIDTH, _CORNERS = 11, 4


def lives_line(lives: Lives) -> list[Span]:
    """A player's lives in twelve cells at most."""
    word = _word(lives)
    if lives.status == "zombie":
        return [Span(first_fitting(_LINE_WIDTH, f"{word} {_loot(lives)}".strip(), _loot(lives)), "undead", bold=True)]
    if lives.status != "in":
        return [Span(word, "dim")]
    if lives.held and lives.kind != "corners":
        last = first_fitting(_LINE_WIDTH - 1 - width(_pips(lives)), _last(), "!")
        return [*_pips(lives), Span(f" {last}" if lives.last else "", "alarm", bold=True)]
    if lives.last:
        forms = () if lives.held else (f"{word}, {_last()}", f"{word} {_last()}")
        return [Span(first_fitting(_LINE_WIDTH, *forms, _last_life(), _last()), "alarm", bold=True)]
    return [Span(word, "good" if lives.held else None)] if width(word) <= _LINE_WIDTH else _pips(lives)


def draw_lives(canvas: Canvas, area: Region, lives: Lives, stake_unit: str) -> None:
    """Draws a player's lives in three rows of twelve cells or more."""
    word = _word(lives)
    if lives.status == "zombie":
        loot = (
            pgettext("12 cells", "loot {coins}", coins=_loot(lives)) if lives.loot else pgettext("12 cells", "no loot")
        )
        canvas.line(area, 0, "(x_x)", "undead", bold=True)
        canvas.line(area, 1, word, "undead", bold=True)
        canvas.line(area, 2, first_fitting(area.width, loot, _loot(lives)), "gold" if lives.loot else "dim")
    elif lives.status != "in":
        canvas.line(area, 1, lives_line(lives))
    elif lives.kind == "corners":
        bill = Region(area.x + (area.width - _BILL_WIDTH) // 2, area.y, _BILL_WIDTH, 3)
        inside = _draw_bill(canvas, bill, lives, stake_unit)
        canvas.line(inside, 0, first_fitting(inside.width, word, str(lives.held)), "black", bold=True)
    elif lives.spare == "donkey" and not canvas.appearance.ascii_only:
        draw_pixels(canvas, area.x + (area.width - len(DONKEY[0])) // 2, area.y, DONKEY, "dim")
        canvas.line(area, 2, lives_line(lives))
    else:
        swimming = [Span("~~\\o/~~" if lives.spare == "swimming" else "", "azure", bold=True)]
        canvas.line(area, 0, _pips(lives, " ") if lives.held else swimming)
        canvas.line(area, 1, first_fitting(area.width, word, str(lives.held)))
        canvas.line(area, 2, first_fitting(area.width, _last_life(), _last()) if lives.last else "", "alarm", bold=True)


def _draw_bill(canvas: Canvas, area: Region, lives: Lives, stake_unit: str) -> Region:
    """Draws the bill, with its corners folded clockwise from the top left. Returns the room inside."""
    left, top, right, bottom = area.x, area.y, area.right - 1, area.bottom - 1
    canvas.fill(area, "bill")
    inside = canvas.box(area, "on_bill")
    canvas.line(area, 0, f" {stake_unit if width(stake_unit) == 1 else '$'} ", "on_bill", bold=True)
    corners = [(left, top, "╱"), (right, top, "╲"), (right, bottom, "╱"), (left, bottom, "╲")]
    for x, y, crease in corners[: max(_CORNERS - lives.held, 0)]:
        canvas.write(x, y, crease, "bill", "on_bill", bold=True)
    if lives.last:
        canvas.line(area, area.height - 1, first_fitting(area.width, _last_life(), _last()), "on_siren", "siren", True)
    return inside


def _word(lives: Lives) -> str:
    """The lives in a word: a number of them in small letters, and any other state in capitals."""
    is_number = lives.status == "in" and lives.spare in ("", "bare_bill")
    return lives.brief if is_number else lives.brief.upper()


def _last() -> str:
    return pgettext("the last life, in 8 cells", "LAST")


def _last_life() -> str:
    return pgettext("12 cells", "LAST LIFE")


def _pips(lives: Lives, between: str = "") -> list[Span]:
    if lives.held > _MOST_PIPS:
        return [Span(f"● × {lives.held}", "gold", bold=True)]
    lost = max(lives.start - lives.held, 0) if lives.start <= _MOST_PIPS else 0
    return [Span(between.join("●" * lives.held), "gold", bold=True), Span((between + "○") * lost, "dim")]


def _loot(lives: Lives) -> str:
    return "●" * lives.loot if lives.loot < _MOST_PIPS else f"●×{lives.loot}"
