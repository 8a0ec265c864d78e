"""The base of every screen: the frame round a body, and keys turned into actions."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.events import Key
from textual.screen import Screen

from thirtyone_protocol import Reply
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, draw_keys, draw_prompt, draw_title
from thirtyone_tui.frontends.terminal.dressed import DressedApp, dressed
from thirtyone_tui.frontends.terminal.keys import EVERYWHERE
from thirtyone_tui.frontends.terminal.widgets.picture import Picture


class FramedScreen(Screen[None], inherit_bindings=False):
    """A subclass says what is in the `frame`, draws or composes a body, and has a `do_` method for each action."""

    SCOPE: ClassVar[str] = EVERYWHERE
    """Which part of the key map applies."""

    DEFAULT_CSS = """
    FramedScreen { overflow: hidden hidden; }
    #title, #keys { height: 1; }
    #body { height: 1fr; }
    #prompt { height: 4; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._frame: Frame | None = None

    @property
    def dressed(self) -> DressedApp:
        return dressed(self)

    def frame(self) -> Frame:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        """Draws the body, unless `compose_body` makes it of other widgets."""

    def compose_body(self) -> ComposeResult:
        yield Picture(self.draw, id="body")

    def compose(self) -> ComposeResult:
        app = self.dressed
        yield Picture(lambda canvas: draw_title(canvas, self._framed(), app.banner), id="title")
        yield from self.compose_body()
        yield Picture(lambda canvas: draw_prompt(canvas, self._framed().prompt, app.keymap), id="prompt")
        yield Picture(lambda canvas: draw_keys(canvas, self._framed().keys, app.keymap), id="keys")

    def redraw(self) -> None:
        """Brings the frame and every picture up to date. Only what changed reaches the terminal."""
        self._frame = None
        for picture in self.walk_children(Picture):
            picture.redraw()

    def hear(self, reply: Reply | None) -> None:
        """Called after the table has said something, or with nothing when the connection has changed."""
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_key(self, event: Key) -> None:
        if self.press(self.dressed.keymap.action(event, self.SCOPE), event):
            event.stop()
            event.prevent_default()
            self.redraw()

    def press(self, action: str | None, event: Key) -> bool:
        """Calls the action's `do_` method, if this screen has one. Says whether the key was used."""
        method = getattr(self, f"do_{action}", None)
        if method:
            method()
        return method is not None

    def do_help(self) -> None:
        self.dressed.open("help")

    def do_menu(self) -> None:
        self.dressed.open("menu")

    def _framed(self) -> Frame:
        self._frame = self._frame or self.frame()
        return self._frame
