"""Lists the tables nearby."""

from collections.abc import Sequence

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Frame, Hint
from thirtyone_tui.frontends.terminal.drawing.text import BREAK, Span, Text, width, wrap
from thirtyone_tui.frontends.terminal.keys import PICKS, bind
from thirtyone_tui.frontends.terminal.screens.menu import MenuScreen
from thirtyone_tui.frontends.terminal.widgets.content import content
from thirtyone_tui.frontends.terminal.widgets.picture import Picture
from thirtyone_tui.frontends.terminal.widgets.rows import Row, RowList
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Menu
from thirtyone_tui.presenter.home.find import TableList

ADVICE_SECONDS = 3
_ROW_WIDTH = 72


class _TableRows(RowList):
    """The list of tables. Each has a line for its name and state, and one for its game and players."""

    def prompts(self, rows: Sequence[Row], at: int) -> list[Content]:
        return [self._prompt(row, place, chosen=place == at) for place, row in enumerate(rows)]

    def _prompt(self, row: Row, place: int, *, chosen: bool) -> Content:
        head = f" {'►' if chosen else ' '} {self.key_label(PICKS[place]) if place < len(PICKS) else '   '} {row.label}"
        state = Span(" " * max(_ROW_WIDTH - width(head) - width(row.value), 2) + row.value, bold=True)
        state = state._replace(ink=None if chosen else "alarm" if row.marked else "good")
        return content([Span(head, bold=True), state, BREAK, Span(f"       {row.detail}")])


class FindScreen(MenuScreen):
    DEFAULT_CSS = """
    FindScreen Panel { width: 78; height: 1fr; }
    FindScreen RowList, FindScreen RowList:focus { margin: 0; }
    FindScreen #advice { width: 78; height: auto; }
    """
    SCOPE = "find"
    BINDINGS = [
        *(bind(key, f"shortcut({key!r})") for key in ("rename", "type_address")),
        *(bind(key, f"pick({place})") for place, key in enumerate(PICKS)),
    ]

    dialog: TableList

    def __init__(self, tables: Menu) -> None:
        super().__init__(tables, _TableRows())
        self._advising = False

    def compose_body(self) -> ComposeResult:
        with Widget(id="body"):
            with self.panel:
                yield self.intro_text
                yield self.row_list
            yield Picture(self._draw_advice, id="advice", paper="felt", rows=lambda wide: len(self._advice(wide)) + 1)

    def on_mount(self) -> None:
        self.context.clock.after(ADVICE_SECONDS, self, self._advise)

    def intro(self) -> Sequence[Text]:
        how = [Span(self.dialog.how_to_host + "  ", "dim"), Span("thirtyone host", "gold", bold=True)]
        return () if self.dialog.items else [*self.dialog.text, how]

    def rows(self) -> Sequence[Row]:
        rows = zip(super().rows(), self.dialog.verbs, self.dialog.details, strict=True)
        return [replace(row, verb=verb, detail=detail) for row, verb, detail in rows]

    def frame(self) -> Frame:
        tables, frame = self.dialog, super().frame()
        box = frame.box._replace(heading=tables.heading) if tables.items else Box(tables.heading, tables.progress)
        return Frame(_("Find a table"), frame.status, box, [*frame.keys[:-1], Hint("menu", _("Menu"))])

    def action_pick(self, place: int) -> None:
        if place < len(self.dialog.items):
            self.row_list.highlighted = place
            self.action_confirm()

    def _advise(self) -> None:
        self._advising = True
        self.redraw()

    def _advice(self, columns: int) -> list[list[Span]]:
        key = self.context.keymap.label("type_address")
        return wrap(
            [span for line in self.dialog.advice for span in (Span(line.format(key=key)), BREAK)][:-1], columns - 4
        )

    def _draw_advice(self, canvas: Canvas) -> None:
        for row, line in enumerate(self._advice(canvas.width) if self._advising else ()):
            canvas.write(2, row, line)
