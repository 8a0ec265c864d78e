"""Turns a guest's copy into a table on this laptop, and a table that has moved into a guest's copy."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from thirtyone_tui.app.own_seats import local_route, own_session, own_tickets, save_own_seats
from thirtyone_tui.client.copy.table_copy import TableCopy
from thirtyone_tui.client.local_seats import LocalSeats
from thirtyone_tui.client.seats import HeldSeats, Spare, new_seats, saved_seeds
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.errors import PlainError
from thirtyone_tui.host.hosted_table import HostedTable
from thirtyone_tui.host.journal.format import Keys
from thirtyone_tui.host.opener import TableOpener
from thirtyone_tui.host.options import HostOptions
from thirtyone_tui.host.saved_evenings import SavedEvenings
from thirtyone_tui.host.table.hosts.term import Credentials, HostTerm
from thirtyone_tui.host.table.state.setup import Setup
from thirtyone_tui.i18n import _
from thirtyone_tui.ledger.store import open_ledger
from thirtyone_tui.net.lineage.enquiry import enquire_at
from thirtyone_tui.net.lineage.precedence import may_follow
from thirtyone_tui.net.lineage.proofs import Signer, evening_id, host_signer
from thirtyone_tui.net.sockets import DialledTable

if TYPE_CHECKING:
    from thirtyone_tui.client.remote_table import RemoteTable


def open_from_copy(
    opener: TableOpener, setup: Setup, held: HeldSeats, copy: TableCopy, *, lost_host: str | None = None
) -> HostedTable:
    """Opens a table from a guest's copy. `lost_host` is the address of a host that has only just gone, if one has."""
    from thirtyone_tui.app.takeover.successor import SuccessorKeys, take_over
    from thirtyone_tui.net.certificate import new_certificate, table_key

    if not (copy.whole and copy.can_take_over):
        raise PlainError(_("This laptop has no copy of the evening to go on from. Try another laptop."))
    if (lines := copy.lines()) is None:
        raise damaged_copy()
    head, spare = copy.whole.head, held.spare or Spare(new_certificate(), None)
    if head.password and not (spare.password or opener.options.password):
        raise PlainError(_("This table has a password that was never typed here. Resume it with --password."))
    if lost_host:  # so that the two tables can find each other without mDNS
        head = replace(head, addresses=(*head.addresses, lost_host))
    key, owner = table_key(spare.certificate), held.tickets[0]
    people = [] if owner.robot else held.tickets
    seats = [(ticket.token_for(key), Signer(ticket.seed).key) for ticket in people]
    ours = SuccessorKeys(owner.name, key, host_signer(spare.certificate), Signer(owner.seed), seats)
    table, entries, lineage = take_over(head, lines, ours, setup, opener.options.rng(), time.time())
    if lost_host is not None:
        table.term.stop_waiting()
    keys = Keys(
        spare.certificate,
        password=(spare.password or b"") if head.password else None,
        phone_port=0 if head.phones else None,
        shared_seats=tuple((ticket.name, ticket.token_for(key)) for ticket in people[1:]),
        seeds=tuple(ticket.seed for ticket in people),
        lineage=lineage,
        removed=head.removed,
    )
    return opener.start_from(keys, entries, table)


def damaged_copy() -> PlainError:
    return PlainError(_("This laptop's copy of the evening is damaged. Go on from another laptop."))


def move_to_own_table(remote: "RemoteTable", seats: LocalSeats, interface: str | None) -> HostedTable:
    """Takes over the table at which these seats are. Their sessions go on there."""
    opener, endpoint = TableOpener(HostOptions(interface=interface)), remote.route.endpoint
    setup, lost_host = opener.options.setup(""), endpoint.host if endpoint else ""
    hosted = open_from_copy(opener, setup, remote.held, remote.copy, lost_host=lost_host)
    remote.abandon(forget=hosted.saved == "all")
    for ticket in seats.tickets:  # the old host has seen the old ones
        ticket.token = ticket.token_for(hosted.keys.lineage[-1].table_key)
    seats.move(partial(local_route, hosted), partial(own_session, hosted), partial(save_own_seats, hosted))
    return hosted


