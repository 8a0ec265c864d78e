"""Turns the lines that are typed away from a table into the presenter's actions. No I/O."""

from collections.abc import Callable

from msgspec.structs import replace

from thirtyone_tui.errors import BadInputError
from thirtyone_tui.frontends.lines import descriptions
from thirtyone_tui.frontends.lines.commands import words
from thirtyone_tui.frontends.lines.console import WAIT
from thirtyone_tui.frontends.lines.questions import NumberedAnswer, NumberedQuestion, by_label, by_number, not_an_answer
from thirtyone_tui.frontends.lines.scene_questions import BACK, ValueQuestion, question_of_dialog
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import AppCall, Dialog, Entry, Menu, Notice, Page, Waiting
from thirtyone_tui.presenter.core.controller import Controller
from thirtyone_tui.presenter.core.device import Command
from thirtyone_tui.presenter.core.scene import DialogScene
from thirtyone_tui.presenter.home.find import TableList


class HomeDialogue:
    def __init__(self, controller: Controller[DialogScene], say: Callable[..., None]) -> None:
        self._controller, self._say = controller, say
        self._value: ValueQuestion | None = None
        self._progress: tuple[str, ...] = ()
        self.is_patient = True
        """A search that has found nothing yet asks no question."""
        self.has_answered = self.is_waiting = False
        """Whether the latest line was an answer, and whether that answer was to go on waiting."""

    def tell_news(self) -> Command | AppCall | None:
        """Says whatever needs no answer, and goes past it. Returns the command that this leads to."""
        controller = self._controller
        while True:
            self._say(controller.scene.problem)
            controller.report("")
            match dialog := controller.scene.dialog:
                case Notice():
                    self._say(dialog.title, *dialog.text, dialog.items[0].about)
                case Page(shortcuts=()):
                    self._say(*descriptions.page(dialog))
                case _:
                    self._tell_progress(dialog)
                    return None
            if command := controller.choose(BACK).command:
                return command

    def question(self) -> NumberedQuestion | None:
        match dialog := self._controller.scene.dialog:
            case _ if self._value:
                return self._value.question()
            case Entry(items=(action,)):
                return ValueQuestion(action).question()
            case TableList() if self.is_patient and not dialog.is_settled:
                return None
        return _question(dialog) if dialog else None

    def take(self, line: str) -> Command | AppCall | None:
        """Acts on a typed line, and returns what the application must carry out."""
        self.has_answered, self.is_waiting = True, False
        try:
            if not self._value:
                return self._answer(line)
            self._value, call = self._value.take(line, self._controller.choose)
            return call
        except BadInputError as error:
            self.has_answered = False
            self._say(str(error))
            return None

    def _answer(self, line: str) -> Command | AppCall | None:
        controller, dialog = self._controller, self._controller.scene.dialog
        if isinstance(dialog, Entry) and len(dialog.items) == 1:
            return controller.choose(dialog.typed if line.strip() else BACK, line).command
        question = _question(dialog) if dialog else None
        answers = question.answers if question else ()
        answer = by_number(line, answers)
        if answer is None and words(line) == words(_("Back")):
            answer = NumberedAnswer(BACK, "")
        if answer is None and isinstance(dialog, Menu) and dialog.typed:
            return controller.choose(dialog.typed, line).command
        if (answer := answer or by_label(line, answers)) is None:
            raise not_an_answer(line)
        self.is_waiting = answer.id == WAIT
        action = controller.action(answer.id)
        if action and (action.choices or action.field) and not action.barred:
            self._value = ValueQuestion(action)
            return None
        return controller.choose(answer.id).command

    def _tell_progress(self, dialog: Dialog | None) -> None:
        before, self._progress = self._progress, ()
        if isinstance(dialog, Waiting):
            self._progress = dialog.text
        elif isinstance(dialog, TableList):
            self._progress = (dialog.progress,)
        if self._progress != before:
            self._say(*self._progress)


def _question(dialog: Dialog) -> NumberedQuestion | None:
    """A dialog as a question. The action that takes typed words is not among the numbered answers."""
    if not (isinstance(dialog, Menu) and dialog.typed):
        return question_of_dialog(dialog)
    items = tuple(item for item in dialog.items if item.id != dialog.typed)
    text = (*dialog.text, _("Type it, or choose:")) if isinstance(dialog, Entry) else dialog.text
    return question_of_dialog(replace(dialog, text=text, items=items, shortcuts=(), is_question=True))
