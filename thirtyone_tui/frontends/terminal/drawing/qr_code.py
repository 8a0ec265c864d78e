"""The code that a phone's camera reads."""

from collections.abc import Callable

from textual.geometry import Region

from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.panels import panel
from thirtyone_tui.frontends.terminal.drawing.text import Span, Text, wrap
from thirtyone_tui.net.invitation import Invitation
from thirtyone_tui.presenter.wording.joining import from_a_phone

_TEXT_COLUMNS = 42


def draw_qr_code(canvas: Canvas, x: int, y: int, invitation: Invitation) -> None:
    """Draws the code. With colour, a cell's upper half is its background: some terminals leave gaps between blocks."""
    if not canvas.appearance.colour:
        for row, line in enumerate(invitation.qr, y):
            canvas.write(x, row, line, "on_lit", "lit")  # in reverse video, for dark on light
        return
    for row, cells in enumerate(invitation.cells, y):
        for column, (upper, lower) in enumerate(cells, x):
            canvas.write(
                column, row, " " if upper == lower else "▄", "black" if lower else "card", "black" if upper else "card"
            )


def draw_beside_qr_code(canvas: Canvas, invitation: Invitation, draw: Callable[[Canvas], None], narrowest: int) -> None:
    """Draws the code, and calls `draw` beside it.

    The code is left out where it would leave `draw` fewer columns than the `narrowest`.
    """
    columns = canvas.width - len(invitation.cells[0])
    if canvas.appearance.ascii_only or columns < narrowest or canvas.height < len(invitation.cells):
        draw(canvas)
        return
    table = Canvas(columns, canvas.height, canvas.appearance)
    draw(table)
    canvas.paste(0, 0, table)
    draw_qr_code(canvas, columns, (canvas.height - len(invitation.cells)) // 2, invitation)


def draw_joining_by_phone(canvas: Canvas, area: Region, invitation: Invitation) -> None:
    """Draws the code, and beside it what to do. In ASCII the code would need twice the rows that there are."""
    wide = 0 if canvas.appearance.ascii_only else len(invitation.cells[0]) + 2
    left = area.x + (area.width - wide - _TEXT_COLUMNS) // 2
    if wide:
        draw_qr_code(canvas, left, area.y + max((area.height - len(invitation.cells)) // 2, 0), invitation)
    words = from_a_phone(invitation.code, has_qr_code=bool(wide))
    to_type = [[Span(each, "gold", bold=True)] for each in (invitation.address, words.code) if each]
    texts: list[Text] = [*words.steps, "", *to_type, "", [Span(words.note, "dim")]]
    lines = [line for text in texts for line in wrap(text, _TEXT_COLUMNS - 4) or [[]]]
    high = min(len(lines) + 4, area.height)
    inside = panel(canvas, Region(left + wide, area.y + (area.height - high) // 2, _TEXT_COLUMNS, high), words.heading)
    for row, line in enumerate(lines, (inside.height - len(lines)) // 2):
        canvas.line(inside, row, line, align="left")