def keep_as_guest(
    keys: Keys, term: HostTerm, journal: Path | None, tickets: list[Ticket]
) -> tuple[HeldSeats, TableCopy]:
    """Turns a table that has moved into a guest's copy.

    Its journal goes once the copy and the ledger hold all of it.
    """
    tickets[0].name = term.owner_name or tickets[0].name  # a resume may have been under another
    for ticket in tickets:
        ticket.proven = True
    held = new_seats(keys.lineage[-1].table_key, tickets, Spare(keys.certificate, keys.password))
    held.save()
    copy = TableCopy(held.copy_path)
    copy_own_table(copy, term, Signer(tickets[0].seed).key)
    assert copy.head is not None
    # A table that was only read from its journal has not been told of these two.
    copy.set_head(replace(copy.head, password=keys.password is not None, phones=keys.phone_port is not None))
    if journal and held.is_saved and copy.store.is_saved and open_ledger().is_saved:
        with suppress(PlainError):
            SavedEvenings(solo=False).delete(journal.stem)
    return held, copy


def copy_own_table(copy: TableCopy, term: HostTerm, seat_key: bytes) -> None:
    """Saves this laptop's own table as a guest's copy. Only the last page is signed, since it stands for all."""
    from thirtyone_tui.ledger.transfer.trust import signed

    assert term.credentials is not None
    *earlier, last = term.log.pages.values()
    copy.set_head(term.own_head(seat_key))
    copy.add_pages([*earlier, signed(last, term.credentials.signer)], last.id, may_be_whole=True)


def keep_without_seat(hosted: HostedTable) -> None:
    """Does what `keep_as_guest` does, for a host with no screen."""
    term = hosted.table.term
    held, _copy = keep_as_guest(hosted.keys, term, hosted.evening, _saved_tickets(hosted.keys, term))
    held.release()


def keep_ended_seats(hosted: HostedTable, tickets: list[Ticket]) -> None:
    """Saves the host's own seats when its evening has ended, as its guests' laptops do theirs."""
    term = hosted.table.term
    tickets[0].name = term.owner_name or tickets[0].name
    new_seats(term.lineage[-1].table_key, tickets).retire(evening_id(term.lineage))


def keep_own_seat(hosted: HostedTable) -> None:
    """Saves the owner's seat at a table that is resumed with no screen, for `join` on this laptop to take up."""
    keys, term = hosted.keys, hosted.table.term
    if keys.lineage and keys.seeds and term.owner_name:
        tickets = _saved_tickets(keys, term)
        if tickets[0].seed not in saved_seeds():
            held = new_seats(keys.lineage[-1].table_key, tickets)
            held.save()
            held.release()


async def keep_lost_evening(answer: DialledTable) -> None:
    """Turns this laptop's journal into a copy and a seat, when it joins the table that took its evening over."""
    saved = SavedEvenings(solo=False)
    lineages = {path: each for path, each in saved.lineages().items() if each[-1].table_key != answer.key}
    status = await enquire_at([answer.endpoint], answer.key) if lineages else None
    for path, lineage in lineages.items():
        if status is None or evening_id(lineage) != evening_id(status.lineage):
            continue
        with suppress(PlainError):
            journal, table = saved.resume(HostOptions(headless=True).setup(""), Random(), path.stem)
            journal.close()
            keys, term = journal.keys, table.term
            term.credentials = Credentials(lineage, host_signer(keys.certificate), keys.removed)
            if term.owner_name and may_follow(term.own_head(lineage[-1].seat_key), status.lineage, answer.key):
                held, _copy = keep_as_guest(keys, term, path, _saved_tickets(keys, term))
                held.release()


def _saved_tickets(keys: Keys, term: HostTerm) -> list[Ticket]:
    tickets = own_tickets(keys, term.owner_name or "")
    tickets[0].welcomed = term.owner_name is not None
    return tickets
