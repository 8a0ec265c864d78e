"""Finds text that a screen had no room for."""

from unittest.mock import patch

import pytest

from tests.i18n.pseudo import PSEUDO
from thirtyone_tui.frontends.terminal.drawing import hand, text
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.widgets.panel import Panel
from thirtyone_tui.frontends.terminal.widgets.picture import Picture
from thirtyone_tui.i18n.catalogues import language_codes, load_language

in_every_language = pytest.mark.parametrize(
    "language",
    [
        pytest.param(PSEUDO, id="pseudo"),
        *(pytest.param(load_language(code), id=code, marks=pytest.mark.slow) for code in language_codes()),
    ],
)


def cut_off(laptop, names=()):
    """Draws each picture again, and returns what was shortened, overwritten or outside. Only a name may be short."""
    faults, screen, real_cut, real_write = [], laptop.app.screen, text._cut, Canvas.write

    def cut(words, room):
        if words.strip("► ◄") not in names:
            faults.append(words)
        return real_cut(words, room)

    def write(canvas, x, y, words, *arguments, **options):
        under = canvas.rows[y][0][max(x, 0) : x + text.width(words)] if 0 <= y < canvas.height else ()
        if any(map(str.isalnum, under)) and text.plain(words).strip():
            faults.append(f"{text.plain(words)!r} over {''.join(under)!r}")
        end = real_write(canvas, x, y, words, *arguments, **options)
        if text.plain(words).strip() and not (x >= 0 and end <= canvas.width and 0 <= y < canvas.height):
            faults.append(text.plain(words))
        return end

    hand._felt_and_seats.cache_clear()
    with patch.object(text, "_cut", cut), patch.object(Canvas, "write", write):
        for picture in screen.query(Picture):
            if picture.display and picture.visible and picture.outer_size.area:
                picture.forget()
                picture.render_lines(picture.outer_size.region)
    for panel in screen.query(Panel):
        if text.width(str(panel.border_title or "")) > panel.outer_size.width - 2:
            faults.append(f"the title {panel.border_title}")
        for part in panel.query_children("Static, RowList, TextField"):
            if part.display and not panel.content_region.contains_region(part.region):
                faults.append(f"{part} in {panel.border_title}")
    return faults
