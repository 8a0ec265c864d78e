"""The end of a game: the winner, everyone's place, tonight's totals and who pays whom."""

from random import Random

from textual.geometry import Region

from thirtyone_tui.frontends.terminal.appearance import Colour
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.felt import draw_felt
from thirtyone_tui.frontends.terminal.drawing.lives import draw_bill
from thirtyone_tui.frontends.terminal.drawing.panels import panel
from thirtyone_tui.frontends.terminal.drawing.pixels import TROPHY, draw_pixels
from thirtyone_tui.frontends.terminal.drawing.seats import named
from thirtyone_tui.frontends.terminal.drawing.text import Span, first_fitting, shorten, width, wrap
from thirtyone_tui.i18n import ngettext, pgettext
from thirtyone_tui.presenter.core.scene import Results, Totals

_WIDEST = 100
_PRIZE_ROWS, _PRIZE_WIDTH = 5, 23
_CONFETTI: tuple[Colour, ...] = ("gold", "good", "alarm", "text", "weave")


def draw_results(
    canvas: Canvas, area: Region, results: Results, totals: Totals, stake_unit: str, fallen: float
) -> None:
    """`fallen` is how far the confetti has come down, from 0 to 1."""
    wide, lines = min(area.width, _WIDEST), max(len(totals.rows), len(totals.payments) + 1)
    pitch = 2 if area.height >= 2 * lines + _PRIZE_ROWS + 8 else 1
    lists = min(pitch * lines + 2 + pitch, area.height - 1)
    spare = area.height - lists
    banner = min(spare, _PRIZE_ROWS + 4) if spare >= _PRIZE_ROWS + 2 else min(spare, 4)
    x, y = area.x + (area.width - wide) // 2, area.y + (spare - banner) // 2
    _draw_winner(canvas, Region(x, y, wide, banner), results, stake_unit, fallen)
    left = wide * 7 // 12 if totals.for_money or results.guessers else wide
    if results.guessers and not totals.for_money:
        left = min(left, wide - width(results.guessers_heading) - 7)
    _draw_places(canvas, Region(x, y + banner, left, lists), totals, pitch)
    beside = Region(x + left + 1, y + banner, wide - left - 1, lists)
    if totals.for_money:
        _draw_payments(canvas, beside, totals, pitch)
    elif results.guessers:
        inside = panel(canvas, beside, results.guessers_heading)
        for row, guesser in enumerate(results.guessers[: inside.height]):
            canvas.line(inside, row, named(guesser.who, inside.width - width(guesser.tally) - 1), align="left")
            canvas.line(inside, row, guesser.tally, align="right")


def _draw_winner(canvas: Canvas, area: Region, results: Results, stake_unit: str, fallen: float) -> None:
    if area.height < 4:
        canvas.fill(area, "felt")
        inside = area
    else:
        draw_felt(canvas, area, "lit")
        inside = area.shrink((1, 3, 1, 3))
    if fallen < 1:
        _draw_confetti(canvas, inside, fallen)
    if inside.height >= _PRIZE_ROWS:
        prize = Region(inside.x + inside.width // 20, inside.y + (inside.height - _PRIZE_ROWS) // 2, _PRIZE_WIDTH, 5)
        _draw_prize(canvas, prize, results, stake_unit)
        inside = Region(prize.right + 2, prize.y + 1, inside.right - prize.right - 2, 4)
    title = results.headline
    spaced = " ".join(title.upper()) if title.isascii() else title
    canvas.line(inside, 0, first_fitting(inside.width, spaced, title), "gold", bold=True)
    first = 2 if inside.height > 2 else 1
    lines = wrap(results.how, inside.width)
    for row, line in enumerate(lines if len(lines) <= inside.height - first else [], first):
        canvas.line(inside, row, line)


def _draw_prize(canvas: Canvas, area: Region, results: Results, stake_unit: str) -> None:
    if results.winner and results.lives and results.lives.kind == "corners":
        inside = draw_bill(canvas, area, results.lives, stake_unit)
        canvas.line(inside, 1, f"( {shorten(results.winner.name, inside.width - 6)} )", "black", bold=True)
    elif canvas.appearance.ascii_only:
        for row, line in enumerate((".-=====-.", "(|  31 |)", "\\     /", "`) (`", "_|___|_")):
            canvas.line(area, row, line, "gold", bold=True)
    else:
        draw_pixels(canvas, area.x + (area.width - len(TROPHY[0])) // 2, area.y, TROPHY, "lit")


def _draw_confetti(canvas: Canvas, area: Region, fallen: float) -> None:
    scatter = Random(31)
    for x in area.column_range:
        y = round(area.height * (3 * fallen - 2 * scatter.random()))
        piece, ink = scatter.choice("*•+"), scatter.choice(_CONFETTI)
        if 0 <= y < area.height:
            canvas.write(x, area.y + y, piece, ink)


def _draw_places(canvas: Canvas, area: Region, totals: Totals, pitch: int) -> None:
    inside = panel(canvas, area, totals.heading)
    heads = pgettext("column head", "This game"), pgettext("column head", "Wins"), pgettext("column head", "Tonight")
    places = max(map(width, [heads[0], *(total.place for total in totals.rows)]))
    wins = width(heads[1]) + 1
    money = max(map(width, [heads[2], *(total.balance for total in totals.rows)])) + 1 if totals.for_money else 0
    money = min(money, inside.width // 3)
    names = min(inside.width - places - wins - money - 1, 26)
    x = inside.x + (inside.width - names - 1 - places - wins - money) // 2
    place = Region(x + names + 1, inside.y, places, 1)
    won = Region(place.right, inside.y, wins, 1)
    balance = Region(won.right, inside.y, money, 1)
    canvas.line(place, 0, heads[0], "dim", align="left")
    canvas.line(won, 0, heads[1], "dim", align="right")
    canvas.line(balance, 0, heads[2], "dim", align="right")
    for row, total in enumerate(totals.rows[: inside.height - 1], 1):
        row *= pitch
        ink: Colour = "gold" if total.won else "text"
        bold = total.won or total.who.you
        canvas.write(x, inside.y + row, named(total.who, names), ink, bold=bold)
        canvas.line(place, row, total.place, ink, bold=bold, align="left")
        canvas.line(won, row, str(total.wins), ink, bold=bold, align="right")
        canvas.line(balance, row, total.balance, "alarm" if total.trend == "down" else "good", bold=bold, align="right")


def _draw_payments(canvas: Canvas, area: Region, totals: Totals, pitch: int) -> None:
    inside = panel(canvas, area, totals.payments_heading)
    row = pitch - 1
    for shown, payment in enumerate(totals.payments):
        lines = wrap([Span(payment.text, bold=payment.payer.you or payment.payee.you)], inside.width)
        if row + len(lines) >= inside.height:
            more = ngettext("And {count} more.", "And {count} more.", len(totals.payments) - shown)
            canvas.line(inside, inside.height - 1, more, "dim", align="left")
            return
        for offset, line in enumerate(lines):
            canvas.line(inside, row + offset, line, "gold" if line[0].bold else "text", align="left")
        row += len(lines) + pitch - 1
    note = wrap(totals.note, inside.width)
    top = inside.height - len(note) if totals.payments else 0
    for offset, line in enumerate(note if top >= row - pitch + 1 else []):
        canvas.line(inside, top + offset, line, "dim", align="left")
