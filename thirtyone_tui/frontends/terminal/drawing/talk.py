"""The talk under the table, and a lesson's words in its place."""

from collections.abc import Sequence

from textual.geometry import Region

from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.text import Span, Text, joined, width, wrap
from thirtyone_tui.presenter.core.scene import Remark


def remark_spans(remark: Remark) -> list[Span]:
    if remark.kind == "chat":
        return [Span(f"{remark.by}: ", "gold", bold=True), Span(remark.text)]
    return [Span(remark.text, "dim" if remark.kind == "notice" else "good")]


def draw_talk(canvas: Canvas, area: Region, remarks: Sequence[Remark]) -> None:
    """Draws a row for each remark or, on a single row, as many of the latest as fit."""
    said = list(map(remark_spans, remarks))
    if area.height == 1:
        while len(said) > 1 and width(joined(said, "  ·  ")) > area.width:
            said.pop(0)
        said = [joined(said, "  ·  ")]
    for row, text in enumerate(said[-area.height :] if area.height > 0 else []):
        canvas.line(area, row, text)


def draw_guide(canvas: Canvas, area: Region, text: Text) -> None:
    """Draws a lesson's words, which may take the rows above the area as well."""
    lines = wrap(text, area.width, max(area.height, 3))
    top = min(area.y, area.bottom - len(lines))
    canvas.fill(Region(0, top, canvas.width, len(lines)), "bar")
    for row, line in enumerate(lines):
        canvas.line(area, top - area.y + row, line, "good", bold=True)
