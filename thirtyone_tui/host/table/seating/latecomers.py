"""Dealing somebody into a game that has begun."""

from msgspec.structs import replace

from thirtyone_protocol import Refused
from thirtyone_tui.host.journal.entries import Member
from thirtyone_tui.host.table.seating import seats
from thirtyone_tui.host.table.state import names, pot
from thirtyone_tui.host.table.state.changes import Changes, Decision, notice, refuse
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.i18n.phrases import moves
from thirtyone_tui.i18n.phrases import table as say


def objection(state: TableState, member: Member) -> Refused | None:
    evening, game = state.evening, state.evening.game
    if game is None:
        return refuse(say.ALL_IN_NEXT_GAME())
    if evening.seat_of(member.id) is not None:
        return refuse(say.HAS_HAD_SEAT(name=member.name))
    if member.sitting_out or evening.is_taking_over(member.id):
        return refuse(say.NOT_WAITING(name=member.name))
    if len(game.players) + sum(each.joining for each in evening.players if each != member) >= game.rules.most_players:
        return refuse(moves.GAME_FULL(count=game.rules.most_players))
    if game.in_play_off:
        return refuse(say.IS_LAST_HAND())
    return seats.table_full(state) if member.role == "watcher" and not seats.has_place(state) else None


def may_have_seat(state: TableState, member: Member) -> bool:
    """Whether a namesake in this game has gone, who may be the same person. The table then suggests no second seat."""
    seated = (state.evening.members[person] for person in state.evening.match.seats) if state.evening.match else ()
    return any(not state.is_available(each) and names.differ_only_in_number(each.name, member.name) for each in seated)


def is_invited(state: TableState, member: Member) -> bool:
    """Whether only the member's own yes to the stake is missing."""
    match = state.evening.match
    return match is not None and state.attendance(member.id).invited_to == match.id and not objection(state, member)


def deal_in(state: TableState, member: Member, *, ask: bool) -> Decision:
    if refusal := objection(state, member):
        return refusal
    match, attendance = state.evening.match, state.attendance(member.id)
    if ask and match and match.pot_is_open and attendance.takes_questions and not member.joining:
        return [replace(attendance, invited_to=match.id, invited_at=state.now)]
    return join(state, member)


def join(state: TableState, member: Member) -> Changes:
    match, invited_to = state.evening.match, state.attendance(member.id).invited_to
    if member.role == "watcher":
        yield from seats.make_place(state)
    yield state.evening.amended(member.id, role="player", joining=True, claim=None)
    yield replace(state.attendance(member.id), invited_to="", wants_seat=False)
    yield notice(say.DEALT_IN(name=member.name))
    if match and match.pot_is_open and invited_to != match.id and not member.robot:
        yield notice(say.JOINING_COSTS(name=member.name, stake=pot.stake_sentence(match.game.rules)))


def skip(state: TableState, member: Member, game_id: str) -> Changes:
    yield replace(state.attendance(member.id), invited_to="", skips=game_id)
    if member.role == "player":
        yield notice(say.PLAYS_NEXT_GAME(name=member.name))
