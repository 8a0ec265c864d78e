"""Who is in charge, and who acts for them while they are away."""

from collections.abc import Iterator

from thirtyone_tui.host.journal.entries import Member, PutInCharge
from thirtyone_tui.host.table.state.changes import Changes, Decision, Deputy, notice, refuse
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.i18n.phrases import table as say

DEPUTY_SECONDS = 30
ABANDONED_SECONDS = 300
"""After this long with nobody to run the table, neither a lock nor a lack of seats keeps a person from running it."""


def is_abandoned(state: TableState) -> bool:
    return state.now >= state.attended_at + ABANDONED_SECONDS


def pass_on(state: TableState, to: Member) -> Decision:
    if to.robot or (to.claim and to.claim.locked_out) or not state.is_here(to.id):
        return refuse(say.CANNOT_BE_IN_CHARGE())
    if to == state.in_charge:
        return []
    return _put_in_charge(to) if state.deputy is None else appoint(state, to)


def keep_filled(state: TableState) -> Changes:
    """Keeps somebody in charge. Call it after anybody has come or gone."""
    evening = state.evening
    holder, deputy = evening.current(evening.charge), evening.current(state.deputy)
    if evening.charge is None:
        people = (member for member in evening.players if not member.robot)
        first = min(people, key=lambda member: member.id, default=None) if state.setup.headless else evening.owner
        if first:
            yield PutInCharge(first.id)
    elif holder is None and deputy:
        yield from _put_in_charge(deputy)
    elif holder and deputy and state.is_here(holder.id):
        yield Deputy(None)
        yield notice(say.IN_CHARGE_AGAIN(name=holder.name))
    elif state.deputy is not None and deputy is None:
        yield Deputy(None)
    if (next_up := next_in_charge(state)) and next_up[0] <= state.now:
        yield from appoint(state, next_up[1])


def next_in_charge(state: TableState) -> tuple[float, Member] | None:
    """When somebody takes over from whoever has left or is away, and who."""
    acting = state.in_charge
    if acting is None:
        if state.evening.charge is None and not state.setup.headless:
            return None  # the owner's app may connect a moment after the first guests
        due = state.now
    elif state.is_here(acting.id):
        return None
    else:
        went = max(state.attendance(acting.id).since, state.opened_at)
        due = min(state.missed_since(acting.id) + DEPUTY_SECONDS, went + ABANDONED_SECONDS)
        if (claimant := _claimant(state, acting)) and (judge := _first_to_judge(state, acting, claimant)):
            return state.now, judge
    return next(_candidates(state, due), None)


def appoint(state: TableState, member: Member) -> Changes:
    if holder := state.evening.current(state.evening.charge):
        yield Deputy(member.id)
        yield notice(say.DEPUTY(name=member.name, away=holder.name))
    else:
        yield from _put_in_charge(member)


def _put_in_charge(member: Member) -> Changes:
    yield PutInCharge(member.id)
    yield Deputy(None)
    yield notice(say.IN_CHARGE(name=member.name))


def _claimant(state: TableState, member: Member) -> Member | None:
    """Who says that they are this member, on another device."""
    said_yes = (each for each in state.present() if each.claim and each.claim.stage == "said_yes")
    return next((each for each in said_yes if each.claim and each.claim.person == member.id), None)


def _first_to_judge(state: TableState, acting: Member, claimant: Member) -> Member | None:
    """Who stands in at once for somebody in charge who is waiting to be recognised.

    A watcher does so only if that person has not been at this host at all, so that a stranger gains nothing by a drop.
    """
    is_new_here = not state.attendance(acting.id).since
    ready = (member for due, member in _candidates(state, state.now) if due <= state.now)
    fit = [each for each in ready if is_new_here or (each.role == "player" and each != claimant)]
    return min(fit, key=lambda each: each == claimant, default=None)


def _candidates(state: TableState, due: float) -> Iterator[tuple[float, Member]]:
    """The people who could be in charge, the best first.

    A watcher must have asked for something: it may be a television.
    """
    people = [member for member in state.present() if not member.robot]
    if not people:
        return
    yield from ((due, member) for member in people if state.is_hosting(member))
    yield from ((due, member) for member in people if member.role == "player")
    asking = [
        each for each in people if state.attendance(each.id).wants_seat or (each.claim and each.claim.stage != "asked")
    ]
    yield from ((due, member) for member in asking if not state.is_locked_out(member))
    yield from ((max(due, state.attended_at + ABANDONED_SECONDS), member) for member in asking)
