"""Decides each request. mypy finds one that has no case here."""

from itertools import chain
from typing import assert_never

from msgspec.structs import replace

import thirtyone_protocol as wire
from thirtyone_protocol import Refused, Seat, clean_text
from thirtyone_protocol.requests import AnswerOffer, AnyOrder, Enquire, OfferTable, Transfer
from thirtyone_protocol.text import MAX_CHAT
from thirtyone_tui import engine
from thirtyone_tui.host.journal.entries import Member, Paced, StakeAnswered
from thirtyone_tui.host.table import questions, talk
from thirtyone_tui.host.table.books import billing
from thirtyone_tui.host.table.hosts import handover
from thirtyone_tui.host.table.play import dealing, ending, new_game, robot_turns, settings
from thirtyone_tui.host.table.seating import charge, latecomers, regathering, seats
from thirtyone_tui.host.table.state import pot
from thirtyone_tui.host.table.state.changes import Changes, Decision, Send, refuse
from thirtyone_tui.host.table.state.effects import Peer
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.i18n.phrases import moves
from thirtyone_tui.i18n.phrases import table as say

RECORD_PART_BYTES = 64 * 1024

_AboutPerson = wire.Remove | wire.MoveSeat | wire.SetRole | wire.StandIn | wire.DealIn | wire.HandOver


def decide(state: TableState, peer: Peer, request: wire.Request) -> Decision:  # noqa: C901 - one case each
    member = state.evening.members[state.people[peer]]
    if state.is_locked_out(member) and member != state.in_charge and not isinstance(request, wire.Answer | wire.Leave):
        return refuse(say.NOT_LET_IN())
    match request:
        case wire.Play():
            return _play(state, member, request)
        case wire.Ready():
            return _ready(state, member, request)
        case wire.Answer():
            return questions.answer(state, member, request)
        case wire.SitOut():
            return seats.sit_out(state, member, out=request.out)
        case wire.ChooseRole():
            return seats.choose_role(state, member, request.role)
        case wire.Learning():
            return [replace(state.attendance(member.id), learning=request.learning)]
        case wire.Leave():
            return seats.leave(state, member)
        case wire.Chat():
            return talk.remark(state, member, "chat", clean_text(request.text, MAX_CHAT))
        case wire.React():
            return talk.remark(state, member, "reaction", request.reaction)
        case wire.Nudge():
            return talk.nudge(state, member)
        case wire.Guess():
            return talk.guess(state, member, request.seat)
        case wire.AskCoach():
            return _ask_coach(state, member, request.number)
        case wire.FetchRecord():
            return _fetch(state, peer, request)
        case wire.Relay():
            return talk.pass_on(state, member, request)
        case OfferTable():
            return handover.offer(state, member, request.person)
        case AnswerOffer():
            return handover.answer(state, member, yes=request.yes)
        case wire.Tick():
            return billing.tick(state, member, request)
        case wire.Hello() | wire.Proof() | wire.Pong() | Enquire() | Transfer():
            return refuse(say.ALREADY_HERE())
        case _:
            return _decide_order(state, member, request)


def _decide_order(state: TableState, member: Member, order: AnyOrder) -> Decision:  # noqa: C901 - one case each
    if member != state.in_charge:
        return refuse(say.NOT_IN_CHARGE())
    if state.is_closing and not isinstance(order, wire.EndEvening):
        return refuse(say.CLOSING())
    match order:
        case wire.Deal():
            return _deal(state, member, order)
        case wire.SetRules():
            return settings.set_rules(state, order)
        case wire.SetTable():
            return settings.set_table(state, order.settings)
        case wire.SetPace():
            return [] if order.pace / 1000 == state.pace else [Paced(order.pace / 1000)]
        case wire.AddRobot():
            return seats.add_robot(state, order.level)
        case wire.Restore():
            return seats.restore(state, order.person)
        case wire.PassCharge():
            to = state.evening.current(order.to)
            return charge.pass_on(state, to) if to else refuse(say.PERSON_GONE())
        case wire.CountGame():
            return billing.count_game(state, member, order)
        case wire.LastHand():
            return ending.last_hand(state)
        case wire.ToLobby():
            return _to_lobby(state)
        case wire.CallOff():
            return ending.call_off(state) if state.evening.game else refuse(say.NO_GAME())
        case wire.EndEvening():
            return ending.end_evening(state, at_once=order.call_off)
        case _:
            return _decide_about_person(state, order)


