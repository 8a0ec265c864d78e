"""Covers everything while the window is too small to play in. It takes no keys, so no move is made blind."""

from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import Screen

from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.text import Span, wrap
from thirtyone_tui.frontends.terminal.widgets.picture import Picture

SMALLEST = Size(80, 24)


class TooSmallScreen(Screen[None], inherit_bindings=False):
    def compose(self) -> ComposeResult:
        picture = Picture(_draw)
        picture.styles.height = "100%"
        yield picture


def _draw(canvas: Canvas) -> None:
    lines = [
        *wrap([Span("Please make this window a little bigger.", "gold", bold=True)], canvas.width),
        *wrap(f"It is {canvas.width} by {canvas.height}, and the table needs 80 by 24.", canvas.width),
        *wrap([Span("A smaller font works too. You keep your place.", "dim")], canvas.width),
    ]
    for row, line in enumerate(lines, start=max((canvas.height - len(lines)) // 2, 0)):
        canvas.line(canvas.region, row, line)
