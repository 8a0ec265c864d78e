"""Where the seats, the cloth and the cards go, in a terminal of any size."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

from thirtyone_tui.frontends.terminal.drawing.cards import LARGE, MEDIUM, MINI, SLIM, SMALL
from thirtyone_tui.frontends.terminal.drawing.seats import SHORT, TALL

_ROUND_FROM = Size(100, 24)
_LARGEST = Size(170, 38)
_SEAT_WIDTH = 13
_ROWS_ROUND_CARDS = 3  # the news and the headings above, the labels below
_BETWEEN_GROUPS = 4
_SHORTEST_FELT = SMALL.height + _ROWS_ROUND_CARDS + 1


class TableLayout(NamedTuple):
    seats: tuple[Region, ...]
    """The seats, starting with the viewer's own: in a row, in playing order; round a table, clockwise."""
    is_round: bool
    felt: Region
    radius: int
    news: Region
    cards: Region
    """The room for the cards, as high as one card. There is a free row above it and one below."""
    card: Size
    motto: Region
    talk: Region

    def in_front_of(self, seat: Region) -> Region | None:
        """Two rows of bare cloth by a seat, where the table is large enough to have them."""
        if not self.is_round or self.felt.bottom - self.motto.y < 6:
            return None
        if seat.x < self.felt.x:
            return Region(seat.right - 8, seat.bottom, 8, 2)
        if seat.right > self.felt.right:
            return Region(seat.x, seat.bottom, 8, 2)
        return Region(seat.x + seat.width // 2 - 4, seat.bottom if seat.y < self.felt.y else seat.y - 2, 11, 2)


@lru_cache(maxsize=8)
def table_layout(size: Size, seats: int, cards: int) -> TableLayout:
    """The layout for a terminal's size. `cards` is how many must lie side by side."""
    if size.width >= _ROUND_FROM.width and size.height >= _ROUND_FROM.height:
        return _round_a_table(size, seats, cards)
    return _in_rows(size, seats, cards)


def _in_rows(size: Size, seats: int, cards: int) -> TableLayout:
    bands = -(-seats // max((size.width + 1) // _SEAT_WIDTH, 1))
    across = -(-seats // bands)
    high = TALL if bands == 1 or size.height - bands * TALL > _SHORTEST_FELT else SHORT
    pitch = min((size.width + 1) // across, _SEAT_WIDTH + 5)
    left = (size.width + 1 - pitch * across) // 2
    places = tuple(Region(left + n % across * pitch, n // across * high, pitch - 1, high) for n in range(seats))
    talk = Region(1, size.height - 1, size.width - 2, 1)
    felt = Region(0, bands * high, size.width, max(talk.y - bands * high, 2))
    return _on_felt(places, False, felt, 4, felt.shrink((1, 2, 1, 2)), cards, talk)


def _round_a_table(size: Size, seats: int, cards: int) -> TableLayout:
    talk_rows = min(max((size.height - _ROUND_FROM.height) // 4, 1), 3)
    wide, high = min(size.width, _LARGEST.width), min(size.height - talk_rows, _LARGEST.height)
    room = Region((size.width - wide) // 2, (size.height - talk_rows - high) // 2, wide, high)
    felt = room.shrink((2, 4, 2, 4))
    inside = room.shrink((TALL, _SEAT_WIDTH + 2, TALL, _SEAT_WIDTH + 2))
    sides = 1 if seats >= 4 else 0
    near = 1 if seats <= 7 else 3 if seats <= 10 else 5
    front, back = _spread(inside, near, inside.bottom), _spread(inside, seats - near - 2 * sides, room.y)
    middle = room.y + (high - TALL) // 2
    left, right = ([Region(x, middle, _SEAT_WIDTH, TALL)] * sides for x in (room.x + 1, room.right - _SEAT_WIDTH - 1))
    places = (*front[near // 2 :: -1], *left, *back, *right, *front[: near // 2 : -1])
    talk = Region(inside.x, size.height - talk_rows, inside.width, talk_rows)
    return _on_felt(places, True, felt, min(felt.height - 3, 14), inside, cards, talk)


def _spread(area: Region, count: int, y: int) -> list[Region]:
    pitch = (area.width + 1) // count
    wide = min(pitch - 1, _SEAT_WIDTH + 2)
    left = area.x + (area.width - pitch * (count - 1) - wide) // 2
    return [Region(left + index * pitch, y, wide, TALL) for index in range(count)]


def _on_felt(
    seats: tuple[Region, ...], is_round: bool, felt: Region, radius: int, inside: Region, cards: int, talk: Region
) -> TableLayout:
    def fits(card: Size) -> bool:
        wide = cards * (card.width + 1) + _BETWEEN_GROUPS
        return wide <= inside.width and card.height + _ROWS_ROUND_CARDS <= inside.height

    card = next(filter(fits, (LARGE, MEDIUM, SLIM)), SMALL if felt.height >= _SHORTEST_FELT - 1 else MINI)
    spare = inside.height - card.height - _ROWS_ROUND_CARDS
    gap = 1 if spare >= 3 else 0
    top = inside.y + (spare - gap) // 2
    row = Region(inside.x, top + gap + 2, inside.width, card.height)
    motto = Region(inside.x, min(row.bottom + 1 + (spare >= 9), felt.bottom - 1), inside.width, 1)
    return TableLayout(seats, is_round, felt, radius, Region(inside.x, top, inside.width, 1), row, card, motto, talk)
