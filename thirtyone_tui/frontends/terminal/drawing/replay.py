"""A moment of a replay: the table with every hand face up, under a line that shows where in the hand it is."""

from collections.abc import Container, Sequence

from textual.geometry import Region, Size

from thirtyone_protocol import Card, Cards, Seat, View
from thirtyone_tui.frontends.terminal.appearance import Colour
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.cards import MEDIUM, MINI, SMALL, TINY, Finish, draw_card, draw_gap
from thirtyone_tui.frontends.terminal.drawing.felt import draw_felt
from thirtyone_tui.frontends.terminal.drawing.lives import lives_line
from thirtyone_tui.frontends.terminal.drawing.text import Span, joined, width
from thirtyone_tui.i18n import _, pgettext
from thirtyone_tui.presenter.lives import lives
from thirtyone_tui.presenter.wording.voice import Voice
from thirtyone_tui.records.moments import Moment
from thirtyone_tui.rules import Rules, best_score

_CHIP = Size(3, 1)
_NARROWEST_SEAT = 24
_ROWS_ROUND_CARDS = 2


def draw_timeline(canvas: Canvas, area: Region, moments: Sequence[Moment], at: int, slips: Container[int]) -> None:
    """A bead for each moment. In a long hand, those round the current one."""
    pitch = 2 if 2 * len(moments) < area.width - 26 else 1
    room = (area.width - 26) // pitch
    first = max(0, min(at - room // 2, len(moments) - room))
    line = [Span(f"{_('deal')} " if first == 0 else "… ", "dim")]
    for index, moment in list(enumerate(moments))[first : first + room]:
        knock = not moment.shown and any(event.knock for event in moment.events)
        bead = "!" if index in slips else "K" if knock else "●" if index <= at else "·○"[pitch - 1]
        ink: Colour = "alarm" if index in slips else "gold" if index <= at else "dim"
        line.append(Span("─" * (pitch - 1) * (index > first), "gold" if index <= at else "dim"))
        line.append(Span(bead, "on_lit", "lit", True) if index == at else Span(bead, ink, bold=True))
    ending = " …" if first + room < len(moments) else f" {_('showdown')}" if moments[-1].shown else ""
    canvas.line(area, 0, [*line, Span(ending, "dim")])


def draw_open_table(canvas: Canvas, area: Region, moment: Moment, voice: Voice, rules: Rules) -> None:
    """Seats go clockwise: up the left of the table's cards and down the right."""
    draw_felt(canvas, area)
    view, inside = moment.view, area.shrink((1, 2, 1, 2))
    seats = sorted(view.order)
    rows = -(-len(seats) // 2)
    card = _card_size(inside, rows, rules)
    wide, centre = _seat_width(card, rules), _centre_width(card, rules)
    high = min(card.height + _ROWS_ROUND_CARDS, inside.height // rows)
    pitch = high + min((inside.height - rows * high) // rows, 2)
    gap = min((inside.width - 2 * wide - centre) // 2, 8)
    left = inside.x + (inside.width - 2 * (wide + gap) - centre) // 2
    top = inside.y + (inside.height - pitch * (rows - 1) - high) // 2
    for x, side in ((left, seats[:rows][::-1]), (left + wide + centre + 2 * gap, seats[rows:])):
        for row, seat in enumerate(side):
            _draw_seat(canvas, Region(x, top + row * pitch, wide, high), seat, card, moment, voice, rules)
    middle = Region(left + wide + gap, inside.y, centre, inside.height)
    _draw_centre(canvas, middle, max(card, TINY), moment, voice)


def _seat_width(card: Size, rules: Rules) -> int:
    return max((4 if rules.table == "pile" else 3) * (card.width + 1) - 1, _NARROWEST_SEAT)


def _centre_width(card: Size, rules: Rules) -> int:
    wide = max(card, TINY).width
    return wide + 2 if rules.table == "pile" else 3 * wide + 4


def _card_size(inside: Region, rows: int, rules: Rules) -> Size:
    for card in (MEDIUM, SMALL, MINI, TINY):
        across = 2 * _seat_width(card, rules) + _centre_width(card, rules) + 2
        stacked = max(rows, 2 if rules.table == "pile" else 1)
        if across <= inside.width and stacked * (card.height + _ROWS_ROUND_CARDS) <= inside.height:
            return card
    return _CHIP


def _draw_seat(
    canvas: Canvas, area: Region, seat: Seat, size: Size, moment: Moment, voice: Voice, rules: Rules
) -> None:
    view, cards, moved = moment.view, moment.hands[seat], seat == moment.mover
    head = Region(area.x, area.y, area.width, 1)
    held = [Span(" "), *lives_line(lives(voice.rulebook, view.players[seat])), Span(" ")]
    name, _rest = head.split_vertical(area.width - width(held))
    canvas.fill(head, "panel")
    canvas.fill(name, "lit" if moved else "panel")
    canvas.line(name, 0, "► "[not moved] + voice.name(seat), "on_lit" if moved else "text", bold=True, align="left")
    canvas.line(head, 0, held, align="right")
    value, new = best_score(cards, rules), moment.new_cards
    left = area.x + (0 if size == _CHIP else (area.width - len(cards) * (size.width + 1) + 1) // 2)
    for slot, card in enumerate(cards):
        finish: Finish = "picked" if card in new else "plain" if card in value.scoring else "dull"
        _draw_face(canvas, left + slot * (size.width + 1), area.y + 1, card, voice, size, finish)
    badge = _badge(view, seat)
    if size == _CHIP:
        _cards, rest = Region(area.x, area.y + 1, area.width, 1).split_vertical(len(cards) * (size.width + 1))
        score = [Span(voice.score(value), bold=True)]
        if area.height > 2:
            canvas.line(area, 2, badge, align="right")
        elif view.knocker == seat:
            score = joined([score, [Span("K", "on_siren", "siren", True)]])
        canvas.line(rest, 0, score, align="right")
        return
    worth = voice.worth(value) if width(voice.worth(value)) + width(badge) < area.width else voice.score(value)
    canvas.line(area, area.height - 1, joined([[Span(worth, bold=True)], badge]))


def _badge(view: View, seat: Seat) -> list[Span]:
    if seat == view.knocker:
        return [Span(f" {_('KNOCKED')} ", "on_siren", "siren", bold=True)]
    return [Span(f"· {_('dealer')}", "dim")] if seat == view.dealer else []


def _draw_face(canvas: Canvas, x: int, y: int, card: Card, voice: Voice, size: Size, finish: Finish) -> None:
    if size != _CHIP:
        draw_card(canvas, x, y, card, CardFaces.of(canvas.appearance, voice.card_names), size, finish)
        return
    chip = CardFaces.of(canvas.appearance, voice.card_names).chip(card)
    paper: Colour = "lit" if finish == "picked" else "card" if finish == "plain" else "dull_card"
    canvas.write(x, y, [chip._replace(text=f"{chip.text:>{size.width}}", paper=paper)])


def _draw_centre(canvas: Canvas, area: Region, size: Size, moment: Moment, voice: Voice) -> None:
    view = moment.view
    laid: Cards = next((event.gave for event in reversed(moment.events) if event.gave and moment.mover is not None), ())
    if voice.rulebook.table == "pile":
        top = area.y + (area.height - 2 * (size.height + 1) - 1) // 2
        canvas.line(area, top - area.y, pgettext("9 cells", "DECK {count}", count=view.stock), "dim")
        canvas.line(area, top - area.y + size.height + 2, pgettext("7 cells", "PILE"), "dim")
        for y, card, there in ((top + 1, None, view.stock), (top + size.height + 3, view.pile, view.pile)):
            if there:
                draw_card(
                    canvas,
                    area.x + 1,
                    y,
                    card,
                    CardFaces.of(canvas.appearance, voice.card_names),
                    size,
                    "picked" if card in laid else "plain",
                )
            else:
                draw_gap(canvas, area.x + 1, y, size)
        return
    top = area.y + (area.height - size.height) // 2
    label = _("THE OTHER HAND") if moment.blind else _("THE MONTE") if voice.monte else _("THE MIDDLE")
    canvas.slab(Region(area.x, top - 2, area.width, size.height + 3), "shade")
    canvas.line(area, top - area.y - 1, label, "dim")
    for slot, card in enumerate(moment.blind or view.middle):
        x = area.x + 1 + slot * (size.width + 1)
        draw_card(
            canvas,
            x,
            top,
            card,
            CardFaces.of(canvas.appearance, voice.card_names),
            size,
            "picked" if card in laid else "plain",
            "shade",
        )
