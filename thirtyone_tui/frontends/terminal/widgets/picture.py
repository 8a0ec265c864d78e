"""The one widget behind everything that is drawn rather than laid out."""

from collections.abc import Callable

from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from thirtyone_tui.frontends.terminal.appearance import Colour
from thirtyone_tui.frontends.terminal.context import context_of
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas


class Picture(Widget):
    """Shows what `draw` puts on a canvas of the widget's size. Other widgets may lie on it.

    Drawing everything afresh is cheap. Styling and sending rows is not, so only the rows that changed are.
    """

    def __init__(
        self,
        draw: Callable[[Canvas], None],
        id: str | None = None,  # noqa: A002
        paper: Colour = "page",
        rows: Callable[[int], int] | None = None,
    ) -> None:
        """For a height of `auto`, `rows` says how many rows a width needs."""
        super().__init__(id=id)
        self._paint, self._paper, self._rows = draw, paper, rows
        self._picture: Canvas | None = None
        self._strips: dict[int, Strip] = {}

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._rows(width) if self._rows else super().get_content_height(container, viewport, width)

    def redraw(self) -> None:
        old = self._picture
        outgrown = self._rows is not None and self._rows(self.outer_size.width) != self.outer_size.height
        if old is None or outgrown or not self._fits(old):
            self.forget(layout=outgrown)
            return
        self._picture = new = self._drawn()
        changed = [y for y in range(new.height) if new.rows[y] != old.rows[y]]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, new.width, 1) for y in changed))

    def forget(self, *, layout: bool = False) -> None:
        """Drops the picture, which is drawn afresh when it is next in sight."""
        self._picture = None
        self.refresh(layout=layout)

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._picture is None or not self._fits(self._picture):
            self._picture = self._drawn()
            self._strips.clear()
        return [self._strip(self._picture, y).crop(crop.x, crop.right) for y in crop.line_range]

    def _fits(self, canvas: Canvas) -> bool:
        return (canvas.width, canvas.height) == self.outer_size and canvas.appearance is context_of(self).appearance

    def _drawn(self) -> Canvas:
        canvas = Canvas(*self.outer_size, context_of(self).appearance, self._paper)
        self._paint(canvas)
        return canvas

    def _strip(self, canvas: Canvas, y: int) -> Strip:
        if y not in self._strips:
            strip = Strip(canvas.segments(y), canvas.width) if y < canvas.height else Strip.blank(canvas.width)
            for line_filter in self.get_line_filters():
                strip = strip.apply_filter(line_filter, self.styles.background)
            self._strips[y] = strip
        return self._strips[y]
