"""A list of rows on a panel. Whatever menu or question the presenter adds shows here unchanged."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.widgets import Static

from thirtyone_tui.frontends.terminal.base_screens.scene_dialog import SceneDialog
from thirtyone_tui.frontends.terminal.context import ChooseAction, StepSetting
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Frame, Hint
from thirtyone_tui.frontends.terminal.drawing.text import Text, wrap
from thirtyone_tui.frontends.terminal.keys import bind
from thirtyone_tui.frontends.terminal.widgets.content import paragraphs
from thirtyone_tui.frontends.terminal.widgets.panel import Felt, Panel
from thirtyone_tui.frontends.terminal.widgets.rows import Row, RowList
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Action, Menu

_NARROW_ROW, _WIDE_ROW = 58, 72
_ROWS_ROUND_A_LIST = 11  # the frame, the panel's edges and its margins


class MenuScreen(SceneDialog[Menu]):
    BINDINGS = [bind("confirm")]
    AUTO_FOCUS = "RowList"

    def __init__(self, menu: Menu, row_list: RowList | None = None) -> None:
        super().__init__()
        self.panel, self.row_list, self.intro_text = Panel(), row_list or RowList(), Static(id="intro")
        self._first = menu.items[min(menu.first, len(menu.items) - 1)].id if menu.items else ""
        self._intro_shown: Sequence[Text] | None = None

    def heading(self) -> str:
        return self.dialog.title

    def intro(self) -> Sequence[Text]:
        """The paragraphs above the rows."""
        return [self.faces.sentence(text) for text in self.dialog.text]

    def rows(self) -> Sequence[Row]:
        return [self._row(action) for action in self.dialog.items]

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
        return self.framed(Box(row.label.upper(), row.about, hints, "lit"))

    def enter_meaning(self) -> object:
        row = self.row_list.row
        return row and (row.id, row.label, row.value)

    def action_confirm(self) -> None:
        if (row := self.row_list.row) and row.pick:
            row.pick()
        else:
            self.row_list.action_step(1)

    def on_row_list_stepped(self, message: RowList.Stepped) -> None:
        message.step()

    def _row(self, action: Action) -> Row:
        pick = partial(self.post_message, ChooseAction(action.id)) if action.field or not action.choices else None
        step = partial(self._step, action) if action.choices else None
        verb = _("Type it") if action.field else ""
        about = self.faces.sentence(action.about)
        return Row(action.id, action.label, about, pick, action.value, step, action.marked, verb, bool(action.barred))

    def _step(self, action: Action, by: int) -> None:
        self.post_message(StepSetting(action.id, by))

    def _fit_panel(self, intro: Sequence[Text]) -> None:
        if intro != self._intro_shown:
            self._intro_shown, self.intro_text.display = intro, bool(intro)
            self.intro_text.update(paragraphs(intro))
        is_wide = len(intro) > 4 or self.row_list.wanted_width > _NARROW_ROW
        lines = sum(len(wrap(text, _WIDE_ROW if is_wide else _NARROW_ROW)) or 1 for text in intro)
        self.panel.set_class(is_wide, "-wide")
        self.panel.set_class(lines + len(self.row_list.rows) > self.app.size.height - _ROWS_ROUND_A_LIST, "-full")
