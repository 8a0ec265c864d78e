"""The dialogs that open by themselves. A host's questions all look alike here: a new one needs no code."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from thirtyone_protocol import Answer, Question
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.received import received
from thirtyone_tui.presenter.core.actions import Action, Closing, Dialog, DialogBuilder, Menu, opens, sends
from thirtyone_tui.presenter.core.scene import Prompt
from thirtyone_tui.presenter.table import takeover
from thirtyone_tui.presenter.table.bill import outplayed_notices
from thirtyone_tui.presenter.table.situation import Situation


def pending_questions(situation: Situation) -> Iterator[tuple[str, DialogBuilder]]:
    """The dialogs that are due, each with a name. One opens once for as long as it stays pending under that name."""
    yield from takeover.questions(situation)
    if situation.device.television or situation.state.status != "seated":
        return
    notices = (*takeover.moved_notices(situation), *outplayed_notices(situation))
    yield from (each for each in notices if each[0] in situation.picks.questions_asked or not _is_own_turn(situation))
    if situation.state.league and situation.state.league.neighbours:
        from thirtyone_tui.presenter.table.league_questions import sharing_questions

        yield from (
            (name, partial(_off_turn, each)) for name, each in sharing_questions(situation, situation.state.league)
        )
    reading = situation.showdown is not None and not set(situation.ours).isdisjoint(situation.showdown.people)
    if situation.question and not (reading or _must_wait(situation, situation.question)):
        yield f"question:{situation.question.id}", partial(_hosts_question, situation.question.id)


def question_prompt(situation: Situation, prompt: Prompt) -> Prompt:
    """The prompt for a question that was put aside, or that waits behind a showdown.

    The player's own turn comes first.
    """
    question = situation.question
    if question is None or _must_wait(situation, question):
        return prompt
    if any(action.id in ("go_on", "see_results") for action in prompt.actions):
        return replace(prompt, note=_("The table has a question for you."))
    if (
        situation.showdown and question.can_wait and situation.device.input == "touch"
    ):  # its two answers fit under the cards
        answers = (
            replace(each, id=f"{each.id}:{question.id}") for each in _answers(situation, question, closes="nothing")
        )
        return Prompt(prompt.heading, (received(question.phrase, question.text),), tuple(answers), "lit")
    effect = opens(partial(_hosts_question, question.id))
    answer = Action("question", _("Answer the question"), effect, key="confirm", primary=True)
    if situation.showdown:
        return Prompt(prompt.heading, prompt.text, (answer,), "lit")
    return Prompt(
        situation.heading(_("A question for you")), (received(question.phrase, question.text),), (answer,), "lit"
    )


def awaited_answer(situation: Situation) -> str:
    """Whom the table is asking about somebody at this device."""
    for question in situation.room.questions:
        asked = situation.room.person(question.to)
        if asked and question.to not in situation.ours and set(question.about) & set(situation.ours):
            return _("Waiting for {name} to answer.", name=asked.name)
    return ""


def _is_own_turn(situation: Situation) -> bool:
    """Whether it is this player's turn, also between a draw and its discard, while no move can be made."""
    return situation.my_turn and not situation.halted


def _must_wait(situation: Situation, question: Question) -> bool:
    """Whether a question must wait. None covers the player's own turn, and one that can wait leaves them the hand."""
    is_playing = (
        situation.in_hand
        and situation.view is not None
        and situation.view.showdown is None
        and situation.view.stage != "over"
    )
    return _is_own_turn(situation) or (question.can_wait and is_playing and not situation.halted)


def _off_turn(dialog: DialogBuilder, situation: Situation) -> Dialog | None:
    return None if _is_own_turn(situation) else dialog(situation)


def _hosts_question(question_id: str, situation: Situation) -> Menu | None:
    question = situation.question
    if (
        question is None
        or question.id != question_id
        or _must_wait(situation, question)
        or situation.state.status != "seated"
    ):
        return None
    asked = situation.room.person(question.to)
    is_shared = asked is not None and len(situation.ours) > 1
    title = _("A question for {name}", name=asked.name) if asked and is_shared else _("A question for you")
    text = (received(question.phrase, question.text),)
    items = _answers(situation, question, closes="dialog")
    return Menu(id=f"question:{question.id}", title=title, text=text, items=items, is_question=True)


def _answers(situation: Situation, question: Question, closes: Closing) -> tuple[Action, ...]:
    """A question's answers.

    In lines the first moves the game on; elsewhere it is the safest under a stray key or tap.
    """
    choices = sorted(question.choices, key=lambda choice: situation.device.input == "lines" and not choice.plays_on)
    return tuple(
        Action(
            f"answer:{choice.value}",
            received(choice.phrase, choice.text),
            sends(Answer(question.id, choice.value), closes=closes, sender=question.to),
        )
        for choice in choices
    )
