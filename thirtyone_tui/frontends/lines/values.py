"""Asks for the value of a setting, or the text for a field."""

from thirtyone_tui.frontends.lines.descriptions import labelled
from thirtyone_tui.frontends.lines.questions import Answer, Question, by_label, by_number, not_an_answer, sentences
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Action

_NO_CHANGE, _OTHER, _CHOICE = "back", "other", "choice:"


class ValueQuestion:
    def __init__(self, action: Action) -> None:
        self.action = action
        self.was_given_up = False
        self._takes_text = not action.choices

    def question(self) -> Question:
        action = self.action
        about = sentences(labelled(action), action.about)
        if self._takes_text:
            text, is_secret = (about, _("Type it. Enter alone goes back.")), bool(action.field and action.field.secret)
            return Question(text, identity=action.id, takes_text=True, is_secret=is_secret)
        answers = (
            Answer(_NO_CHANGE, _("No change")),
            *(Answer(_CHOICE + each.value, each.label) for each in action.choices if each.value != action.chosen),
            *([Answer(_OTHER, _("Something else"))] if action.field else []),
        )
        return Question((about,), answers, (action.id, answers))

    def value_in(self, line: str) -> str | None:
        """The value in a typed line. None if the line gives up, or asks to type the value. Raises `BadInputError`."""
        if self._takes_text:
            self.was_given_up = not line.strip()
            return None if self.was_given_up else line
        answers = self.question().answers
        is_no_answers_number = line.strip().isdecimal() and int(line) > len(answers)  # "30" for "30 seconds"
        answer = (None if is_no_answers_number else by_number(line, answers)) or by_label(line, answers)
        if answer is None:
            if self.action.field:
                return line
            raise not_an_answer(line)
        self.was_given_up, self._takes_text = answer.id == _NO_CHANGE, answer.id == _OTHER
        return answer.id.removeprefix(_CHOICE) if answer.id.startswith(_CHOICE) else None
