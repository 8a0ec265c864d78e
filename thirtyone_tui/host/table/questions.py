"""What the table asks whom. Questions are worked out from the state, so none outlasts its reason."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from thirtyone_protocol import Answer, PersonId, Phrase
from thirtyone_protocol.room import Question, QuestionChoice
from thirtyone_tui.host.journal.entries import Member, StakeAnswered
from thirtyone_tui.host.table.play import dealing, new_game, robot_turns
from thirtyone_tui.host.table.seating import claims, latecomers, seats
from thirtyone_tui.host.table.state import pot
from thirtyone_tui.host.table.state.changes import Changes, Decision, FastForward, Wait, english, notice, refuse
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.i18n.phrases import questions as ask
from thirtyone_tui.i18n.phrases import table as say

MOST_QUESTIONS = 16
"""How many questions the room holds at one time, since it has to fit in one message. The others follow."""
HANDS_WATCHED = 20
"""After this many hands, whoever chose to watch the robots is asked again, since some games run to hundreds."""


class PossibleAnswer(NamedTuple):
    value: str
    label: Phrase
    decide: Callable[[], Decision]
    plays_on: bool = False


class OpenQuestion(NamedTuple):
    to: Member
    phrase: Phrase
    choices: Sequence[PossibleAnswer]
    """The possible answers, the safest first."""
    about: Sequence[Member] = ()
    occasion: object = None
    """What tells this question from the same one at another time."""
    can_wait: bool = False

    @property
    def id(self) -> str:
        """The question's id. It changes with the words, so an answer counts only for those that it was given to."""
        content = (self.to.id, self.phrase, [choice.label for choice in self.choices], self.occasion)
        return f"{self.phrase.code}:{zlib.crc32(repr(content).encode()):08x}"

    def shown(self) -> Question:
        choices = tuple(
            QuestionChoice(each.value, english(each.label), each.label, each.plays_on) for each in self.choices
        )
        about = tuple(member.id for member in self.about)
        return Question(self.id, self.to.id, english(self.phrase), self.phrase, choices, about, self.can_wait)


def open_questions(state: TableState) -> dict[PersonId, OpenQuestion]:
    """The most pressing question for each person who can be asked."""
    questions: dict[PersonId, OpenQuestion] = {}
    if state.closed or state.is_closing:
        return questions
    decider, has_claims = state.decider, any(member.claim for member in state.present())
    for member in sorted(state.present(), key=lambda member: member is not decider):
        if state.can_be_asked(member.id) and len(questions) < MOST_QUESTIONS:
            question = _own_question(state, member) or (next(_claims(state, member), None) if has_claims else None)
            if question := question or (next(_for_decider(state, member), None) if member is decider else None):
                questions[member.id] = question
    return questions


def answer(state: TableState, member: Member, given: Answer) -> Decision:
    question = open_questions(state).get(member.id)
    if question is None or question.id != given.question:
        return []
    choice = next((choice for choice in question.choices if choice.value == given.choice), None)
    return choice.decide() if choice else refuse(say.NO_SUCH_CHOICE())


def _own_question(state: TableState, member: Member) -> OpenQuestion | None:
    evening, match = state.evening, state.evening.match
    if member.claim and member.claim.stage == "asked" and (claimed := claims.claimed_by(state, member)):
        no = PossibleAnswer("no", ask.SOMEBODY_ELSE(), partial(claims.drop, state, member))
        yes = PossibleAnswer("yes", ask.THAT_IS_ME(name=claimed.name), partial(claims.say_yes, state, member, claimed))
        asked = ask.SAME_DEVICE if member.claim.same_device else ask.ARE_YOU
        return OpenQuestion(member, asked(name=claimed.name), (no, yes))
    if match and evening.is_unconfirmed(member.id):
        no = PossibleAnswer("no", ask.SIT_OUT(), partial(dealing.decline_stake, state, member))
        yes = PossibleAnswer("yes", ask.I_PLAY(), partial(_agree, state, member), plays_on=True)
        return OpenQuestion(member, ask.AGREE(stake=pot.stake_sentence(evening.rules)), (no, yes), (), match.started)
    if match and latecomers.is_invited(state, member):
        no = PossibleAnswer("no", ask.NEXT_GAME_FOR_ME(), partial(latecomers.skip, state, member, match.id))
        yes = PossibleAnswer("yes", ask.I_PLAY(), partial(latecomers.join, state, member), plays_on=True)
        return OpenQuestion(member, ask.JOIN(stake=pot.stake_sentence(evening.rules)), (no, yes), (), match.id)
    return None


