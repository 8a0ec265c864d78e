"""The base of every screen: the frame round a body."""

from typing import ClassVar, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.events import Key, Resize
from textual.geometry import Size
from textual.screen import Screen

from thirtyone_tui.frontends.terminal import guards
from thirtyone_tui.frontends.terminal.context import Context, context_of
from thirtyone_tui.frontends.terminal.drawing import frame as drawing
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Frame
from thirtyone_tui.frontends.terminal.drawing.text import Span, wrap
from thirtyone_tui.frontends.terminal.widgets.picture import Picture
from thirtyone_tui.i18n import _

Answer = TypeVar("Answer")

SMALLEST = Size(80, 24)


class WindowScreen(Screen[Answer], inherit_bindings=False):
    """A screen that is laid out only at the window's present size.

    Textual answers each change of size with another `Resize`, so two different sizes in its queue alternate for ever.
    """

    @on(Resize)
    def _skip_earlier_size(self, event: Resize) -> None:
        if event.size != self.app.size:
            event.prevent_default()


class FramedScreen(WindowScreen[Answer], inherit_bindings=False):
    """A screen whose subclass says what is in the `frame`, and draws or composes a body.

    It is redrawn after each key.
    """

    DEFAULT_CSS = """
    FramedScreen { layers: default cover; overflow: hidden hidden; background: $ink-page; }
    #title, #box, #keys { height: auto; }
    #body { height: 1fr; align: center middle; background: $ink-felt; }
    #too-small { display: none; layer: cover; height: 100%; }
    FramedScreen.-too-small > #too-small { display: block; }
    """
    BLANK = True
    BOX_ROWS: ClassVar[int] = 4
    ENTER_WAITS: ClassVar[float] = guards.NEW_CONTROL

    def __init__(self) -> None:
        super().__init__()
        self.problem = ""
        """A problem to show in place of the box's text until the next key."""
        self._frame: Frame | None = None

    @property
    def context(self) -> Context:
        return context_of(self)

    @property
    def is_too_small(self) -> bool:
        return self.app.size.width < SMALLEST.width or self.app.size.height < SMALLEST.height

    def frame(self) -> Frame:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        """Draws the body, unless `compose_body` makes it of other widgets."""

    def update_widgets(self) -> None:
        """Brings whatever is not a picture up to date."""

    def enter_meaning(self) -> object:
        """A value that changes whenever Enter would do something else, for the guard against slips."""
        return None

    def admits(self, event: Key, pressed: float) -> bool:
        """Sees each key before any widget or binding does, and may drop it."""
        self.problem = ""
        return True

    def compose_body(self) -> ComposeResult:
        yield Picture(self.draw, id="body")

    def compose(self) -> ComposeResult:
        context = self.context
        yield Picture(
            lambda canvas: drawing.draw_title(canvas, self._framed(), context.banner),
            id="title",
            rows=lambda columns: len(drawing.banner_lines(context.banner, columns)) or 1,
        )
        yield from self.compose_body()
        yield Picture(
            lambda canvas: drawing.draw_box(canvas, self._framed().box, context.keymap),
            id="box",
            rows=lambda columns: max(drawing.box_height(self._framed().box, context.keymap, columns), self.BOX_ROWS),
        )
        yield Picture(
            lambda canvas: drawing.draw_keys(canvas, self._framed().keys, context.keymap),
            id="keys",
            rows=lambda columns: len(drawing.key_lines(self._framed().keys, context.keymap, columns)) or 1,
        )
        yield Picture(_draw_too_small, id="too-small")

    def on_mount(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        """Brings the whole screen up to date. Only what changed reaches the terminal."""
        if not (self.is_active and self.children and self.children[-1].is_mounted):
            return
        self._frame = None
        self.set_class(self.is_too_small, "-too-small")
        self.update_widgets()
        for picture in self.walk_children(Picture):
            picture.redraw()
        self.context.enter_guard.shown((id(self), self.enter_meaning()), self.context.clock.now(), self.ENTER_WAITS)

    def _framed(self) -> Frame:
        if self._frame is None:
            self._frame = frame = self.frame()
            if self.problem:
                self._frame = frame._replace(box=frame.box._replace(text=self.problem, tone="alarm"))
        return self._frame


def _draw_too_small(canvas: Canvas) -> None:
    size = _("It is {columns} by {rows}, and the table needs 80 by 24.", columns=canvas.width, rows=canvas.height)
    lines = [
        *wrap([Span(_("Please make this window a little bigger."), "gold", bold=True)], canvas.width),
        *wrap(size, canvas.width),
        *wrap([Span(_("A smaller font works too. You keep your place."), "dim")], canvas.width),
        *wrap([Span(_("Or start thirtyone with --plain, for lines of text."), "dim")], canvas.width),
    ]
    for row, line in enumerate(lines, start=max((canvas.height - len(lines)) // 2, 0)):
        canvas.line(canvas.region, row, line)
