"""Chat, reactions, nudges and guesses, and the sealed messages that laptops send each other through the table."""

from typing import Literal

from msgspec.structs import replace

from thirtyone_protocol import Line, Relay, Relayed, Seat
from thirtyone_tui.host.journal.entries import Member
from thirtyone_tui.host.table.state.changes import Changes, Decision, Send, english, refuse
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.i18n.phrases import table as say

MOST_REMARKS, REMARK_SECONDS = 6, 10
NUDGE_SECONDS = 15


def remark(state: TableState, speaker: Member, kind: Literal["chat", "reaction"], text: str) -> Decision:
    if not text:
        return []
    attendance = state.attendance(speaker.id)
    recent = [time for time in attendance.spoke_at if time > state.now - REMARK_SECONDS]
    if len(recent) >= MOST_REMARKS:
        return refuse(say.TOO_MUCH_TALK())
    return [replace(attendance, spoke_at=(*recent, state.now)), Line(0, kind, text, speaker.name)]


def nudge(state: TableState, speaker: Member) -> Decision:
    game = state.evening.game
    if game is None:
        return refuse(say.NO_GAME())
    slow = None if game.turn is None else state.evening.at(game.turn)
    if slow is None or slow.id == speaker.id or not state.is_here(slow.id):
        return refuse(say.NOBODY_TO_NUDGE())
    if any(state.now < each.nudged_at + NUDGE_SECONDS for each in state.attendances.values()):
        return refuse(say.NUDGED_JUST_NOW())
    phrase = say.NUDGE(name=speaker.name, slow=slow.name)
    line = Line(0, "nudge", english(phrase), speaker.name, slow.id, phrase)
    return [replace(state.attendance(speaker.id), nudged_at=state.now), line]


def guess(state: TableState, member: Member, seat: Seat) -> Decision:
    game = state.evening.game
    if game is None or game.hand is None:
        return refuse(say.NO_GAME())
    if state.evening.holds_cards(member.id):
        return refuse(say.GUESSER_IN_HAND())
    if game.hand.knocker is not None or game.hand.ending is not None:
        return refuse(say.GUESSES_CLOSED())
    if seat not in game.hand.order:
        return refuse(say.NOT_IN_HAND())
    return [replace(state.attendance(member.id), guess=seat)]


def end_lessons(state: TableState) -> Changes:
    """Tells whoever is still in a lesson when the cards are dealt why it ends."""
    for member in state.present() if state.evening.game else ():
        if (attendance := state.attendance(member.id)).learning:
            yield replace(attendance, learning=False)
            phrase = say.LESSON_OVER(name=member.name)
            yield Line(0, "notice", english(phrase), to=member.id, phrase=phrase)


def pass_on(state: TableState, sender: Member, relay: Relay) -> Decision:
    """Passes a sealed message between laptops that share their leagues. The table reads and keeps none.

    One for somebody who is away is dropped: their laptop starts afresh when it returns.
    """
    relayed = Relayed(sender.id, relay.data)
    return [
        Send(peer, relayed)
        for peer, person in state.people.items()
        if person != sender.id
        and relay.to in (None, person)
        and state.attendance(person).knows_league
        and not state.is_locked_out(state.evening.members[person])
    ]
