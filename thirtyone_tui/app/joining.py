"""Reaches another laptop's table, with the seats and the copy of the evening that this laptop holds for it."""

from thirtyone_tui.client.copy.table_copy import TableCopy
from thirtyone_tui.client.finding import moved_seats, reach
from thirtyone_tui.client.remote_table import RemoteTable
from thirtyone_tui.client.seats import HeldSeats, claim_seats
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.files.storage import home
from thirtyone_tui.net.discovery.listing import Listing


async def dial(
    table: Listing | str, ticket: Ticket, *, password: str | None, interface: str | None, any_name: bool
) -> RemoteTable:
    """Connects to the table, and does not yet sit down at it."""
    answer = await reach(table, interface, ticket.name)
    if not (ticket.watch or ticket.robot) and any(home().glob("evenings/*.journal")):
        from thirtyone_tui.app.takeover.moves import keep_lost_evening

        await keep_lost_evening(answer)
    moved = await moved_seats([answer.endpoint], answer.key)
    held = claim_seats(answer.key, ticket, any_name=any_name, moved=moved)
    return RemoteTable(
        held,
        TableCopy(held.copy_path),
        answer,
        password=password or None,
        interface=interface,
        shares_league=not ticket.robot,
    )


def follow_moved_table(held: HeldSeats, copy: TableCopy, *, interface: str | None) -> RemoteTable:
    """The way to a table that this laptop hosted until another took it over."""
    return RemoteTable(held, copy, None, interface=interface, shares_league=True)
