"""Turns the lines that one player types at a table into the presenter's actions. No I/O."""

from collections.abc import Callable, Iterator, Sequence

from thirtyone_tui.errors import BadInputError
from thirtyone_tui.frontends.lines import descriptions
from thirtyone_tui.frontends.lines.commands import TypedCommand, command_in, words
from thirtyone_tui.frontends.lines.console import WAIT
from thirtyone_tui.frontends.lines.news import News
from thirtyone_tui.frontends.lines.questions import NumberedAnswer, NumberedQuestion, by_label, by_number, not_an_answer
from thirtyone_tui.frontends.lines.read_outs import read_out
from thirtyone_tui.frontends.lines.scene_questions import (
    BACK,
    ValueQuestion,
    answers_for,
    question_in,
    under_the_dialogs,
    while_waiting,
)
from thirtyone_tui.frontends.lines.typed_moves import by_move
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Action, AppCall, Page
from thirtyone_tui.presenter.core.controller import Controller
from thirtyone_tui.presenter.core.device import Command
from thirtyone_tui.presenter.core.scene import Hand, Scene
from thirtyone_tui.presenter.table.table_menu import SUBMENUS, table_menu
from thirtyone_tui.presenter.table.talk import chat


class Dialogue:
    def __init__(self, controller: Controller[Scene], say: Callable[..., None]) -> None:
        self._controller, self._say, self._news = controller, say, News()
        self._prompt: Sequence[str] = ()
        self._value: ValueQuestion | None = None
        self._was_asked_aside = False
        """The latest question was a dialog's, which the player's own turn can push aside."""
        self.has_answered = False
        """The latest line was for the question, and not a command that only tells something."""
        self.is_waiting = False
        """The latest line chose to wait."""

    @property
    def scene(self) -> Scene:
        return self._controller.scene

    def tell_news(self) -> None:
        """Says what is new. Call it whenever the controller has heard something."""
        while isinstance(page := self.scene.dialog, Page) and not page.shortcuts:
            self._say(*descriptions.page(page))
            self._controller.choose(BACK)
        self._say(*self._news.of(self.scene), self.scene.problem)
        self._controller.report("")

    def question(self) -> NumberedQuestion | None:
        """The question to ask now. If there is none, this says what the table is waiting for."""
        if self._value and (action := self._action(self._value.action.id)):
            self._value.action = action
            return self._value.question()
        if not self.scene.dialog and self._action("question"):  # it was put aside, and nothing else is asked
            self._controller.choose("question")
        self._value, question = None, question_in(self.scene)
        is_pushed_aside = self._was_asked_aside and self.scene.your_turn and not self.scene.dialog
        if is_pushed_aside and self._controller.peek(lambda now: now.question):
            self._say(_("That question can wait until after your turn."))
        self._was_asked_aside = bool(self.scene.dialog and question and question.is_pressing)
        if not self.scene.dialog:
            before, self._prompt = self._prompt, question.text if question else while_waiting(self.scene)
            self._say(*(line for line in self._prompt if line not in before and not question))
        return question

    def take(self, line: str) -> Command | AppCall | None:
        """Acts on a typed line, and returns what the device itself must carry out."""
        question, command = self.question(), command_in(line)
        if command and question and question.takes_text and command.name not in ("help", "quit"):
            command = None
        self.has_answered, self.is_waiting, self._was_asked_aside = command is None, False, False
        try:
            return self._obey(command, question) if command else self._answer(line, question)
        except BadInputError as error:
            self._say(str(error))
            return None
        finally:
            self.tell_news()

    def _answer(self, line: str, question: NumberedQuestion | None) -> Command | AppCall | None:
        if self._value:
            self._value, command = self._value.take(line, self._controller.choose)
            return command
        if not line.strip():
            self._say(self.scene.prompt.heading, *self.scene.prompt.text, self.scene.prompt.note)
            return None
        answer = self._meant(line, question)
        if answer.id == WAIT:
            self.is_waiting = True
            return None
        if answer.id != BACK and self._action(answer.id) is None:  # it is in the menu, or under it
            ways = (way for action, way in self._in_the_menu() if action.id == answer.id)
            for step in (BACK,) if self.scene.dialog else next(ways, ()):
                self._controller.choose(step)
        action = self._action(answer.id)
        if action and (action.choices or action.field) and not action.barred:
            self._value = ValueQuestion(action)
            return None
        return self._controller.choose(answer.id).command

    def _meant(self, line: str, question: NumberedQuestion | None) -> NumberedAnswer:
        scene, answers = self.scene, question.answers if question else ()
        if question and (answer := by_number(line, answers)):
            return answer
        if answer := next((each for each in answers if words(each.label) == words(line)), None):
            return answer
        if not scene.dialog and (answer := self._move(line)):
            return answer
        if not line.strip().isdecimal() and (answer := by_label(line, answers) or by_label(line, self._unlisted())):
            return answer
        if question:
            raise not_an_answer(line)
        raise BadInputError(scene.prompt.otherwise or _("There is nothing to answer just now."))

    def _move(self, line: str) -> NumberedAnswer | None:
        scene = self.scene
        if not scene.your_turn:
            return None
        groups = [scene.body.mine, *scene.body.table] if isinstance(scene.body, Hand) else []
        in_sight = [slot.card for group in groups if group for slot in group.slots if slot.card]
        pile = next((group.slots[0].card for group in groups if group and group.kind == "pile"), None)
        moves = answers_for(scene.prompt.actions)
        return by_move(line, moves, scene.card_names, pile, in_sight, scene.prompt.otherwise)

    def _unlisted(self) -> tuple[NumberedAnswer, ...]:
        """What the menu holds can be named without opening it."""
        if self.scene.dialog:
            return (NumberedAnswer(BACK, _("Back")),)
        actions = (*under_the_dialogs(self.scene), *(action for action, _way in self._in_the_menu()))
        return answers_for({action.id: action for action in actions}.values())

    def _in_the_menu(self) -> Iterator[tuple[Action, tuple[str, ...]]]:
        """Each action of the menu and its submenus, with the ids that lead to it. A person's name is no command."""
        for entry in self._controller.peek(table_menu).items:
            yield entry, ("menu",)
            submenu = self._controller.peek(SUBMENUS[entry.id]) if entry.id in SUBMENUS else None
            for action in submenu.items if submenu else ():
                if not action.id.startswith("person:"):
                    yield action, ("menu", entry.id)

    def _obey(self, command: TypedCommand, question: NumberedQuestion | None) -> Command | AppCall | None:
        match command.name:
            case "lives" if self.scene.dialog and (rule := self._action("option:lives")) and not rule.barred:
                self._value = ValueQuestion(rule)  # the house rule of that name is one of the answers
            case "say":
                self._controller.perform(self._controller.peek(chat).say, command.text)
            case "more":
                self._say(*(question and question.rest()) or [_("There are no more answers.")])
            case "menu":
                self._value = None
                while self.scene.dialog:
                    self._controller.choose(BACK)
                self._controller.choose("menu")
            case "quit":
                self._value = None
                return self._controller.quit().command
            case name:
                self._say(*read_out(name, self._controller))
        return None

    def _action(self, action_id: str) -> Action | None:
        return next((action for action in self.scene.actions() if action.id == action_id), None)
