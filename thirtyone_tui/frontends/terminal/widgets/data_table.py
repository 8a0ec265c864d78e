"""A table with column heads and one chosen row."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from rich.style import Style
from rich.text import Text as RichText
from textual.binding import Binding
from textual.widgets import DataTable

from thirtyone_tui.frontends.terminal.context import context_of
from thirtyone_tui.frontends.terminal.drawing.text import Text, cells, clip, width
from thirtyone_tui.frontends.terminal.keys import bind

_PADDING = 2


class Column(NamedTuple):
    head: str
    align: Literal["left", "right"] = "left"


class RowTable(DataTable[RichText], inherit_bindings=False):
    DEFAULT_CSS = """
    RowTable {
        background: $ink-sheet;
        scrollbar-size-vertical: 1;
        scrollbar-color: $ink-gold;
        scrollbar-background: $ink-key;
    }
    RowTable:focus > .datatable--cursor {
        color: $ink-on-lit;
        background: $ink-lit;
        text-style: $cursor-text-style;
    }
    RowTable, RowTable:focus { height: 1fr; overflow-x: hidden; background-tint: transparent; }
    RowTable > .datatable--header, RowTable:focus > .datatable--header {
        color: $ink-dim;
        background: $ink-sheet;
        background-tint: transparent;
        text-style: none;
    }
    """
    BINDINGS = [
        bind("up", "cursor_up"),
        bind("down", "cursor_down"),
        Binding("pageup", "page_up"),
        Binding("pagedown", "page_down"),
        Binding("home", "scroll_top"),
        Binding("end", "scroll_bottom"),
    ]

    def __init__(self) -> None:
        super().__init__(cursor_type="row")

    def fill(self, columns: Sequence[Column], rows: Sequence[Sequence[Text]]) -> None:
        """Fills the table. The first column takes whatever room is spare; with too little, the widest give way."""
        heads = [column.head.upper() for column in columns]
        widths = [max(map(width, texts)) for texts in zip(heads, *rows, strict=True)]
        room = self.size.width - 1 - _PADDING * len(columns)  # and one for the scroll bar
        while sum(widths) > room and max(widths) > 1:
            widths[widths.index(max(widths))] -= 1
        widths[0] += room - sum(widths)
        self.clear(columns=True)
        for head, wide in zip(self._cells(heads, columns, widths), widths, strict=True):
            self.add_column(head, width=wide)
        self.add_rows(self._cells(row, columns, widths) for row in rows)

    def _cells(self, texts: Iterable[Text], columns: Sequence[Column], widths: Sequence[int]) -> list[RichText]:
        """A row's cells as Rich's `Text`, since a plain string would be read as markup."""
        appearance = context_of(self).appearance
        return [
            RichText.assemble(
                *(
                    (
                        "".join(cells(span.text)),
                        Style(color=span.ink and appearance.hex(span.ink), bold=span.bold or None),
                    )
                    for span in clip(text, wide)
                ),
                justify=column.align,
            )
            for text, column, wide in zip(texts, columns, widths, strict=True)
        ]