def _for_decider(state: TableState, decider: Member) -> Iterator[OpenQuestion]:
    if state.is_regathering:
        return
    yield from _away_on_turn(state, decider)
    yield from _seat_requests(state, decider)
    if new_game.is_wanted(state):
        yield from _away_at_deal(state, decider)
        yield from _not_ready(state, decider)
    yield from _latecomers(state, decider)
    yield from _only_robots(state, decider)


def _claims(state: TableState, judge: Member) -> Iterator[OpenQuestion]:
    """The questions about claims. A person's own comes last, since settling another may bring back somebody to ask."""
    claimants = (each for each in state.present() if each.claim and each.claim.stage == "said_yes")
    for member in sorted(claimants, key=lambda each: each == judge):
        if (claimed := claims.claimed_by(state, member)) and claims.judge_of(state, member) == judge:
            no = PossibleAnswer("no", ask.NOT_THEM(), partial(claims.deny, state, member, claimed))
            yes = PossibleAnswer(
                "yes", ask.IT_IS_THEM(name=claimed.name), partial(claims.confirm, state, member, claimed)
            )
            asked = ask.IS_IT_REMOVED if claimed.removed else ask.IS_IT
            yield OpenQuestion(judge, asked(name=claimed.name), (no, yes), (member,), member.id)


def _away_on_turn(state: TableState, decider: Member) -> Iterator[OpenQuestion]:
    evening, game = state.evening, state.evening.game
    if game is None or game.turn is None:
        return
    slow = evening.at(game.turn)
    if not (state.is_available(slow) or state.computer_plays_for(slow) or state.is_extended or evening.settings.paused):
        wait = PossibleAnswer(
            "wait", ask.WAIT(names=(slow.name,)), lambda: [replace(state.wait, extended_by=decider.id)]
        )
        stand_in = PossibleAnswer(
            "stand_in", ask.STAND_IN(name=slow.name), partial(seats.stand_in, state, slow), plays_on=True
        )
        asked = ask.CUT_OFF_ON_TURN if state.is_cut_off else ask.AWAY_ON_TURN
        yield OpenQuestion(decider, asked(name=slow.name), (wait, stand_in), (slow,), state.wait.number)


def _seat_requests(state: TableState, decider: Member) -> Iterator[OpenQuestion]:
    for member in state.present():
        if member.role == "watcher" and state.attendance(member.id).wants_seat and seats.has_place(state):
            no = PossibleAnswer("no", ask.NOT_NOW(), partial(_refuse_seat, state, member))
            yes = PossibleAnswer(
                "yes", ask.GIVE_SEAT(name=member.name), partial(seats.set_role, state, member, "player")
            )
            yield OpenQuestion(decider, ask.SEAT(name=member.name), (no, yes), (member,), can_wait=True)


def _away_at_deal(state: TableState, decider: Member) -> Iterator[OpenQuestion]:
    away = new_game.absent(state)
    if not away or state.is_extended or not (new_game.is_asked_for(state) or state.setup.games is None):
        return
    missing = state.evening.rules.fewest_players - len(new_game.entrants(state))
    ready = [member for member in away if new_game.may_be_dealt_away(state, member)]
    choices = [_wait_with_deal(state, decider, away)]
    if ready and len(ready) >= missing:
        choices.append(
            PossibleAnswer(
                "stand_in", ask.DEAL_WITH_STAND_IN(names=_names(ready)), partial(_deal_in, state, ready), plays_on=True
            )
        )
    if missing <= 0:
        without = replace(state.wait, left_out=state.wait.left_out | {member.id for member in away})
        choices.append(
            PossibleAnswer("without", ask.START_WITHOUT(names=_names(away)), lambda: [without], plays_on=True)
        )
    if choices[1:]:
        phrase = ask.AWAY_AT_DEAL(names=_names(away), count=len(away))
        yield OpenQuestion(decider, phrase, choices, away, state.evening.number)


