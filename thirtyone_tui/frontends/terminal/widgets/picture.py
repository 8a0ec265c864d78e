"""The one widget behind everything that is drawn rather than laid out."""

from collections.abc import Callable

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.dressed import dressed


class Picture(Widget):
    """Shows what `draw` puts on a canvas of the widget's size. Give it a size in CSS, but no border or padding.

    Drawing everything afresh is cheap. Styling and sending rows is not, so only the rows that changed are.
    """

    ALLOW_SELECT = False

    def __init__(self, draw: Callable[[Canvas], None], id: str | None = None) -> None:  # noqa: A002
        super().__init__(id=id)
        self._draw = draw
        self._canvas: Canvas | None = None
        self._strips: dict[int, Strip] = {}

    def redraw(self) -> None:
        old = self._canvas
        if old is None or not self._suits(old):
            self.refresh()
            return
        self._canvas = new = self._drawn()
        changed = [y for y in range(new.height) if new.rows[y] != old.rows[y]]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, new.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._canvas is None or not self._suits(self._canvas):
            self._canvas = self._drawn()
            self._strips.clear()
        return [self._strip(self._canvas, y).crop(crop.x, crop.right) for y in crop.line_range]

    def _suits(self, canvas: Canvas) -> bool:
        return (canvas.width, canvas.height) == self.outer_size and canvas.look is dressed(self).look

    def _drawn(self) -> Canvas:
        canvas = Canvas(*self.outer_size, dressed(self).look)
        self._draw(canvas)
        return canvas

    def _strip(self, canvas: Canvas, y: int) -> Strip:
        if y not in self._strips:
            strip = Strip(canvas.segments(y), canvas.width) if y < canvas.height else Strip.blank(canvas.width)
            for line_filter in self.get_line_filters():
                strip = strip.apply_filter(line_filter, self.styles.background)
            self._strips[y] = strip
        return self._strips[y]
