"""A newcomer who may be somebody that the table knows: "Are you Cy?". A name alone never takes a seat."""

from msgspec.structs import replace

from thirtyone_tui.host.journal.entries import Member
from thirtyone_tui.host.table.seating import seats
from thirtyone_tui.host.table.state import names
from thirtyone_tui.host.table.state.changes import Changes, goodbye, notice
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.i18n.phrases import table as say

ANSWER_SECONDS = 120
"""How long somebody whom the lock would keep out has to say who they are."""


def namesake(state: TableState, name: str) -> Member | None:
    """The person of that name, if they have anything that is worth coming back for."""
    evening = state.evening
    for member in evening.members.values():
        if names.alike(member.name, name) and not (member.robot or state.is_hosting(member)):
            matters = member.role == "player" or member.id == evening.charge or evening.has_played(member.id)
            return member if matters else None
    return None


def claimed_by(state: TableState, member: Member) -> Member | None:
    """The person whose seat this newcomer may get just now."""
    evening = state.evening
    claimed = evening.members.get(member.claim.person) if member.claim else None
    if claimed is None or state.is_here(claimed.id) or state.is_hosting(claimed) or claimed.replacement is not None:
        return None
    return None if evening.is_taking_over(member.id) or evening.is_taking_over(claimed.id) else claimed


def judge_of(state: TableState, claimant: Member) -> Member | None:
    """Who is asked whether a claim is true: whoever is in charge or, if it is their own, another player."""
    if state.decider != claimant:
        return state.decider
    others = (each for each in state.present() if each.role == "player" and each != claimant)
    return next((each for each in others if state.can_be_asked(each.id)), claimant)


def say_yes(state: TableState, member: Member, claimed: Member) -> Changes:
    assert member.claim is not None
    if member.claim.same_device and not claimed.removed:
        yield from confirm(state, member, claimed)
        return
    yield replace(member, claim=replace(member.claim, stage="said_yes"))
    yield notice(say.CLAIMS_SEAT(newcomer=member.name, name=claimed.name))


def confirm(state: TableState, member: Member, claimed: Member) -> Changes:
    assert member.claim is not None
    evening = state.evening
    yield replace(
        member, role="watcher", joining=False, replacement=None, claim=replace(member.claim, stage="confirmed")
    )
    if claimed.left:
        yield from seats.bring_back(state, claimed, plays=member.claim.wants_seat or member.role == "player")
    yield evening.amended(claimed.id, replacement=member.id)
    if not seats.may_change_device(state, claimed.id):
        yield notice(say.SEAT_MOVES_SOON(name=claimed.name))


def deny(state: TableState, member: Member, claimed: Member) -> Changes:
    yield notice(say.CLAIM_DENIED(newcomer=member.name, name=claimed.name))
    yield from drop(state, member)


def drop(state: TableState, member: Member, *, seat: bool = True) -> Changes:
    """Drops a claim. The claimant becomes what any other newcomer would have been."""
    assert member.claim is not None
    if state.is_locked_out(member) and member != state.in_charge:
        yield from seats.dismiss(state, member.id, goodbye("locked", say.LOCKED_OUT()))
        yield from seats.forget(state, member.id)
        return
    yield replace(member, claim=None)
    if seat and member.claim.wants_seat and member.role == "watcher" and seats.has_place(state):
        yield from seats.make_place(state)
        yield state.evening.amended(member.id, role="player")
        yield notice(say.SAT_DOWN(name=member.name))


def drop_pointless(state: TableState) -> Changes:
    """Drops each claim that can no longer get its seat."""
    evening = state.evening
    for person in [member.id for member in evening.members.values() if member.claim]:
        member = evening.members.get(person)
        if member is None or member.claim is None:
            continue
        claim, claimed = member.claim, evening.members.get(member.claim.person)
        if claimed is None or evening.has_played(person):
            yield from drop(state, member)
        elif claim.stage == "confirmed" and claimed.replacement == person:
            continue
        elif claim.stage == "confirmed" or (state.is_here(claimed.id) and member.role == "watcher"):
            yield from drop(state, member, seat=False)  # likely one person, who now has two devices at the table
