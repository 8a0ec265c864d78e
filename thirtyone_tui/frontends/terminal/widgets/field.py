"""One line of text being typed."""

import unicodedata

from rich.cells import split_graphemes
from textual.binding import Binding
from textual.events import Paste
from textual.geometry import Offset
from textual.widgets import Input

from thirtyone_protocol.text import strip_controls


class TextField(Input):
    """A field that takes no escape code, and no more than fits."""

    DEFAULT_CSS = """
    TextField > .input--cursor {
        color: $ink-on-lit;
        background: $ink-lit;
        text-style: $cursor-text-style;
    }
    TextField, TextField:focus {
        padding: 0 1;
        border: solid $ink-gold;
        background: $ink-sheet;
        background-tint: transparent;
        text-style: bold;
    }
    TextField > .input--placeholder { color: $ink-dim; text-style: not bold; }
    """
    BINDINGS = [Binding("ctrl+j", "submit")]

    def __init__(self, limit: int, value: str = "", *, secret: bool = False, placeholder: str = "") -> None:
        super().__init__(strip_controls(value), placeholder, password=secret, max_length=limit, select_on_focus=False)
        self.cursor_blink = False

    def replace(self, text: str, start: int, end: int) -> None:
        room = (self.max_length or 0) - len(self.value) + abs(end - start)
        super().replace(unicodedata.normalize("NFC", strip_controls(text))[:room], start, end)

    def on_paste(self, event: Paste) -> None:
        """Pastes every line, where `Input` would keep only the first."""
        event.stop().prevent_default()
        self.replace(event.text.strip("\r\n"), *self.selection)

    @property
    def cursor_screen_offset(self) -> Offset:
        """Where the terminal's own cursor goes.

        At the end of the text, `Input` would put it one cell past the caret.
        """
        return super().cursor_screen_offset - Offset(int(self.cursor_at_end), 0)

    def on_resize(self) -> None:
        """Places the terminal's own cursor, where an input method opens. `Input` does so before it has a position."""
        self.app.cursor_position = self.cursor_screen_offset

    def action_delete_left(self) -> None:
        """Deletes a letter with its accents, or a joined emoji, as one."""
        letters, _width = split_graphemes(self.value[: self.cursor_position])
        if letters and self.selection.is_empty:
            self.delete(letters[-1][0], self.cursor_position)
        else:
            super().action_delete_left()
