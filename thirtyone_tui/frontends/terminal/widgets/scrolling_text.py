"""Text that may be longer than the screen."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from thirtyone_tui.frontends.terminal.drawing.text import Text
from thirtyone_tui.frontends.terminal.keys import bind
from thirtyone_tui.frontends.terminal.widgets.content import paragraphs


class ScrollingText(VerticalScroll, inherit_bindings=False):
    DEFAULT_CSS = """
    ScrollingText {
        background: $ink-sheet;
        scrollbar-size-vertical: 1;
        scrollbar-color: $ink-gold;
        scrollbar-background: $ink-key;
    }
    ScrollingText { padding-left: 1; }
    """
    BINDINGS = [
        bind("up", "scroll_up"),
        bind("down", "scroll_down"),
        Binding("pageup", "page_up"),
        Binding("pagedown", "page_down"),
        Binding("home", "scroll_home"),
        Binding("end", "scroll_end"),
    ]

    def __init__(self, *, from_end: bool = False) -> None:
        """With `from_end` it follows new lines, until the reader scrolls back."""
        super().__init__()
        self._from_end, self._text = from_end, Static()
        self._shown: Sequence[Text] = ()

    def compose(self) -> ComposeResult:
        yield self._text

    def show(self, texts: Sequence[Text]) -> None:
        if texts != self._shown:
            self._shown = texts
            self._text.update(paragraphs(texts))
            if self._from_end and self.is_vertical_scroll_end:
                self.scroll_end(animate=False)
