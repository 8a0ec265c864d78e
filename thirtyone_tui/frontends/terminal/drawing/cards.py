"""Playing cards, from the size of a stamp to one for a television."""

from functools import lru_cache
from typing import Literal, TypeAlias

from textual.geometry import Region, Size

from thirtyone_protocol import Card
from thirtyone_tui.frontends.terminal.appearance import Colour
from thirtyone_tui.frontends.terminal.drawing.canvas import DOUBLE, Align, Canvas
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.pixels import LARGE_SUITS, RANKS, SMALL_RANKS, SMALL_SUITS, draw_pixels
from thirtyone_tui.frontends.terminal.drawing.text import first_fitting, width

TINY, SQUAT, MINI, SMALL = Size(5, 3), Size(7, 4), Size(7, 5), Size(10, 7)
SLIM, MEDIUM, LARGE = Size(11, 10), Size(13, 10), Size(17, 13)

Finish: TypeAlias = Literal["plain", "picked", "dull"]


def draw_card(
    canvas: Canvas,
    x: int,
    y: int,
    card: Card | None,
    faces: CardFaces,
    size: Size = SMALL,
    finish: Finish = "plain",
    on: Colour | None = "felt",
) -> None:
    """Draws a card, or without one a back. `on` is what it lies on; nothing, for a card in the air."""
    if on:
        canvas.paste(x, y, _card_on(on, card, faces, size, finish))
    else:
        _draw(canvas, Region(x, y, *size), card, faces, finish)


def draw_fan(canvas: Canvas, x: int, y: int, count: int) -> None:
    """Draws somebody else's cards, face down: three columns each, and two rows."""
    for left in range(x, x + 3 * count, 3):
        if canvas.appearance.solid:
            canvas.write(left, y, "▄▄", "azure")
        canvas.write(left, y + 1, "██" if canvas.appearance.solid else "[]", "azure")


def draw_gap(canvas: Canvas, x: int, y: int, size: Size) -> None:
    """Marks the place where a card would lie."""
    area = Region(x, y, *size)
    if not canvas.appearance.outlined_panels:
        canvas.slab(area, "shade")
    else:
        canvas.box(area, lines=". .:..")


@lru_cache(maxsize=48)
def _card_on(on: Colour, card: Card | None, faces: CardFaces, size: Size, finish: Finish) -> Canvas:
    canvas = Canvas(*size, faces.appearance, on)
    _draw(canvas, canvas.region, card, faces, finish)
    return canvas


def _draw(canvas: Canvas, area: Region, card: Card | None, faces: CardFaces, finish: Finish) -> None:
    paper: Colour = "dull_card" if card and finish == "dull" else "card"
    canvas.slab(area, paper)
    if not faces.appearance.solid:
        canvas.box(area, "black", paper)
    inside = area.shrink((1, 1, 1, 1))
    if finish == "picked":
        canvas.box(area, "on_lit", "lit", DOUBLE)
    if card is None:
        _back(canvas, inside)
    elif area.size == TINY:
        # A ten with a two-letter suit is wider than the face, and may cover the border.
        canvas.line(area, 1, faces.names.short(card), faces.ink(card), bold=True)
    elif area.size in (SQUAT, MINI):
        _small_face(canvas, area, card, faces, paper)
    else:
        _face(canvas, inside, card, faces)


def _back(canvas: Canvas, inside: Region) -> None:
    for row in range(inside.height):
        weave = ("♦ " * inside.width)[row % 2 :][: inside.width] if canvas.appearance.solid else "░" * inside.width
        canvas.write(inside.x, inside.y + row, weave, "weave", "back")


def _small_face(canvas: Canvas, area: Region, card: Card, faces: CardFaces, paper: Colour) -> None:
    """The rank is three rows high where the terminal has blocks to draw it with, and the suit stands beside it."""
    rank, sign, ink = faces.names.rank(card), faces.names.suit(card), faces.ink(card)
    letter = SMALL_RANKS.get(rank)
    if letter is None or not faces.appearance.solid:
        canvas.line(area, (area.height - 1) // 2, rank + sign, ink, bold=True)
        return
    top = area.bottom - 4
    if area.size == SQUAT:
        canvas.fill(Region(area.x, top, area.width, 1), paper)
    draw_pixels(canvas, area.x + 1, top, ("." * len(letter[0]), *letter), ink)
    canvas.write(area.x + 1 + max(len(letter[0]), 4), top + 1, sign, ink, bold=True)


def _face(canvas: Canvas, inside: Region, card: Card, faces: CardFaces) -> None:
    """A card's face. The rank is always large; the suit is a picture where there is room, and a word where not."""
    names, ink, last = faces.names, faces.ink(card), inside.height - 1
    rank, sign, suit = names.rank(card), names.suit(card), names.suit_name(card)
    name = "" if rank.isdigit() else names.rank_name(card)
    name, suit = (word if width(word) <= inside.width else "" for word in (name, suit))

    def write(row: int, text: str, align: Align = "centre") -> None:
        canvas.line(inside, row, text, ink, bold=True, align=align)

    if faces.appearance.ascii_only:
        write(0, f"{rank} {sign}", "left")
        write(last // 2 - 1, name)
        write(last // 2, suit)
        write(last, f"{sign} {rank}", "right")
        return
    letter = RANKS.get(rank)
    if letter:
        draw_pixels(canvas, inside.x, inside.y, letter, ink)
    beside = inside.width - len(letter[0] if letter else "")
    write(0, first_fitting(beside, rank + sign, sign), "right")
    if inside.height < SMALL.height:
        write(last, suit)
        return
    large = inside.height > MEDIUM.height
    picture = (LARGE_SUITS if large else SMALL_SUITS)[names.suit_id(card)]
    top = last - len(picture) // 2 - large
    draw_pixels(canvas, inside.x + (inside.width - len(picture[0])) // 2, inside.y + top, picture, ink)
    if names.suits != "french" and len(name) <= beside:  # few know the other suits by heart, so they are named
        write(1, name, "right")
        name = ""
    write(last, name or suit)