def _decide_about_person(state: TableState, order: _AboutPerson) -> Decision:
    member = state.evening.current(order.person)
    if member is None:
        return refuse(say.PERSON_GONE())
    match order:
        case wire.Remove():
            return seats.remove(state, member)
        case wire.MoveSeat():
            return seats.move(state, member, order.place)
        case wire.SetRole():
            if state.is_hosting(member) and member != state.in_charge and order.role != member.role:
                return refuse(say.HOST_DECIDES())
            return seats.set_role(state, member, order.role)
        case wire.DealIn():
            return latecomers.deal_in(state, member, ask=order.ask)
        case wire.StandIn():
            return _unless_away(state, member) or seats.stand_in(state, member)
        case wire.HandOver():
            device = state.evening.current(order.to)
            return _unless_away(state, member) or (
                seats.give_seat(state, member, device) if device else refuse(say.PERSON_GONE())
            )
        case _:
            assert_never(order)


def _unless_away(state: TableState, member: Member) -> Refused | None:
    if state.is_available(member):
        return refuse(say.PERSON_HERE(name=member.name))
    return refuse(say.PERSON_WATCHES(name=member.name)) if member.role == "watcher" else None


def _own_turn(state: TableState, member: Member, number: int) -> tuple[engine.Game, Seat] | Refused:
    game, seat = state.evening.game, state.evening.seat_of(member.id)
    if game is None:
        return refuse(say.NO_GAME())
    if seat is None or member.role == "watcher":
        return refuse(say.WATCHING_THIS_GAME())
    if state.is_regathering:
        return refuse(say.REGATHERING())
    if state.cards_are_withheld(member.id):
        return refuse(say.AGREE_FIRST())
    if number != state.evening.number:
        return refuse(say.MOVED_ON())
    return (game, seat) if seat == game.turn else refuse(moves.NOT_YOUR_TURN())


def _play(state: TableState, member: Member, play: wire.Play) -> Decision:
    turn = _own_turn(state, member, play.number)
    if isinstance(turn, Refused):
        return turn
    if state.evening.settings.paused:
        return refuse(say.PAUSED())
    _game, seat = turn
    assert state.evening.match is not None
    after = state.evening.match.after(engine.Moved(seat, play.move))
    if isinstance(after, engine.Refusal):
        return refuse(after.phrase)
    return chain(_agree(state, member), dealing.play(state, seat, play.move))


def _agree(state: TableState, member: Member) -> Changes:
    """Counts playing on as a yes to the stake, for a client that cannot be asked."""
    if state.evening.is_unconfirmed(member.id) and not state.cards_are_withheld(member.id):
        yield StakeAnswered(member.id, agreed=True)


def _ask_coach(state: TableState, member: Member, number: int) -> Decision:
    if not state.evening.settings.coach:
        return refuse(say.NO_COACH())
    turn = _own_turn(state, member, number)
    return turn if isinstance(turn, Refused) else robot_turns.ask_coach(state, *turn)


def _ready(state: TableState, member: Member, ready: wire.Ready) -> Decision:
    game = state.evening.game
    if (game and game.showdown is None) or not state.is_current(ready.number):
        return []  # a late one is no mistake of the player's
    if not ready.ready:
        holds = state.wait.number if game and not member.robot else None
        return [replace(state.attendance(member.id), ready=False, holds_countdown=holds)]
    if ready.stake not in (None, pot.stake_of(state.evening.rules)):
        return refuse(say.STAKE_CHANGED())
    if state.cards_are_withheld(member.id):
        return refuse(say.AGREE_FIRST())
    return [*_agree(state, member), replace(state.attendance(member.id), ready=True, holds_countdown=None)]


def _fetch(state: TableState, peer: Peer, fetch: wire.FetchRecord) -> Decision:
    if (record := state.evening.records.get(fetch.game)) is None:
        return refuse(say.NO_SUCH_RECORD())
    data = record[fetch.offset : fetch.offset + RECORD_PART_BYTES]
    return [Send(peer, wire.RecordPart(fetch.game, fetch.offset, len(record), data))]


def _deal(state: TableState, member: Member, deal: wire.Deal) -> Decision:
    game = state.evening.game
    if not state.is_current(deal.number):
        return refuse(say.ALREADY_DEALT())
    if state.evening.settings.paused:
        return refuse(say.PAUSED())
    if game is None:
        return new_game.decide_deal(state, member, ask=deal.ask)
    if state.is_regathering:
        return regathering.end(state)
    if game.may_buy_back:
        return refuse(say.MAY_BUY_BACK(name=state.evening.at(game.may_buy_back[0]).name))
    return dealing.next_hand(state) if game.showdown else refuse(say.HAND_IN_PLAY())


def _to_lobby(state: TableState) -> Decision:
    if state.evening.game:
        return refuse(say.GAME_NOT_OVER())
    return dealing.to_lobby(state) if state.evening.phase == "over" else []
