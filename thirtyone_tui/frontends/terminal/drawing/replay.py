"""A moment of a replay: the table with every hand face up, under a line that shows where in the hand it is."""

from textual.geometry import Region, Size

from thirtyone_protocol import Card
from thirtyone_tui.frontends.terminal.appearance import Colour
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.cards import MEDIUM, MINI, SMALL, TINY, Finish, draw_card, draw_gap
from thirtyone_tui.frontends.terminal.drawing.felt import draw_felt
from thirtyone_tui.frontends.terminal.drawing.lives import lives_line
from thirtyone_tui.frontends.terminal.drawing.text import Span, joined, width
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.scene import Group
from thirtyone_tui.presenter.league.open_table import OpenHand, OpenTable
from thirtyone_tui.presenter.league.replay import ReplayPage

_CHIP = Size(3, 1)
_NARROWEST_SEAT = 24
_ROWS_ROUND_CARDS = 2


def draw_timeline(canvas: Canvas, area: Region, page: ReplayPage) -> None:
    """Draws a bead for each moment or, in a long hand, for those round the current one."""
    moments, at = page.timeline, page.at
    pitch = 2 if 2 * len(moments) < area.width - 26 else 1
    room = (area.width - 26) // pitch
    first = max(0, min(at - room // 2, len(moments) - room))
    line = [Span(f"{_('deal')} " if first == 0 else "… ", "dim")]
    for index, kind in list(enumerate(moments))[first : first + room]:
        bead = "!" if kind == "slip" else "K" if kind == "knock" else "●" if index <= at else "·○"[pitch - 1]
        ink: Colour = "alarm" if kind == "slip" else "gold" if index <= at else "dim"
        line.append(Span("─" * (pitch - 1) * (index > first), "gold" if index <= at else "dim"))
        line.append(Span(bead, "on_lit", "lit", True) if index == at else Span(bead, ink, bold=True))
    ending = " …" if first + room < len(moments) else f" {_('showdown')}" if page.has_showdown else ""
    canvas.line(area, 0, [*line, Span(ending, "dim")])


def draw_open_table(canvas: Canvas, area: Region, table: OpenTable, faces: CardFaces) -> None:
    """Draws every hand face up. Seats go clockwise: up the left of the table's cards and down the right."""
    draw_felt(canvas, area)
    inside, hands, has_pile = area.shrink((1, 2, 1, 2)), table.hands, table.groups[0].kind == "deck"
    rows = -(-len(hands) // 2)
    card = _card_size(inside, rows, has_pile)
    wide, centre = _seat_width(card, has_pile), _centre_width(card, has_pile)
    high = min(card.height + _ROWS_ROUND_CARDS, inside.height // rows)
    pitch = high + min((inside.height - rows * high) // rows, 2)
    gap = min((inside.width - 2 * wide - centre) // 2, 8)
    left = inside.x + (inside.width - 2 * (wide + gap) - centre) // 2
    top = inside.y + (inside.height - pitch * (rows - 1) - high) // 2
    for x, side in ((left, hands[:rows][::-1]), (left + wide + centre + 2 * gap, hands[rows:])):
        for row, hand in enumerate(side):
            _draw_seat(canvas, Region(x, top + row * pitch, wide, high), hand, card, faces)
    middle = Region(left + wide + gap, inside.y, centre, inside.height)
    if has_pile:
        _draw_deck_and_pile(canvas, middle.grow((0, gap, 0, gap)), max(card, TINY), table.groups, faces)
    else:
        _draw_middle(canvas, middle, max(card, TINY), table.groups[0], faces)


def _seat_width(card: Size, has_pile: bool) -> int:
    return max((4 if has_pile else 3) * (card.width + 1) - 1, _NARROWEST_SEAT)


def _centre_width(card: Size, has_pile: bool) -> int:
    wide = max(card, TINY).width
    return wide + 2 if has_pile else 3 * wide + 4


def _card_size(inside: Region, rows: int, has_pile: bool) -> Size:
    for card in (MEDIUM, SMALL, MINI, TINY):
        across = 2 * _seat_width(card, has_pile) + _centre_width(card, has_pile) + 2
        stacked = max(rows, 2 if has_pile else 1)
        if across <= inside.width and stacked * (card.height + _ROWS_ROUND_CARDS) <= inside.height:
            return card
    return _CHIP


def _draw_seat(canvas: Canvas, area: Region, hand: OpenHand, size: Size, faces: CardFaces) -> None:
    head = Region(area.x, area.y, area.width, 1)
    held = [Span(" "), *lives_line(hand.lives), Span(" ")]
    name, _rest = head.split_vertical(area.width - width(held))
    canvas.fill(head, "panel")
    canvas.fill(name, "lit" if hand.moved else "panel")
    label = f"{'►' if hand.moved else ' '}{hand.who.name}"
    canvas.line(name, 0, label, "on_lit" if hand.moved else "text", bold=True, align="left")
    canvas.line(head, 0, held, align="right")
    left = area.x + (0 if size == _CHIP else (area.width - len(hand.cards) * (size.width + 1) + 1) // 2)
    for slot, card in enumerate(hand.cards):
        finish: Finish = "picked" if card in hand.new else "plain" if card in hand.scoring else "dull"
        _draw_face(canvas, left + slot * (size.width + 1), area.y + 1, card, faces, size, finish)
    badge = _badge(hand)
    if size == _CHIP:
        _cards, rest = Region(area.x, area.y + 1, area.width, 1).split_vertical(len(hand.cards) * (size.width + 1))
        score = [Span(hand.score, bold=True)]
        if area.height > 2:
            canvas.line(area, 2, badge, align="right")
        elif hand.knocked:
            score = joined([score, [Span("K", "on_siren", "siren", True)]])
        canvas.line(rest, 0, score, align="right")
        return
    worth = hand.worth if width(hand.worth) + width(badge) < area.width else hand.score
    canvas.line(area, area.height - 1, joined([[Span(worth, bold=True)], badge]))


def _badge(hand: OpenHand) -> list[Span]:
    if hand.knocked:
        return [Span(f" {hand.note.upper()} ", "on_siren", "siren", bold=True)]
    return [Span(f"· {hand.note}", "dim")] if hand.note else []


def _draw_face(canvas: Canvas, x: int, y: int, card: Card, faces: CardFaces, size: Size, finish: Finish) -> None:
    if size != _CHIP:
        draw_card(canvas, x, y, card, faces, size, finish)
        return
    chip = faces.chip(card)
    paper: Colour = "lit" if finish == "picked" else "card" if finish == "plain" else "dull_card"
    canvas.write(x, y, [chip._replace(text=f"{chip.text:>{size.width}}", paper=paper)])


def _draw_deck_and_pile(canvas: Canvas, area: Region, size: Size, groups: tuple[Group, ...], faces: CardFaces) -> None:
    x, top = area.x + (area.width - size.width) // 2, (area.height - 2 * (size.height + 1) - 1) // 2
    for row, group in zip((top, top + size.height + 2), groups, strict=True):
        (slot,) = group.slots
        canvas.line(area, row, slot.caption or group.heading.upper(), "dim")
        if slot.empty:
            draw_gap(canvas, x, area.y + row + 1, size)
        else:
            draw_card(canvas, x, area.y + row + 1, slot.card, faces, size, "picked" if slot.picked else "plain")


def _draw_middle(canvas: Canvas, area: Region, size: Size, middle: Group, faces: CardFaces) -> None:
    top = area.y + (area.height - size.height) // 2
    canvas.slab(Region(area.x, top - 2, area.width, size.height + 3), "shade")
    canvas.line(area, top - area.y - 1, middle.heading.upper(), "dim")
    for place, slot in enumerate(middle.slots):
        x = area.x + 1 + place * (size.width + 1)
        draw_card(canvas, x, top, slot.card, faces, size, "picked" if slot.picked else "plain", "shade")
