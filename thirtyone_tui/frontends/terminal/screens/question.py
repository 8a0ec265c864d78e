"""Asks one of this laptop's own questions."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.widgets import Static

from thirtyone_tui.frontends.terminal.base_screens.dialog import Dialog, ListDialog, back_hint
from thirtyone_tui.frontends.terminal.base_screens.framed import Answer
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Frame, Hint
from thirtyone_tui.frontends.terminal.drawing.text import Text
from thirtyone_tui.frontends.terminal.questions import ChoiceQuestion, TextQuestion
from thirtyone_tui.frontends.terminal.widgets.content import content
from thirtyone_tui.frontends.terminal.widgets.field import TextField
from thirtyone_tui.frontends.terminal.widgets.panel import Felt, Panel
from thirtyone_tui.frontends.terminal.widgets.rows import Row
from thirtyone_tui.i18n import _


class ChoiceScreen(ListDialog[Answer]):
    def __init__(self, question: ChoiceQuestion[Answer]) -> None:
        super().__init__()
        self._question = question

    def heading(self) -> str:
        return self._question.heading

    def intro(self) -> Sequence[Text]:
        return self._question.text.splitlines()

    def rows(self) -> Sequence[Row]:
        return [
            Row(str(index), choice.label, choice.about, partial(self.dismiss, choice.answer))
            for index, choice in enumerate(self._question.choices)
        ]


class TextScreen(Dialog[str]):
    """Every character is text here, whatever it would mean elsewhere."""

    DEFAULT_CSS = """
    TextScreen TextField { margin: 1; }
    """
    AUTO_FOCUS = "TextField"

    def __init__(self, question: TextQuestion) -> None:
        super().__init__()
        self._question, self.problem = question, question.problem
        self._field = TextField(question.limit, question.value, secret=question.secret)

    def compose_body(self) -> ComposeResult:
        with Felt(), Panel() as panel:
            panel.set_title(self._question.heading)
            yield Static(content(self._question.text), id="intro")
            yield self._field

    def frame(self) -> Frame:
        heading = self._question.heading
        box = Box(heading.upper(), _("Type it, then press Enter."), [Hint("confirm", _("Done"))], "lit")
        return Frame(heading, box=box, keys=[back_hint()])

    def enter_meaning(self) -> object:
        return self._field.value

    def on_input_submitted(self) -> None:
        with self.reporting_problems():
            self.dismiss(self._question.read(self._field.value))
