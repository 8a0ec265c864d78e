"""One player's place at the table: name, lives, and a word on what they are doing."""

from typing import NamedTuple

from textual.geometry import Region

from thirtyone_tui.frontends.terminal.appearance import Colour
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.lives import draw_lives, lives_line
from thirtyone_tui.frontends.terminal.drawing.text import Span, shorten, width
from thirtyone_tui.i18n import pgettext
from thirtyone_tui.presenter.core.scene import Lives, Who

TALL, SHORT = 5, 3


class Plate(NamedTuple):
    """As much of a `Place` as is drawn. It can be hashed, so that finished seats can be cached."""

    who: Who
    lives: Lives
    turn: bool
    holding: int
    note: tuple[Span, ...]
    alarm: bool


def named(who: Who, room: int) -> str:
    """The name on a seat. A player's own says YOU too, however short the room."""
    if not who.you:
        return shorten(who.name, room)
    you = pgettext("beside one's own name", "YOU")
    whole = f"{who.name} ({you})"
    return whole if width(whole) <= room else f"{you} {shorten(who.name, room - width(you) - 1)}"


def draw_seat(canvas: Canvas, area: Region, plate: Plate, stake_unit: str) -> None:
    status = plate.lives.status
    canvas.fill(area, "grave" if status == "zombie" else "panel")
    head = Region(area.x, area.y, area.width, 1)
    if plate.turn:
        canvas.fill(head, "lit")
        canvas.line(head, 0, f"►{named(plate.who, area.width - 2)}◄", "on_lit", bold=True)
    else:
        ink: Colour = "undead" if status == "zombie" else "on_key" if status == "in" else "dim"
        canvas.fill(head, "key" if status == "in" else None)
        canvas.line(head, 0, named(plate.who, area.width), ink, bold=status != "out")
    if area.height == TALL:
        draw_lives(canvas, area.shrink((1, 0, 1, 0)), plate.lives, stake_unit)
    else:
        canvas.line(area, 1, lives_line(plate.lives))
    foot = Region(area.x, area.bottom - 1, area.width, 1)
    if plate.alarm:
        canvas.fill(foot, "siren")
    if width(plate.note) <= foot.width or not plate.turn:  # the name says whose turn it is, too
        canvas.line(foot, 0, plate.note, "on_siren" if plate.alarm else "dim", bold=plate.alarm)
