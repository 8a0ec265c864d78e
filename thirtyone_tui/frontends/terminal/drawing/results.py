"""The end of a game: the winner, everyone's place, tonight's totals and who pays whom."""

from textual.geometry import Region

from thirtyone_tui.frontends.terminal.appearance import Colour
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.felt import draw_felt
from thirtyone_tui.frontends.terminal.drawing.panels import panel
from thirtyone_tui.frontends.terminal.drawing.pixels import HIGHLIGHTS, draw_pixels
from thirtyone_tui.frontends.terminal.drawing.seats import named
from thirtyone_tui.frontends.terminal.drawing.text import Span, shorten, width, wrap
from thirtyone_tui.i18n import ngettext, pgettext
from thirtyone_tui.presenter.core.scene import Results, Totals

_WIDEST = 100
_CUP = HIGHLIGHTS["win"]
_CUP_ROWS, _CUP_WIDTH = len(_CUP) // 2, len(_CUP[0])


def draw_results(canvas: Canvas, area: Region, results: Results, totals: Totals) -> None:
    wide, lines = min(area.width, _WIDEST), max(len(totals.rows), len(totals.payments) + 1)
    pitch = 2 if area.height >= 2 * lines + _CUP_ROWS + 8 else 1
    lists = min(pitch * lines + 2 + pitch, area.height - 1)
    spare = area.height - lists
    banner = min(spare, _CUP_ROWS + 4) if spare >= _CUP_ROWS + 2 else min(spare, 4)
    x, y = area.x + (area.width - wide) // 2, area.y + (spare - banner) // 2
    _draw_winner(canvas, Region(x, y, wide, banner), results)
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


def _draw_winner(canvas: Canvas, area: Region, results: Results) -> None:
    if area.height < 4:
        canvas.fill(area, "felt")
        inside = area
    else:
        draw_felt(canvas, area, "lit")
        inside = area.shrink((1, 3, 1, 3))
    if inside.height >= _CUP_ROWS and results.highlights and not canvas.appearance.ascii_only:
        words = min(max(width(results.headline), width(results.how)) + 8, inside.width - _CUP_WIDTH)
        left = inside.x + (inside.width - _CUP_WIDTH - words) // 2
        draw_pixels(canvas, left, inside.y + (inside.height - _CUP_ROWS) // 2, _CUP, "gold")
        inside = Region(left + _CUP_WIDTH + 2, inside.y, words - 2, inside.height)
    lines = wrap([Span(results.headline, "gold", bold=True)], inside.width, inside.height)
    how = wrap(results.how, inside.width)
    if len(lines) + len(how) <= inside.height:
        lines += [[]] * (len(lines) + len(how) < inside.height) + how
    for row, line in enumerate(lines, (inside.height - len(lines)) // 2):
        canvas.line(inside, row, line)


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
    """Draws a line for each payment: all as sentences if those fit, and otherwise all as "Mia → Dad $2"."""
    inside, payments = panel(canvas, area, totals.payments_heading), totals.payments
    shown = payments if len(payments) <= inside.height else payments[: inside.height - 1]
    as_sentences = all(width(payment.text) <= inside.width for payment in shown)
    for index, payment in enumerate(shown, 1):
        row, is_own = index * pitch - 1, payment.payer.you or payment.payee.you
        ink: Colour = "gold" if is_own else "text"
        if as_sentences:
            canvas.line(inside, row, payment.text, ink, bold=is_own, align="left")
            continue
        room = inside.width - width(payment.amount) - 4
        payee = shorten(payment.payee.name, max(room // 2, room - width(payment.payer.name)))
        payer = shorten(payment.payer.name, room - width(payee))
        canvas.line(inside, row, f"{payer} → {payee}", ink, bold=is_own, align="left")
        canvas.line(inside, row, payment.amount, ink, bold=is_own, align="right")
    left_out = len(payments) - len(shown)
    note = wrap(ngettext("And {count} more.", "And {count} more.", left_out) if left_out else totals.note, inside.width)
    top = inside.height - len(note) if payments else 0
    for offset, line in enumerate(note if top >= len(shown) * pitch else []):
        canvas.line(inside, top + offset, line, "dim", align="left")
