"""One player's place at the table: name, lives, and a word on what they are doing."""

from typing import NamedTuple

from textual.geometry import Region

from thirtyone_protocol import Rulebook, Standing
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.lives import draw_lives, lives_line
from thirtyone_tui.frontends.terminal.drawing.text import Span, shorten, width
from thirtyone_tui.frontends.terminal.look import Colour

TALL, SHORT = 5, 3


class Plate(NamedTuple):
    name: str
    standing: Standing
    you: bool = False
    turn: bool = False
    holding: int = 0
    """How many cards to show face down in front of the seat."""
    note: tuple[Span, ...] = ()
    alarm: bool = False
    """The note is one that nobody may miss."""


def named(name: str, you: bool, room: int) -> str:
    """A player's own name says YOU too, however short the room."""
    if not you:
        return shorten(name, room)
    return f"{name} (YOU)" if width(name) + len(" (YOU)") <= room else f"YOU {shorten(name, room - len('YOU '))}"


def draw_seat(canvas: Canvas, area: Region, plate: Plate, book: Rulebook) -> None:
    status = plate.standing.status
    canvas.fill(area, "grave" if status == "zombie" else "panel")
    head = Region(area.x, area.y, area.width, 1)
    if plate.turn:
        canvas.fill(head, "lit")
        canvas.line(head, 0, f"►{named(plate.name, plate.you, area.width - 2)}◄", "on_lit", bold=True)
    else:
        ink: Colour = "undead" if status == "zombie" else "text" if status == "in" else "dim"
        canvas.fill(head, "key" if status == "in" else None)
        ink = "on_key" if status == "in" else ink
        canvas.line(head, 0, named(plate.name, plate.you, area.width), ink, bold=status != "out")
    if area.height == TALL:
        draw_lives(canvas, area.shrink((1, 0, 1, 0)), book, plate.standing)
    else:
        canvas.line(area, 1, lives_line(book, plate.standing))
    foot = Region(area.x, area.bottom - 1, area.width, 1)
    if plate.alarm:
        canvas.fill(foot, "siren")
    canvas.line(foot, 0, plate.note, "on_siren" if plate.alarm else "dim", bold=plate.alarm)
