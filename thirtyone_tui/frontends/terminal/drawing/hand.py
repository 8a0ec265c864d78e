"""The table during a hand: the seats, the cloth, the news and the cards."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from thirtyone_protocol import Card
from thirtyone_tui.frontends.terminal.appearance import Colour
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.cards import TINY, draw_card, draw_fan, draw_gap
from thirtyone_tui.frontends.terminal.drawing.felt import draw_felt
from thirtyone_tui.frontends.terminal.drawing.seats import Plate, draw_seat
from thirtyone_tui.frontends.terminal.drawing.table_layout import TableLayout, table_layout
from thirtyone_tui.frontends.terminal.drawing.text import (
    Span,
    Text,
    clip,
    first_fitting,
    joined,
    shorten,
    spans,
    width,
)
from thirtyone_tui.i18n import pgettext
from thirtyone_tui.presenter.core.scene import Hand, Place, Slot

_WIDEST_GAP = 14
_HELD = 3


class HandState(NamedTuple):
    """What the screen adds to the scene."""

    keys: Mapping[str, str]
    """The label of each action's key, by the action's id."""
    cursor: str = ""
    rail: Colour = "rail"
    dealt: int = _HELD
    """How many of the player's cards the deal has turned over so far."""
    flown: float = 1
    """How far the cards of the latest move have come."""


class _Cluster(NamedTuple):
    """Cards that lie together, or a note that takes the room of as many."""

    heading: Text
    slots: Sequence[Slot | None]
    note: Sequence[Text] = ()


