"""A list whose rows can be picked, or stepped through their values."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList

from thirtyone_tui.frontends.terminal.context import context_of
from thirtyone_tui.frontends.terminal.drawing.text import Span, Text, width
from thirtyone_tui.frontends.terminal.keys import bind
from thirtyone_tui.frontends.terminal.widgets.content import content

_WIDEST_LABEL = 34


class Row(Struct, frozen=True):
    id: str
    label: str
    about: Text = ""
    """A sentence for the box."""
    pick: Callable[[], object] | None = None
    value: str = ""
    step: Callable[[int], object] | None = None
    """Changes the row's value: it is called with -1 for the one before, or 1 for the next."""
    marked: bool = False
    verb: str = ""
    """What Enter does, if that is more than choosing."""
    barred: bool = False
    """The row is not on offer, so picking or stepping it only says why not."""
    detail: str = ""
    """The second line, in a list with two lines to a row."""


class RowList(OptionList, inherit_bindings=False):
    """A list of rows whose highlight stays on its row while others come and go."""

    DEFAULT_CSS = """
    RowList {
        background: $ink-sheet;
        scrollbar-size-vertical: 1;
        scrollbar-color: $ink-gold;
        scrollbar-background: $ink-key;
    }
    RowList, RowList:focus { margin: 1 0; padding: 0; border: none; background-tint: transparent; }
    RowList > .option-list--option-highlighted {
        color: $ink-text;
        background: $ink-sheet;
        text-style: none;
    }
    RowList:focus > .option-list--option-highlighted {
        color: $ink-on-lit;
        background: $ink-lit;
        text-style: $cursor-text-style;
    }
    """
    BINDINGS = [
        bind("up", "cursor_up"),
        bind("down", "cursor_down"),
        bind("left", "step(-1)"),
        bind("right", "step(1)"),
        Binding("home", "first"),
        Binding("end", "last"),
        Binding("pageup", "page_up"),
        Binding("pagedown", "page_down"),
    ]

    class Stepped(Message):
        def __init__(self, step: Callable[[], object]) -> None:
            super().__init__()
            self.step = step

    def __init__(self) -> None:
        super().__init__()
        self.rows: Sequence[Row] = ()
        self._prompts: list[Content] = []

    @property
    def row(self) -> Row | None:
        return None if self.highlighted is None else self.rows[self.highlighted]

    @property
    def wanted_width(self) -> int:
        return max((prompt.cell_length + 2 for prompt in self._prompts), default=0)

    def show(self, rows: Sequence[Row], first: str = "") -> None:
        """Shows these rows. `first` is the id of a row to move the highlight to."""
        ids, wanted = [row.id for row in rows], first or (self.row.id if self.row else "")
        at = ids.index(wanted) if wanted in ids else min(self.highlighted or 0, len(rows) - 1)
        prompts = self.prompts(rows, at)
        self.rows = rows
        if len(prompts) != len(self._prompts):
            self.set_options(prompts)
        else:
            for index, (old, new) in enumerate(zip(self._prompts, prompts, strict=True)):
                if not old.is_same(new):
                    self.replace_option_prompt_at_index(index, new)
        self._prompts, self.highlighted = prompts, at if rows else None

    def prompts(self, rows: Sequence[Row], at: int) -> list[Content]:
        column = min(max((width(row.label) for row in rows if row.value), default=0), _WIDEST_LABEL)
        return [_prompt(row, column, chosen=self.can_focus and index == at) for index, row in enumerate(rows)]

    def key_label(self, key: str) -> str:
        return f"[{context_of(self).keymap.label(key)}]"

    def action_step(self, by: int) -> None:
        if self.row and self.row.step:
            self.post_message(self.Stepped(partial(self.row.step, by)))


def _prompt(row: Row, column: int, *, chosen: bool) -> Content:
    ink = Span("", "gold" if row.marked and not chosen else None)
    line = [ink._replace(text=f"{' ►' if chosen else '  '} {row.label}")]
    if row.value:
        value = f"{row.value} *" if row.marked else row.value
        gap = " " * (max(column - width(row.label), 0) + 2)
        line.append(
            ink._replace(
                text=gap + (f"◄ {value} ►" if chosen and row.step and not row.barred else f"  {value}"), bold=True
            )
        )
    return content(line)
