"""The moves that the computer makes, the coach's advice, and finishing a game that only robots are left in."""

from random import Random

from msgspec.structs import replace

from thirtyone_protocol import Advice, Move, Seat
from thirtyone_tui import bots, engine
from thirtyone_tui.host.journal.entries import Member
from thirtyone_tui.host.table.play import dealing
from thirtyone_tui.host.table.state.changes import Changes, FastForward, Send, TaskDone
from thirtyone_tui.host.table.state.effects import RobotTask
from thirtyone_tui.host.table.state.table_state import TableState

STAND_IN_LEVEL = "normal"
QUICK_PACE = 0.1
STEPS_AT_ONCE = 400
"""How many steps of a game are played out in one batch. Between batches the table saves, sends and listens."""

_STAY_OUT = Move("stay_out")


def is_computers_move(state: TableState, member: Member) -> bool:
    return member.is_tables_robot or state.computer_plays_for(member) or state.wait.timed_out


def is_thinking(state: TableState) -> bool:
    return (state.evening.number, False) in state.thinking


def ask_for_move(state: TableState, game: engine.Game, seat: Seat) -> Changes:
    """Asks the computer for a move. A stand-in spends nobody's money: it neither agrees to a stake nor buys back in."""
    member = state.evening.at(seat)
    own_level = member.robot if member.is_tables_robot and not member.left else None
    if state.evening.is_unconfirmed(member.id):
        yield from dealing.decline_stake(state, member)
    elif game.may_buy_back and own_level is None:
        yield from dealing.play(state, seat, _STAY_OUT)
    elif state.setup.lesson and (move := state.setup.lesson.robot_move(engine.view_for(game, seat))):
        yield from dealing.play(state, seat, move)
    else:
        yield _task(state, game, seat, own_level or STAND_IN_LEVEL)


def ask_coach(state: TableState, game: engine.Game, seat: Seat) -> Changes:
    if (state.evening.number, True) not in state.thinking:
        yield _task(state, game, seat, None)


def take_answer(state: TableState, task: RobotTask, answer: Move | Advice) -> Changes:
    """Takes what the computer worked out, unless the table has moved on, has paused, or its player has come back."""
    evening, view = state.evening, task.view
    yield TaskDone(task)
    if view.number != evening.number or view.seat is None or evening.game is None:
        return
    member = evening.at(view.seat)
    if isinstance(answer, Advice):
        if (peer := state.attendance(member.id).peer) is not None:
            yield Send(peer, answer)
    elif is_computers_move(state, member) and not evening.settings.paused:
        yield from dealing.play(state, view.seat, answer)


def only_robots_are_left(state: TableState) -> bool:
    """Whether all the people in the game are out. A zombie still plays, and somebody who may buy back in is not out."""
    evening, game = state.evening, state.evening.game
    if game is None:
        return False
    had_people = False
    for seat, player in enumerate(game.players):
        if not evening.at(seat).robot:
            if player.status in ("in", "zombie") or seat in game.may_buy_back:
                return False
            had_people = True
    return had_people and not any(member.joining and not member.robot for member in evening.players)


def fast_forward(state: TableState) -> FastForward | None:
    """How the robots are to finish this game, if that has been chosen."""
    chosen, match = state.fast_forward, state.evening.match
    return chosen if chosen and match and chosen.game == match.id and only_robots_are_left(state) else None


def pace(state: TableState) -> float:
    return min(state.pace, QUICK_PACE) if fast_forward(state) else state.pace


def play_out(state: TableState) -> Changes:
    """Plays a batch of moves by the baseline, which needs no time to think. Nobody buys back in, so the game ends."""
    evening, rng = state.evening, Random(state.robot_seed + state.evening.number)
    for _ in range(STEPS_AT_ONCE):
        game = evening.game
        if game is None:
            return
        if game.turn is None:
            yield from dealing.next_hand(state)
        elif not is_computers_move(state, evening.at(game.turn)):
            return
        elif game.may_buy_back:
            yield from dealing.play(state, game.turn, _STAY_OUT)
        else:
            move = bots.choose("baseline", engine.view_for(game, game.turn), game.rules, rng)
            yield from dealing.play(state, game.turn, move)


def end_fast_forward(state: TableState) -> Changes:
    """Ends a fast-forward once the robots have finished. Whoever chose a new game is then in for it."""
    chosen, match = state.fast_forward, state.evening.match
    if chosen and chosen.how == "new_game" and match and match.id == chosen.game and match.finished is not None:
        yield replace(chosen, how="at_once")
        if member := state.evening.current(chosen.chosen_by):
            yield state.evening.amended(member.id, sitting_out=False)
            yield replace(state.attendance(member.id), ready=True)


def _task(state: TableState, game: engine.Game, seat: Seat, level: str | None) -> RobotTask:
    view = engine.view_for(game, seat, state.evening.number)
    assert state.evening.match is not None
    return RobotTask(view, game.rules, level, state.robot_seed + view.number, state.evening.match.habits)
