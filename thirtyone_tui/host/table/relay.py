"""Passes sealed messages between the laptops that share their leagues. The table reads and keeps none of them."""

from thirtyone_protocol import Relay, Relayed
from thirtyone_tui.host.journal.entries import Member
from thirtyone_tui.host.table.state.changes import Decision, Send
from thirtyone_tui.host.table.state.table_state import TableState


def pass_on(state: TableState, sender: Member, relay: Relay) -> Decision:
    """Passes a sealed message on.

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
