"""What every screen shares: a title bar, one box that says what to do now, and a line of further keys."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from textual.geometry import Region

from thirtyone_tui.frontends.terminal.drawing.canvas import DOUBLE, SINGLE, Canvas
from thirtyone_tui.frontends.terminal.drawing.text import Span, Text, clip, joined, width, wrap
from thirtyone_tui.frontends.terminal.keys import Keymap
from thirtyone_tui.frontends.terminal.look import Colour

Tone: TypeAlias = Literal["quiet", "lit", "alarm"]
"""`lit` when it is up to this player, and `alarm` when that may cost them."""

_WIDEST_BOX = 110
_BADGES: dict[Tone, tuple[Colour, Colour, Colour]] = {
    "quiet": ("dim", "text", "page"),
    "lit": ("gold", "on_lit", "lit"),
    "alarm": ("alarm", "on_siren", "siren"),
}


class Hint(NamedTuple):
    actions: str
    """Action ids from the key map, separated by spaces. With none, the label stands alone."""
    label: str
    chosen: bool = False
    """The arrow keys are on this one."""


class Prompt(NamedTuple):
    heading: str = ""
    text: Text = ""
    hints: Sequence[Hint] = ()
    tone: Tone = "quiet"


class Frame(NamedTuple):
    title: str = ""
    status: str = ""
    prompt: Prompt = Prompt()
    keys: Sequence[Hint] = ()
    """Most wanted last: those that do not fit are left off the front."""


def draw_title(canvas: Canvas, frame: Frame, banner: str) -> None:
    inside = canvas.region.shrink((0, 1, 0, 1))
    if banner:
        canvas.fill(canvas.region, "siren")
        canvas.line(inside, 0, banner, "on_siren", bold=True)
        return
    canvas.fill(canvas.region, "bar")
    title = joined([[Span("THIRTY-ONE", "gold")], frame.title], "  ·  ")
    roomy = width(title) + width(frame.status) + 2 <= inside.width
    status = frame.status if roomy else frame.status.replace("  ", " ")
    end = canvas.write(1, 0, clip(title, max(inside.width - width(status) - 2, inside.width // 3)), bold=True)
    canvas.line(Region(end + 2, 0, inside.right - end - 2, 1), 0, status, "dim", align="right")


def text_width(screen_width: int) -> int:
    """Of a line inside the box."""
    return min(screen_width, _WIDEST_BOX) - 4


def draw_prompt(canvas: Canvas, prompt: Prompt, keymap: Keymap) -> None:
    """The hints have the last line inside the box, or its bottom edge if the text needs that line."""
    wide = min(canvas.width, _WIDEST_BOX)
    area = Region((canvas.width - wide) // 2, 0, wide, canvas.height)
    edge, ink, paper = _BADGES[prompt.tone]
    quiet = prompt.tone == "quiet"
    inside = canvas.box(area, edge, lines=SINGLE if quiet else DOUBLE).shrink((0, 1, 0, 1))
    if prompt.heading:
        canvas.write(area.x + 2, 0, clip(f" {prompt.heading} ", wide - 4), ink, paper, bold=True)
    lines = wrap(prompt.text, inside.width, inside.height)
    for row, line in enumerate(lines):
        canvas.line(inside, row, line, bold=not quiet)
    if hints := hint_line(prompt.hints, keymap, inside.width - 2, "text", lit=not quiet):
        canvas.line(inside, max(len(lines), inside.height - 1), [Span(" "), *hints, Span(" ")])


def draw_keys(canvas: Canvas, hints: Sequence[Hint], keymap: Keymap) -> None:
    while width(line := hint_line(hints, keymap, canvas.width - 2, "dim")) > canvas.width:
        hints = hints[1:]
    canvas.line(canvas.region, 0, line)


def hint_line(hints: Sequence[Hint], keymap: Keymap, room: int, ink: Colour, lit: bool = False) -> list[Span]:
    """The hints, as far apart as the room allows."""
    parts = [_hint(hint, keymap, ink, "gold" if lit else "text") for hint in hints]
    spare = (room - sum(map(width, parts))) // max(len(parts) - 1, 1)
    return joined(parts, " " * max(1 if lit else 2, min(spare, 4)))


def _hint(hint: Hint, keymap: Keymap, ink: Colour, key_ink: Colour) -> list[Span]:
    keys = "".join(f"[{keymap.label(action)}]" for action in hint.actions.split())
    if hint.chosen:
        return [Span(f"►{keys} {hint.label}◄", "on_lit", "lit", bold=True)]
    return joined([[Span(keys, key_ink, bold=True)] if keys else "", [Span(hint.label, ink)]])