def _not_ready(state: TableState, decider: Member) -> Iterator[OpenQuestion]:
    slow, rules = new_game.not_ready(state), state.evening.rules
    if not slow or len(new_game.entrants(state)) < rules.fewest_players:
        return
    if new_game.is_for_money(state):
        phrase = ask.NOT_READY_FOR_STAKE(names=_names(slow), count=len(slow), stake=pot.stake_sentence(rules))
    else:
        phrase = ask.NOT_READY(names=_names(slow), count=len(slow))
    deal = PossibleAnswer("deal", ask.DEAL_NOW(), partial(new_game.start, state, confirm=True), plays_on=True)
    yield OpenQuestion(decider, phrase, (_wait_with_deal(state, decider, slow), deal), (), state.evening.number)


def _latecomers(state: TableState, decider: Member) -> Iterator[OpenQuestion]:
    match = state.evening.match
    if match is None or match.finished is not None:
        return
    for member in state.present():
        if member.role == "watcher" or member.joining or member.id in match.seats:
            continue
        attendance = state.attendance(member.id)
        is_settled = match.id in (attendance.skips, attendance.invited_to)
        if not (
            is_settled
            or claims.claimed_by(state, member)
            or latecomers.may_have_seat(state, member)
            or latecomers.objection(state, member)
        ):
            no = PossibleAnswer("no", ask.NEXT_GAME(), partial(latecomers.skip, state, member, match.id))
            yes = PossibleAnswer("yes", ask.NEXT_HAND(), partial(latecomers.deal_in, state, member, ask=True))
            yield OpenQuestion(decider, ask.LATECOMER(name=member.name), (no, yes), (member,), match.id, can_wait=True)


def _only_robots(state: TableState, decider: Member) -> Iterator[OpenQuestion]:
    match, chosen = state.evening.match, robot_turns.fast_forward(state)
    if match is None or not robot_turns.only_robots_are_left(state):
        return
    if chosen and (chosen.how != "quickly" or match.game.hands_dealt < chosen.chosen_in_hand + HANDS_WATCHED):
        return
    finish = partial(FastForward, match.id, chosen_by=decider.id, chosen_in_hand=match.game.hands_dealt)
    choices = [
        PossibleAnswer("watch", ask.WATCH_QUICKLY(), lambda: [finish("quickly")]),
        PossibleAnswer("result", ask.RESULT_NOW(), lambda: [finish("at_once")]),
    ]
    if decider.role == "player" and not state.evening.is_ending:
        choices.append(PossibleAnswer("new_game", ask.NEW_GAME(), lambda: [finish("new_game")]))
    yield OpenQuestion(decider, ask.ONLY_ROBOTS(), choices, (), (match.id, chosen))


def _wait_with_deal(state: TableState, decider: Member, people: Sequence[Member]) -> PossibleAnswer:
    wait = Wait(state.wait.began, state.wait.number, extended_by=decider.id)
    return PossibleAnswer("wait", ask.WAIT(names=_names(people)), lambda: [wait])


def _agree(state: TableState, member: Member) -> Changes:
    yield StakeAnswered(member.id, agreed=True)
    game = state.evening.game
    if game and game.turn == state.evening.seat_of(member.id):
        yield state.restarted_wait()  # only now do they see their cards


def _deal_in(state: TableState, away: Sequence[Member]) -> Changes:
    for member in away:
        yield from seats.stand_in(state, member)


def _refuse_seat(state: TableState, member: Member) -> Changes:
    yield replace(state.attendance(member.id), wants_seat=False)
    yield notice(say.NO_SEAT_GIVEN(name=member.name))


def _names(members: Sequence[Member]) -> tuple[str, ...]:
    return tuple(member.name for member in members)
