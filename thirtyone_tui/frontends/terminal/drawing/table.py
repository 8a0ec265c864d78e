"""The table during a hand: the seats, the cloth, the news and the cards."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from textual.geometry import Offset, Region, Size

from thirtyone_protocol import Card, Rulebook, Seat
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.cards import TINY, Finish, draw_card, draw_fan, draw_gap
from thirtyone_tui.frontends.terminal.drawing.felt import draw_felt
from thirtyone_tui.frontends.terminal.drawing.floor_plan import FloorPlan, floor_plan
from thirtyone_tui.frontends.terminal.drawing.seats import Plate, draw_seat
from thirtyone_tui.frontends.terminal.drawing.suits import Pack
from thirtyone_tui.frontends.terminal.drawing.text import Span, Text, clip, spans
from thirtyone_tui.frontends.terminal.look import Colour, Look

_WIDEST_GAP = 14


class Slot(NamedTuple):
    """A place for one card on the cloth."""

    card: Card | Literal["back", "gap", "nothing"]
    label: str = ""
    finish: Finish = "plain"
    pointed_at: bool = False


class Group(NamedTuple):
    """Cards that lie together, or a note that takes the room of as many."""

    heading: Text
    slots: Sequence[Slot]
    note: Sequence[Text] = ()


class Flight(NamedTuple):
    """A card on its way between a seat and a slot, counting slots from 0 across all the groups."""

    card: Card | None
    seat: Seat
    slot: int
    to_seat: bool
    progress: float


class Tableau(NamedTuple):
    plates: tuple[Plate, ...]
    """By seat."""
    groups: Sequence[Group]
    viewer: Seat = 0
    rail: Colour = "rail"
    news: Text = ""
    pot: str = ""
    swapping: bool = False
    flights: Sequence[Flight] = ()


def draw_table(canvas: Canvas, tableau: Tableau, book: Rulebook, pack: Pack) -> FloorPlan:
    """Returns where everything went, and so where there is room for talk."""
    count = sum(len(group.slots) for group in tableau.groups)
    plan = floor_plan(canvas.region.size, len(tableau.plates), count)
    step = -1 if book.direction == "right" and not plan.is_round else 1
    places = [plan.seats[(seat - tableau.viewer) * step % len(plan.seats)] for seat in range(len(plan.seats))]
    seated = tuple(zip(places, tableau.plates, strict=True))
    canvas.paste(0, 0, _furniture(canvas.region.size, canvas.look, plan, seated, tableau.rail, book))
    if tableau.news:
        canvas.line(plan.news, 0, [Span(" "), *clip(tableau.news, plan.news.width - 2), Span(" ")])
    motto = "     ".join(filter(None, [book.ranking, tableau.pot if plan.is_round else ""]))
    canvas.line(plan.motto, 0, motto and f" {motto} ", "dim")
    columns = _draw_groups(canvas, plan, tableau, pack)
    for flight in tableau.flights:
        slot = Region(columns[flight.slot % len(columns)], plan.cards.y, *plan.card)
        start, end = (slot, places[flight.seat]) if flight.to_seat else (places[flight.seat], slot)
        x, y = Offset(*map(int, start.center)).blend(Offset(*map(int, end.center)), flight.progress)
        draw_card(canvas, x - TINY.width // 2, y - 1, flight.card, pack, TINY, on=None)
    return plan


@lru_cache(maxsize=2)
def _furniture(
    size: Size, look: Look, plan: FloorPlan, seated: tuple[tuple[Region, Plate], ...], rail: Colour, book: Rulebook
) -> Canvas:
    """All that picking a card leaves as it was."""
    canvas = Canvas(*size, look)
    draw_felt(canvas, plan.felt, rail, plan.radius)
    for place, plate in seated:
        draw_seat(canvas, place, plate, book)
        if spot := plan.in_front_of(place):
            draw_fan(canvas, spot.x, spot.y, min(plate.holding, (spot.width + 1) // 3))
    return canvas


def _draw_groups(canvas: Canvas, plan: FloorPlan, tableau: Tableau, pack: Pack) -> list[int]:
    """Returns the column of each slot. The first group, the viewer's own, stands apart from the rest."""
    groups, row, wide = tableau.groups, plan.cards, plan.card.width
    count = sum(len(group.slots) for group in groups)
    spare = row.width - count * wide
    gap = 2 if spare >= 2 * count + 6 else 1
    apart = min(spare - gap * count, _WIDEST_GAP) if len(groups[0].slots) > 1 and len(groups) > 1 else 0
    x = row.x + (spare - gap * (count - 1) - apart) // 2
    columns = []
    for index, group in enumerate(groups):
        area = Region(x, row.y, len(group.slots) * (wide + gap) - gap, row.height)
        beyond = gap + (apart if index == 0 else 0)
        for_words = area.grow((0, beyond - 1, 0, 0))
        if len(group.slots) > 1:
            canvas.line(for_words, -1, group.heading, bold=True, align="left")
        else:
            canvas.line(area, -1, group.heading, bold=True)
        for slot in group.slots:
            columns.append(x)
            _draw_slot(canvas, Region(x, row.y, wide, row.height), slot, pack)
            x += wide + gap
        for line, text in enumerate(group.note[: row.height]):
            canvas.line(for_words, line + 1, text, align="left")
        if index == 0 and tableau.swapping:
            between = Region(area.right, row.y + row.height // 2, beyond, 1)
            canvas.line(between, -1, "───►", "gold", bold=True)
            canvas.line(between, 1, "◄───", "gold", bold=True)
        x += beyond - gap
    return columns


def _draw_slot(canvas: Canvas, area: Region, slot: Slot, pack: Pack) -> None:
    if slot.card == "gap":
        draw_gap(canvas, area.x, area.y, area.size)
    elif slot.card != "nothing":
        draw_card(canvas, area.x, area.y, None if slot.card == "back" else slot.card, pack, area.size, slot.finish)
    under = area.grow((0, 1, 0, 1))
    if slot.pointed_at:
        canvas.line(under, area.height, [Span("►"), *spans(slot.label), Span("◄")], "on_lit", "lit", bold=True)
    else:
        canvas.line(under, area.height, slot.label, "gold", bold=True)
