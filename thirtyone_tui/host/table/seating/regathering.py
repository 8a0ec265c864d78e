"""Holds a game up after a takeover, until the people who were playing have followed the table.

Meanwhile nobody is shown the new hand's cards and no timer of the game runs, so the computer plays for nobody.
"""

from collections.abc import Collection

from thirtyone_protocol import PersonId
from thirtyone_tui.host.table.state.changes import Changes, Regathering
from thirtyone_tui.host.table.state.table_state import TableState

UNATTENDED_SECONDS = 30
"""The longest wait with nobody here to say "go on", or at a table that is to close by itself."""


def begin(state: TableState, lost_hosts: Collection[PersonId]) -> Changes:
    """`lost_hosts` sat at the laptop that has gone, so nobody waits for them."""
    if game := state.evening.game:
        still_in = (seat for seat, player in enumerate(game.players) if player.status in ("in", "zombie"))
        people = (state.evening.at(seat).id for seat in sorted({*still_in, *game.may_buy_back}))
        yield Regathering(tuple(person for person in people if person not in lost_hosts))


def awaited(state: TableState) -> tuple[PersonId, ...]:
    members = (state.evening.members.get(person) for person in state.regathering.people)
    return tuple(each.id for each in members if each and not (state.is_available(each) or each.is_leaving_game))


def deadline(state: TableState) -> float | None:
    in_charge = state.evening.current(state.evening.charge)
    if state.setup.games is not None or in_charge is None:
        return state.opened_at + UNATTENDED_SECONDS
    if state.is_here(in_charge.id):
        return None
    return max(state.opened_at, state.attendance(in_charge.id).since) + UNATTENDED_SECONDS


def end(state: TableState) -> Changes:
    yield Regathering()
    yield state.restarted_wait()


def end_if_complete(state: TableState) -> Changes:
    if state.is_regathering and not (state.evening.game and awaited(state)):
        yield from end(state)
