"""What anyone at the table may ask for. Each check comes before any change, so a refusal changes nothing."""

from typing import assert_never

from thirtyone_protocol import (
    Answer,
    AskCoach,
    Chat,
    ChooseRole,
    FetchRecord,
    Guess,
    Hello,
    Leave,
    Nudge,
    Order,
    Play,
    Pong,
    Proof,
    React,
    Ready,
    RecordPart,
    Request,
    Seat,
    SitOut,
    clean_text,
)
from thirtyone_protocol.text import MAX_CHAT
from thirtyone_tui import engine
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.host.journal.entries import Member
from thirtyone_tui.host.table import admission, dealing, orders, robot_turns
from thirtyone_tui.host.table.table_state import TableState

RECORD_PART_BYTES = 64 * 1024


def grant(sitting: TableState, member: Member, request: Request) -> None:
    """Raises `BadInputError` with the reason to give."""
    match request:
        case Play():
            _play(sitting, member, request)
        case Ready():
            _ready(sitting, member, request)
        case SitOut():
            _sit_out(sitting, member, request.out)
        case Leave():
            admission.leave(sitting, member)
        case Chat():
            _chat(sitting, member, request.text)
        case React():
            sitting.talk.remark("reaction", request.reaction, member, sitting.now)
        case Nudge():
            _nudge(sitting, member)
        case Guess():
            _guess(sitting, member, request.seat)
        case AskCoach():
            _coach(sitting, member, request.number)
        case FetchRecord():
            _fetch(sitting, member, request)
        case Order():
            orders.obey(sitting, member, request)
        case Hello() | Proof() | Pong() | Answer() | ChooseRole():
            raise BadInputError("You are at the table already.")
        case _:
            assert_never(request)


def _game(sitting: TableState) -> engine.Game:
    if sitting.evening.game is None:
        raise BadInputError("No game is being played just now.")
    return sitting.evening.game


def _own_turn(sitting: TableState, member: Member, number: int) -> Seat:
    game, seat = _game(sitting), sitting.evening.seat_of(member.id)
    if seat is None or member.role == "watcher":
        raise BadInputError("You are watching this game.")
    if number != sitting.evening.number:
        raise BadInputError("The table has moved on since you chose that.")
    if seat != game.turn:
        raise BadInputError("It is not your turn.")
    return seat


def _play(sitting: TableState, member: Member, play: Play) -> None:
    seat = _own_turn(sitting, member, play.number)
    if sitting.evening.settings.paused:
        raise BadInputError("The game is paused.")
    dealing.play(sitting, seat, play.move)


def _coach(sitting: TableState, member: Member, number: int) -> None:
    if not sitting.evening.settings.coach:
        raise BadInputError("The coach is off at this table. The host can allow it.")
    robot_turns.ask_coach(sitting, _game(sitting), _own_turn(sitting, member, number))


def _ready(sitting: TableState, member: Member, ready: Ready) -> None:
    """A late one is no mistake of the player's, so it is dropped without a word."""
    game = sitting.evening.game
    if (game and game.showdown is None) or not sitting.is_current(ready.number):
        return
    if ready.ready:
        sitting.company.ready.add(member.id)
    else:
        sitting.company.ready.discard(member.id)


def _sit_out(sitting: TableState, member: Member, out: bool) -> None:
    if member.role == "watcher":
        raise BadInputError("You are watching. The host can give you a seat.")
    if out != member.sitting_out:
        sitting.evening.amend(member.id, sitting_out=out, joining=False)
        sitting.talk.announce(f"{member.name} is sitting out." if out else f"{member.name} is playing again.")


def _chat(sitting: TableState, member: Member, text: str) -> None:
    if said := clean_text(text, MAX_CHAT):
        sitting.talk.remark("chat", said, member, sitting.now)


def _nudge(sitting: TableState, member: Member) -> None:
    turn = _game(sitting).turn
    slow = None if turn is None else sitting.evening.at(turn)
    if slow is None or slow.id == member.id or not sitting.company.is_here(slow.id):
        raise BadInputError("There is nobody to nudge just now.")
    sitting.talk.nudge(slow, member, sitting.now)


def _guess(sitting: TableState, member: Member, seat: Seat) -> None:
    hand = _game(sitting).hand
    assert hand is not None
    if sitting.evening.seat_of(member.id) in hand.order:
        raise BadInputError("Only those who are not in the hand can guess.")
    if hand.knocker is not None or hand.ending is not None:
        raise BadInputError("Guesses close at the knock. Try the next hand.")
    if seat not in hand.order:
        raise BadInputError("That player is not in this hand.")
    sitting.company.guesses[member.id] = seat


def _fetch(sitting: TableState, member: Member, fetch: FetchRecord) -> None:
    record = sitting.evening.records.get(fetch.game)
    if record is None:
        raise BadInputError("The table has no finished game by that name.")
    part = RecordPart(fetch.game, fetch.offset, len(record), record[fetch.offset : fetch.offset + RECORD_PART_BYTES])
    sitting.effects.send.append((sitting.company.peers[member.id], part))
