"""What every screen shares: a title bar, one box that says what to do now, and a line of further keys.

Each grows by a row rather than cut its words short.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from textual.geometry import Region

from thirtyone_tui.frontends.terminal.appearance import Colour
from thirtyone_tui.frontends.terminal.drawing.canvas import DOUBLE, SINGLE, Canvas
from thirtyone_tui.frontends.terminal.drawing.text import Span, Text, clip, joined, width, wrap
from thirtyone_tui.frontends.terminal.keys import Keymap

Tone: TypeAlias = Literal["quiet", "lit", "alarm"]
"""How the box looks: `lit` when it is up to this player, and `alarm` when that may cost them."""

_WIDEST_BOX = 110
_MOST_LINES = 4
_BADGES: dict[Tone, tuple[Colour, Colour, Colour]] = {
    "quiet": ("dim", "text", "page"),
    "lit": ("gold", "on_lit", "lit"),
    "alarm": ("alarm", "on_siren", "siren"),
}


class Hint(NamedTuple):
    keys: str
    """Ids from the key map, separated by spaces. With none, the label stands alone."""
    label: str
    chosen: bool = False
    """The arrow keys are on this hint."""
    lit: bool = False
    """What the key opens has news."""


class Box(NamedTuple):
    heading: str = ""
    text: Text = ""
    hints: Sequence[Hint] = ()
    tone: Tone = "quiet"


class Frame(NamedTuple):
    title: str = ""
    status: Sequence[str] = ()
    box: Box = Box()
    keys: Sequence[Hint] = ()


def banner_lines(banner: str, columns: int) -> list[list[Span]]:
    return wrap(banner, columns - 2, _MOST_LINES)


def draw_title(canvas: Canvas, frame: Frame, banner: str) -> None:
    inside = canvas.region.shrink((0, 1, 0, 1))
    if banner:
        canvas.fill(canvas.region, "siren")
        for row, line in enumerate(banner_lines(banner, canvas.width)):
            canvas.line(inside, row, line, "on_siren", bold=True)
        return
    canvas.fill(canvas.region, "bar")
    named = joined([[Span("THIRTY-ONE", "gold")], frame.title], "  ·  ")
    roomy, tight = "  ·  ".join(frame.status), " · ".join(frame.status)
    forms: list[tuple[Text, str]] = [(named, roomy), (named, tight), (frame.title, tight)]
    title, status = next((form for form in forms if width(form[0]) + width(form[1]) + 2 <= inside.width), forms[-1])
    end = canvas.write(1, 0, clip(title, max(inside.width - width(status) - 2, inside.width // 6)), bold=True)
    canvas.line(Region(end + 2, 0, inside.right - end - 2, 1), 0, status, "dim", align="right")


def text_width(columns: int) -> int:
    """The width of a line inside the box."""
    return min(columns, _WIDEST_BOX) - 4


def box_height(box: Box, keymap: Keymap, columns: int) -> int:
    text, hints = _box_lines(box, keymap, columns)
    return len(text) + max(len(hints) - 1, 0) + 2


def draw_box(canvas: Canvas, box: Box, keymap: Keymap) -> None:
    """The hints end on the last line inside the box, or on its bottom edge if the text needs that line.

    Without a text, the heading takes its place. A heading that is all alone gets no frame.
    """
    wide = min(canvas.width, _WIDEST_BOX)
    area = Region((canvas.width - wide) // 2, 0, wide, canvas.height)
    edge, ink, paper = _BADGES[box.tone]
    quiet = box.tone == "quiet"
    inside, heading = area.shrink((1, 2, 1, 2)), clip(f" {box.heading} ", wide - 4)
    text, hints = _box_lines(box, keymap, canvas.width)
    if text or hints:
        canvas.box(area, edge, lines=SINGLE if quiet else DOUBLE)
    if box.heading and (text or len(hints) >= inside.height):
        canvas.write(area.x + 2, 0, heading, ink, paper, bold=True)
    elif box.heading:
        canvas.line(inside, 0, heading, ink, paper, bold=True)
    for row, line in enumerate(text):
        canvas.line(inside, row, line, bold=not quiet)
    for row, line in enumerate(hints, max(len(text), inside.height - len(hints))):
        canvas.line(inside, row, [Span(" "), *line, Span(" ")])


def key_lines(hints: Sequence[Hint], keymap: Keymap, columns: int) -> list[list[Span]]:
    return _hint_lines(hints, keymap, columns - 2, "dim", "text")


def draw_keys(canvas: Canvas, hints: Sequence[Hint], keymap: Keymap) -> None:
    for row, line in enumerate(key_lines(hints, keymap, canvas.width)):
        canvas.line(canvas.region, row, line)


def _box_lines(box: Box, keymap: Keymap, columns: int) -> tuple[list[list[Span]], list[list[Span]]]:
    room = text_width(columns)
    key_ink: Colour = "text" if box.tone == "quiet" else "gold"
    return wrap(box.text, room, _MOST_LINES), _hint_lines(box.hints, keymap, room - 2, "text", key_ink)


def _hint_lines(hints: Sequence[Hint], keymap: Keymap, room: int, ink: Colour, key_ink: Colour) -> list[list[Span]]:
    """The hints on as few lines as they need, as far apart as the room allows."""
    lines: list[list[list[Span]]] = []
    for hint in hints:
        part = _hint(hint, keymap, ink, key_ink)
        if not lines or width(joined([*lines[-1], part])) > room:
            lines.append([])
        lines[-1].append(part)
    return [joined(parts, " " * min((room - sum(map(width, parts))) // max(len(parts) - 1, 1), 4)) for parts in lines]


def _hint(hint: Hint, keymap: Keymap, ink: Colour, key_ink: Colour) -> list[Span]:
    keys = "".join(f"[{keymap.label(key)}]" for key in hint.keys.split())
    if hint.chosen:
        return [Span(f"►{f'{keys} {hint.label}'.strip()}◄", "on_lit", "lit", bold=True)]
    if hint.lit:
        return [Span(f"{keys} {hint.label}", "on_lit", "lit", bold=True)]
    return joined([[Span(keys, key_ink, bold=True)] if keys else "", [Span(hint.label, ink)]])
