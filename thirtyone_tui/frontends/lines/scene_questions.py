"""The question that a scene, a dialog or a setting puts, and what else can be chosen in it."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from thirtyone_tui.frontends.lines import descriptions
from thirtyone_tui.frontends.lines.console import WAIT
from thirtyone_tui.frontends.lines.descriptions import labelled
from thirtyone_tui.frontends.lines.questions import (
    NumberedAnswer,
    NumberedQuestion,
    by_label,
    by_number,
    not_an_answer,
    sentences,
)
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import (
    Action,
    AppCall,
    ChatDialog,
    Dialog,
    Menu,
    Page,
    Waiting,
    actions_in,
    goes_back,
)
from thirtyone_tui.presenter.core.controller import ChoiceResult
from thirtyone_tui.presenter.core.device import Command
from thirtyone_tui.presenter.core.scene import Hand, Lobby, Scene, ShowdownBody

BACK = "back"

_HOSTS_USUAL = ("game", "add_robot", "house_rules", "phones", "menu")
_NO_CHANGE, _OTHER, _CHOICE = "back", "other", "choice:"


def question_in(scene: Scene) -> NumberedQuestion | None:
    """The question that a scene puts, or None while it is up to somebody else."""
    if scene.dialog:
        return question_of_dialog(scene.dialog, scene)
    prompt = scene.prompt
    actions = [action for action in prompt.actions if not action.barred]
    if actions and isinstance(scene.body, Lobby) and any(not setting.barred for setting in scene.body.settings):
        return _hosts_lobby_question(scene, actions)
    if not (actions and actions[0].primary):
        return None
    answers, cards = answers_for(actions), tuple(descriptions.my_cards(scene))
    brief, full = [_heading(scene)], [prompt.heading]
    if isinstance(scene.body, Hand) and scene.your_turn:
        brief = list(descriptions.turn_in_brief(scene, scene.body))
        full += (*cards, *descriptions.table_cards(scene))
    elif isinstance(scene.body, ShowdownBody):
        full += descriptions.showdown(scene, scene.body)
    # Other people's moves and the countdown do not make it a new question, or an answer typed just then would be lost.
    ids = _ids(answer for answer in answers if answer.id != "hold")
    identity = type(scene.body), scene.step if scene.your_turn else scene.step[0], cards, prompt.text, ids
    rest = (*prompt.text, prompt.note)
    return NumberedQuestion(
        (*brief, *rest), answers, identity, _listed(answers), is_pressing=True, full_text=(*full, *rest)
    )


def while_waiting(scene: Scene) -> list[str]:
    """The prompt when it asks nothing. That a robot is thinking is no news, since its move follows."""
    prompt, body = scene.prompt, scene.body
    lines = [_heading(scene), *prompt.text, prompt.note]
    movers = [place.who for place in body.places if place.turn] if isinstance(body, Hand) else []
    if isinstance(body, Hand) and movers and not scene.banner:
        mover = movers[0]
        if mover.you or (mover.robot and body.mine):
            lines = [prompt.note]
        elif mover.robot or (body.mine and not mover.away):
            lines = [prompt.heading, prompt.note]
    if prompt.note or isinstance(body, Lobby | Hand):
        lines += [_("You can type: {words}", words=each.label) for each in prompt.actions[:1] if not each.barred]
    return lines


def under_the_dialogs(scene: Scene) -> list[Action]:
    """All that the table itself offers besides its question. They can be chosen in the menu too."""
    bare = replace(scene, dialogs=())
    asked = bare.prompt.actions if any(action.primary for action in bare.prompt.actions) else ()
    return [action for action in bare.actions() if action not in asked and action.id != "menu"]


def answers_for(actions: Iterable[Action]) -> tuple[NumberedAnswer, ...]:
    """The numbered answers for these actions. What a setting is about is said only once it is chosen."""
    return tuple(
        NumberedAnswer(each.id, each.label, each.about, each.move, each.value)
        if each.move
        else NumberedAnswer(each.id, descriptions.labelled(each), "" if each.choices or each.field else each.about)
        for each in actions
    )


def question_of_dialog(dialog: Dialog, scene: Scene | None = None) -> NumberedQuestion | None:
    """A dialog as a question. Away from a table there is no scene."""
    if isinstance(dialog, Waiting):
        return None
    actions, listed = list(actions_in(dialog)), None
    if scene and dialog.id == "menu":  # what a screen has beside its menu is said only when more is asked for
        own, listed = {action.id for action in actions}, len(actions) + 1
        actions += (each for each in under_the_dialogs(scene) if not (each.id in own or each.barred))
    answers = answers_for(actions)
    has_first_answer = isinstance(dialog, Menu) and (dialog.is_question or dialog.items[0].effect is goes_back)
    if not has_first_answer:
        answers = (NumberedAnswer(BACK, _("Back")), *answers)
    match dialog:
        case Menu():
            text = (sentences(dialog.title, dialog.status), *dialog.text)
        case Page():
            text = tuple(descriptions.page(dialog))
        case ChatDialog():
            text = (dialog.title, *map(descriptions.remark, scene.talk if scene else ()))
    answers = tuple(replace(each, about="") if each.about in text else each for each in answers)  # said once
    identity = dialog.id, _ids(answers), text if has_first_answer else None
    return NumberedQuestion(
        text, answers, identity, listed, is_pressing=isinstance(dialog, Menu) and dialog.is_question
    )


def _hosts_lobby_question(scene: Scene, actions: list[Action]) -> NumberedQuestion:
    """The lobby's question for whoever is in charge. It stays the same as people get ready: a deal asks about them."""
    prompt, keys = scene.prompt, {action.key for action in actions if action.key}
    usual = [action for name in _HOSTS_USUAL for action in scene.actions() if action.id == name]
    listed = [*actions, *(action for action in usual if action.key not in keys)]
    answers = (
        *([] if actions[0].primary else [NumberedAnswer(WAIT, _("Wait for more players"))]),
        *(NumberedAnswer(action.id, descriptions.labelled(action)) for action in listed),
    )
    return NumberedQuestion((prompt.heading, *prompt.text, prompt.note), answers, ("lobby", _ids(answers)))