def draw_hand(canvas: Canvas, hand: Hand, state: HandState, faces: CardFaces, stake_unit: str) -> TableLayout:
    """Draws the table, and returns where everything went, and so where there is room for talk."""
    clusters = [*_own_cluster(hand, state.dealt), *(_Cluster(group.heading, group.slots) for group in hand.table)]
    layout = table_layout(canvas.region.size, len(hand.places), sum(len(cluster.slots) for cluster in clusters))
    step = -1 if hand.direction == "right" and not layout.is_round else 1
    seats = [layout.seats[(place.seat - (hand.viewer or 0)) * step % len(layout.seats)] for place in hand.places]
    plates = tuple((seat, _plate(place, state.cursor, faces)) for seat, place in zip(seats, hand.places, strict=True))
    canvas.paste(0, 0, _felt_and_seats(canvas.region.size, faces, layout, plates, state.rail, stake_unit))
    knock = [Span(f" * {hand.knock} * ", "on_siren", "siren", bold=True)] if hand.knock else []
    news = joined([knock, faces.sentence(hand.news)], "  ")
    if width(news) > layout.news.width - 2 and knock and hand.news:  # the knocker's seat and the rail say it too
        news = faces.sentence(hand.news)
    if news:
        canvas.line(layout.news, 0, [Span(" "), *clip(news, layout.news.width - 2), Span(" ")])
    motto = "     ".join(filter(None, [hand.ranking, hand.pot if layout.is_round else ""]))
    canvas.line(layout.motto, 0, motto and first_fitting(layout.motto.width, f" {motto} ", hand.ranking, ""), "dim")
    columns = _draw_clusters(canvas, layout, clusters, hand.swapping, state, faces)
    mover = hand.event.seat if hand.event else None
    for card, index, to_seat in flights(hand) if state.flown < 1 and columns else ():
        slot, seat = Region(columns[index % len(columns)], layout.cards.y, *layout.card), seats[mover or 0]
        start, end = (slot, seat) if to_seat else (seat, slot)
        x, y = Offset(*map(int, start.center)).blend(Offset(*map(int, end.center)), state.flown)
        draw_card(canvas, x - TINY.width // 2, y - 1, card, faces, TINY, on=None)
    return layout


def flights(hand: Hand) -> Iterator[tuple[Card | None, int, bool]]:
    """The cards that the latest move put in the air: each with its slot, from the right, and whether it leaves it."""
    move = hand.event
    if move is None or move.seat is None or move.seat == hand.viewer or move.seat >= len(hand.places):
        return
    if move.kind in ("draw", "take"):
        yield next(iter(move.took), None), -2 if move.kind == "draw" else -1, True
    elif move.kind == "discard":
        yield next(iter(move.gave), None), -1, False
    middle = [slot.card for group in hand.table if group.kind == "middle" for slot in group.slots]
    for gave, took in zip(move.gave, move.took, strict=False):
        if gave in middle:
            yield took, middle.index(gave) - len(middle), True


def _plate(place: Place, cursor: str, faces: CardFaces) -> Plate:
    note = faces.sentence(place.note)
    if place.guess and place.guess.id == cursor:
        note = [Span(f"►{pgettext('10 cells', 'to lose?')}◄", "on_lit", "lit", bold=True)]
    return Plate(place.who, place.lives, place.turn, place.holding, tuple(note), place.alarm)


def _own_cluster(hand: Hand, dealt: int) -> list[_Cluster]:
    """The player's cards, with room for a drawn one. For somebody who has none, the guesses."""
    if hand.mine:
        slots: list[Slot | None] = [
            Slot() if dealt <= index < _HELD else slot for index, slot in enumerate(hand.mine.slots)
        ]
        slots += [None] * (_HELD + any(group.kind == "pile" for group in hand.table) - len(slots))
        heading = [Span(f"{hand.mine.heading}: "), Span(hand.worth if dealt >= _HELD else "", "gold")]
        return [_Cluster(heading, slots)]
    lines = []
    for guesser in hand.guessers:
        name, guess = shorten(guesser.who.name, 9), guesser.guess and f"→ {shorten(guesser.guess, 10)}"
        lines.append([Span(name, bold=True), Span(f"{' ' * (10 - width(name))}{guesser.tally}  ", "gold"), Span(guess)])
    return [_Cluster(hand.guessers_heading, [None] * 3, lines)] if lines else []


@lru_cache(maxsize=2)
def _felt_and_seats(
    size: Size,
    faces: CardFaces,
    layout: TableLayout,
    plates: tuple[tuple[Region, Plate], ...],
    rail: Colour,
    stake_unit: str,
) -> Canvas:
    """All that picking a card leaves as it was."""
    canvas = Canvas(*size, faces.appearance)
    draw_felt(canvas, layout.felt, rail, layout.radius)
    for seat, plate in plates:
        draw_seat(canvas, seat, plate, stake_unit)
        if spot := layout.in_front_of(seat):
            draw_fan(canvas, spot.x, spot.y, min(plate.holding, (spot.width + 1) // 3))
    return canvas


def _draw_clusters(
    canvas: Canvas, layout: TableLayout, clusters: list[_Cluster], swapping: bool, state: HandState, faces: CardFaces
) -> list[int]:
    """Draws the cards, and returns each slot's column. The first cluster, the viewer's own, stands apart."""
    row, wide = layout.cards, layout.card.width
    count = sum(len(cluster.slots) for cluster in clusters)
    spare = row.width - count * wide
    gap = 2 if spare >= 2 * count + 6 else 1
    apart = min(spare - gap * count, _WIDEST_GAP) if len(clusters) > 1 and len(clusters[0].slots) > 1 else 0
    x = row.x + (spare - gap * (count - 1) - apart) // 2
    columns = []
    for index, cluster in enumerate(clusters):
        area = Region(x, row.y, len(cluster.slots) * (wide + gap) - gap, row.height)
        beyond = gap + (apart if index == 0 else 0)
        for_words = area.grow((0, beyond - 1, 0, 0))
        if len(cluster.slots) > 1:
            fits = width(cluster.heading) <= for_words.width  # or else only its end, which is what the hand is worth
            canvas.line(
                for_words, -1, cluster.heading if fits else spans(cluster.heading)[-1:], bold=True, align="left"
            )
        else:
            canvas.line(area.grow((0, 1, 0, gap - 1)), -1, cluster.heading, bold=True)
        for slot in cluster.slots:
            columns.append(x)
            if slot:
                _draw_slot(canvas, Region(x, row.y, wide, row.height), slot, state, faces)
            x += wide + gap
        for line, text in enumerate(cluster.note[: row.height - 1]):
            canvas.line(for_words, line + 1, text, align="left")
        if index == 0 and swapping:
            between = Region(area.right, row.y + row.height // 2, beyond, 1)
            canvas.line(between, -1, "───►", "gold", bold=True)
            canvas.line(between, 1, "◄───", "gold", bold=True)
        x += beyond - gap
    return columns


def _draw_slot(canvas: Canvas, area: Region, slot: Slot, state: HandState, faces: CardFaces) -> None:
    if slot.empty:
        draw_gap(canvas, area.x, area.y, area.size)
    else:
        draw_card(canvas, area.x, area.y, slot.card, faces, area.size, "picked" if slot.picked else "plain")
    under, word = area.grow((0, 1, 0, 1)), slot.tag or slot.caption
    key = state.keys.get(slot.action.id, "") if slot.action else ""
    forms = (f"[{key}] {word}".strip(), f"[{key}]") if key else (word, "")
    if slot.action and slot.action.id == state.cursor:
        canvas.line(under, area.height, f"►{first_fitting(under.width - 2, *forms)}◄", "on_lit", "lit", bold=True)
    else:
        canvas.line(under, area.height, first_fitting(under.width, *forms), "gold", bold=True)
