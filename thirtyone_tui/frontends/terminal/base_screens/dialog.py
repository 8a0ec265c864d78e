"""The bases of the screens that end with an answer: any dialog, a list of rows, and a page to read."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.screen import ModalScreen
from textual.widgets import Static

from thirtyone_tui.frontends.terminal.base_screens.framed import Answer, FramedScreen
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Frame, Hint
from thirtyone_tui.frontends.terminal.drawing.text import Text, wrap
from thirtyone_tui.frontends.terminal.keys import bind
from thirtyone_tui.frontends.terminal.messages import OpenHelp
from thirtyone_tui.frontends.terminal.widgets.content import paragraphs
from thirtyone_tui.frontends.terminal.widgets.panel import Felt, Panel
from thirtyone_tui.frontends.terminal.widgets.rows import Row, RowList
from thirtyone_tui.i18n import _

_NARROW_ROW, _WIDE_ROW = 58, 72
_ROWS_ROUND_A_LIST = 11  # the frame, the panel's edges and its margins


def back_hint() -> Hint:
    return Hint("menu", _("Back"))


class Dialog(FramedScreen[Answer | None], ModalScreen[Answer | None], inherit_bindings=False):
    """It is dismissed with `None` when the player goes back."""

    BINDINGS = [bind("menu", "back"), bind("help")]

    def action_back(self) -> None:
        self.dismiss(None)

    def action_help(self) -> None:
        self.post_message(OpenHelp())


class ListDialog(Dialog[Answer]):
    """A list of rows on a panel: the shape of most menus and questions."""

    BINDINGS = [bind("confirm")]
    AUTO_FOCUS = "RowList"

    def __init__(self, first: str = "", row_list: RowList | None = None) -> None:
        """`first` is the id of the row to start on."""
        super().__init__()
        self.panel, self.row_list, self._first = Panel(), row_list or RowList(), first
        self.intro_text = Static(id="intro")
        self._intro_shown: Sequence[Text] | None = None

    def heading(self) -> str:
        raise NotImplementedError

    def intro(self) -> Sequence[Text]:
        """Paragraphs above the rows."""
        return ()

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        with Felt(), self.panel:
            yield self.intro_text
            yield self.row_list

    def update_widgets(self) -> None:
        self.row_list.show(self.rows(), self._first)
        self._first = ""
        self.panel.set_title(self.heading())
        if self.intro_text.is_attached:
            self._fit_panel(self.intro())

    def frame(self) -> Frame:
        row, hints = self.row_list.row or Row("", ""), []
        if row.step and not row.barred:
            hints.append(Hint("left right", _("Change")))
        if row.pick and not row.barred:
            hints.append(Hint("confirm", row.verb or _("Choose")))
        if len(self.row_list.rows) > 1:
            hints.append(Hint("up down", _("Move")))
        return Frame(self.heading(), box=Box(row.label.upper(), row.about, hints, "lit"), keys=[back_hint()])

    def enter_meaning(self) -> object:
        row = self.row_list.row
        return row and (row.id, row.label, row.value)

    def action_confirm(self) -> None:
        if (row := self.row_list.row) and row.pick:
            with self.reporting_problems():
                row.pick()
        else:
            self.row_list.action_step(1)

    def on_row_list_stepped(self, message: RowList.Stepped) -> None:
        with self.reporting_problems():
            message.step()

    def _fit_panel(self, intro: Sequence[Text]) -> None:
        if intro != self._intro_shown:
            self._intro_shown, self.intro_text.display = intro, bool(intro)
            self.intro_text.update(paragraphs(intro))
        is_wide = len(intro) > 4 or self.row_list.wanted_width > _NARROW_ROW
        lines = sum(len(wrap(text, _WIDE_ROW if is_wide else _NARROW_ROW)) or 1 for text in intro)
        self.panel.set_class(is_wide, "-wide")
        self.panel.set_class(lines + len(self.row_list.rows) > self.app.size.height - _ROWS_ROUND_A_LIST, "-full")
