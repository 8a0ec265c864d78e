"""A titled panel that holds other widgets, and the felt that it lies on."""

from textual.widget import Widget

from thirtyone_tui.frontends.terminal.context import context_of
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.felt import draw_felt
from thirtyone_tui.frontends.terminal.widgets.content import content
from thirtyone_tui.frontends.terminal.widgets.picture import Picture


class Panel(Widget):
    DEFAULT_CSS = """
    Panel {
        width: 64;
        height: auto;
        max-height: 100%;
        padding: $panel-padding;
        background: $ink-sheet;
        border-top: $panel-edge;
        border-bottom: $panel-edge;
        border-left: $panel-side;
        border-right: $panel-side;
        border-title-color: $ink-gold;
        border-title-background: $ink-sheet;
        border-title-style: bold;
        border-subtitle-color: $ink-gold;
        border-subtitle-background: $ink-sheet;
    }
    Panel.-full { height: 100%; }
    Panel.-full > #intro { margin: 0 1; }
    Panel.-full > RowList, Panel.-full > RowList:focus { height: 1fr; margin: 0; }
    Panel.-wide { width: 78; }
    Panel.-page { width: 78; height: 100%; }
    Panel #intro { margin: 1 1 0 1; }
    """

    def set_title(self, title: str) -> None:
        pad = "" if context_of(self).appearance.outlined_panels else "\N{NO-BREAK SPACE}"  # an outline leaves its own
        self.border_title = content(f"{pad}{title}{pad}") if title else None

    def on_resize(self) -> None:
        if isinstance(self.parent, Felt):
            self.parent.forget()


class Felt(Picture):
    """A screen's body, with a panel in its middle. It has a rail where the panel leaves room for one."""

    def __init__(self) -> None:
        super().__init__(self._draw_rail, id="body", paper="felt")

    def _draw_rail(self, canvas: Canvas) -> None:
        wide, high = self.query_one(Panel).outer_size
        if high <= canvas.height - 2 and wide <= canvas.width - 8:
            draw_felt(canvas, canvas.region)