def _listed(answers: Sequence[NumberedAnswer]) -> int | None:
    """How many answers are said unasked: of the swaps only one that helps, which is first, and all other moves."""
    others = [
        number for number, each in enumerate(answers, 1) if not each.move or each.move.kind not in ("swap", "swap_all")
    ]
    listed = max(others, default=1)
    return listed if listed < len(answers) else None


def _heading(scene: Scene) -> str:
    """A prompt's heading. A showdown's heading is said as the first of its news instead."""
    return "" if isinstance(scene.body, ShowdownBody) else scene.prompt.heading


def _ids(answers: Iterable[NumberedAnswer]) -> tuple[str, ...]:
    return tuple(answer.id for answer in answers)


class ValueQuestion:
    def __init__(self, action: Action) -> None:
        self.action = action
        self._was_given_up = False
        self._takes_text = not action.choices

    def question(self) -> NumberedQuestion:
        action = self.action
        about = sentences(labelled(action), action.about)
        if self._takes_text:
            text, is_secret = (about, _("Type it. Enter alone goes back.")), bool(action.field and action.field.secret)
            return NumberedQuestion(text, identity=action.id, takes_text=True, is_secret=is_secret)
        answers = (
            NumberedAnswer(_NO_CHANGE, _("No change")),
            *(
                NumberedAnswer(_CHOICE + each.value, each.label)
                for each in action.choices
                if each.value != action.chosen
            ),
            *([NumberedAnswer(_OTHER, _("Something else"))] if action.field else []),
        )
        return NumberedQuestion((about,), answers, (action.id, answers))

    def take(
        self, line: str, choose: Callable[[str, str], ChoiceResult]
    ) -> "tuple[ValueQuestion | None, Command | AppCall | None]":
        """Chooses the typed value. Returns this question if it still stands, and what the device must carry out."""
        value = self._value_in(line)
        done, command = (False, None) if value is None else choose(self.action.id, value)
        return None if done or self._was_given_up else self, command

    def _value_in(self, line: str) -> str | None:
        """The value in a typed line. None if the line gives up, or asks to type the value. Raises `BadInputError`."""
        if self._takes_text:
            self._was_given_up = not line.strip()
            return None if self._was_given_up else line
        answers = self.question().answers
        is_no_answers_number = line.strip().isdecimal() and int(line) > len(answers)  # "30" for "30 seconds"
        answer = (None if is_no_answers_number else by_number(line, answers)) or by_label(line, answers)
        if answer is None:
            if self.action.field:
                return line
            raise not_an_answer(line)
        self._was_given_up, self._takes_text = answer.id == _NO_CHANGE, answer.id == _OTHER
        return answer.id.removeprefix(_CHOICE) if answer.id.startswith(_CHOICE) else None
