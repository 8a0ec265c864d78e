"""Text that may be longer than the screen."""

from collections.abc import Iterable

from textual.events import Key
from textual.geometry import Region

from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.panels import sheet, wrapped
from thirtyone_tui.frontends.terminal.drawing.text import Span, Text
from thirtyone_tui.frontends.terminal.screens.dialog import Dialog

COLUMNS = 72


class Scroll:
    """A window on some lines. At the end it stays at the end as lines are added, if it started there."""

    def __init__(self, *, from_end: bool = False) -> None:
        self._from_end = from_end
        self._top: int | None = None if from_end else 0
        self._last = self._height = 0

    def press(self, action: str | None, event: Key) -> bool:
        page = max(self._height - 1, 1)
        steps = {"pageup": -page, "pagedown": page, "home": -self._last, "end": self._last}
        by = {"up": -1, "down": 1}.get(action or "", steps.get(event.key))
        if by is not None:
            top = max(0, min((self._last if self._top is None else self._top) + by, self._last))
            self._top = None if self._from_end and top == self._last else top
        return by is not None

    def draw(self, canvas: Canvas, area: Region, lines: list[list[Span]]) -> None:
        self._last, self._height = max(len(lines) - area.height, 0), area.height
        top = self._last if self._top is None else min(self._top, self._last)
        for row, line in enumerate(lines[top : top + area.height]):
            canvas.line(area, row, line, align="left")
        if self._last:
            thumb = max(area.height**2 // len(lines), 1)
            start = area.y + (area.height - thumb) * top // self._last
            canvas.fill(Region(area.right + 1, area.y, 1, area.height), None, "░", "dim")
            canvas.fill(Region(area.right + 1, start, 1, thumb), None, "█", "gold")


class ReadingScreen(Dialog[None]):
    def __init__(self, *, from_end: bool = False) -> None:
        super().__init__()
        self.window = Scroll(from_end=from_end)

    def draw_page(self, canvas: Canvas, title: str, paragraphs: Iterable[Text]) -> None:
        inside = sheet(canvas, COLUMNS, canvas.height, title)
        self.window.draw(canvas, inside, wrapped(paragraphs, inside.width))

    def act(self, action: str | None, event: Key) -> None:
        if not self.window.press(action, event):
            super().act(action, event)

    def do_confirm(self) -> None:
        self.answer(None)


def heading(text: str) -> list[Span]:
    return [Span(text.upper(), "gold", bold=True)]
