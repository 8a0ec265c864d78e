"""Questions for the computer players and the coach, and what becomes of the answers."""

from thirtyone_protocol import Advice, Move, Seat
from thirtyone_tui import engine
from thirtyone_tui.host.journal.entries import Member
from thirtyone_tui.host.table import dealing
from thirtyone_tui.host.table.effects import Question
from thirtyone_tui.host.table.table_state import TableState

STAND_IN_LEVEL = "normal"


def is_computers_move(sitting: TableState, member: Member) -> bool:
    return member.is_tables_robot or sitting.computer_plays_for(member) or sitting.wait.timed_out


def is_thinking(sitting: TableState) -> bool:
    return (sitting.evening.number, False) in sitting.thinking


def ask_for_move(sitting: TableState, game: engine.Game, seat: Seat) -> None:
    member = sitting.evening.at(seat)
    own_level = member.robot if member.is_tables_robot and not member.left else None
    if game.may_buy_back and own_level is None:
        dealing.play(sitting, seat, Move("stay_out"))  # a stand-in spends nobody's money
    else:
        _ask(sitting, game, seat, own_level or STAND_IN_LEVEL)


def ask_coach(sitting: TableState, game: engine.Game, seat: Seat) -> None:
    if (sitting.evening.number, True) not in sitting.thinking:
        _ask(sitting, game, seat, None)


def take_answer(sitting: TableState, question: Question, answer: Move | Advice) -> None:
    """An answer is dropped if the table has moved on, has paused, or its player has come back."""
    evening, view = sitting.evening, question.view
    sitting.thinking.discard((view.number, question.level is None))
    if view.number != evening.number or view.seat is None or evening.game is None:
        return
    member = evening.at(view.seat)
    if isinstance(answer, Advice):
        if sitting.company.is_here(member.id):
            sitting.effects.send.append((sitting.company.peers[member.id], answer))
    elif is_computers_move(sitting, member) and not evening.settings.paused:
        dealing.play(sitting, view.seat, answer)


def _ask(sitting: TableState, game: engine.Game, seat: Seat, level: str | None) -> None:
    view = engine.view_for(game, seat, sitting.evening.number)
    sitting.thinking.add((view.number, level is None))
    sitting.effects.ask.append(Question(view, game.rules, level, sitting.whim + view.number))
