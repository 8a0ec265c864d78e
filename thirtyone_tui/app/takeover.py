"""Turns a guest's copy into a table on this laptop, and a table that has moved into a guest's copy."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from thirtyone_protocol.takeover import Progress
from thirtyone_tui.app.own_seats import local_route, own_session, own_tickets, save_own_seats
from thirtyone_tui.client.local_seats import LocalSeats
from thirtyone_tui.client.seats import HeldSeats, Spare, new_seats, saved_copies, seats_beside
from thirtyone_tui.client.takeover.copy_file import SavedCopy, TableCopy, read_copy
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.errors import PlainError
from thirtyone_tui.host.hosted_table import HostedTable
from thirtyone_tui.host.journal.format import Keys
from thirtyone_tui.host.opener import TableOpener
from thirtyone_tui.host.options import HostOptions
from thirtyone_tui.host.saved_evenings import SavedEvenings, open_elsewhere
from thirtyone_tui.host.table.state.setup import Setup
from thirtyone_tui.host.takeover.term import Credentials, HostTerm
from thirtyone_tui.i18n import _
from thirtyone_tui.net.sockets import DialledTable
from thirtyone_tui.net.takeover.enquiry import enquire_at
from thirtyone_tui.net.takeover.precedence import may_follow
from thirtyone_tui.net.takeover.proofs import Signer, evening_id, host_signer

if TYPE_CHECKING:
    from thirtyone_tui.client.remote_table import RemoteTable


def resume_latest(opener: TableOpener, setup: Setup, *, delay: float = 0.0) -> HostedTable:
    """The latest evening that this laptop was at, as its host or as a guest."""
    found = _latest_copy(opener.saved)
    if found is None:
        return opener.open(setup, resume=True, delay=delay)
    held, copy = found
    # With a screen a person sits down at once. Otherwise the seats stay saved for `join`.
    sits_down = not (setup.headless or held.tickets[0].robot)
    try:
        if sits_down and held.copy_path is None:
            raise open_elsewhere()
        hosted = _open_from_copy(opener, setup, held, copy, is_live=False)
    except PlainError:
        held.release()
        raise
    if hosted.saved == "all" and not sits_down:
        TableCopy(held.copy_path).keep_only_head()
    held.release(forget=hosted.saved == "all" and sits_down)
    return hosted


def _open_from_copy(
    opener: TableOpener, setup: Setup, held: HeldSeats, copy: SavedCopy, *, is_live: bool
) -> HostedTable:
    """`is_live` says that somebody has just chosen this, with the evening under way."""
    from thirtyone_tui.host.takeover.successor import Laptop, take_over
    from thirtyone_tui.net.certificate import new_certificate, table_key

    head, spare = copy.head, held.spare or Spare(new_certificate(), None)
    if head.password and not (spare.password or opener.options.password):
        raise PlainError(_("This table has a password that was never typed here. Resume it with --password."))
    key = table_key(spare.certificate)
    people = [] if held.tickets[0].robot else held.tickets
    seats = [(ticket.token_for(key), Signer(ticket.seed).key) for ticket in people]
    laptop = Laptop(held.tickets[0].name, key, host_signer(spare.certificate), Signer(held.tickets[0].seed), seats)
    table, entries, lineage = take_over(head, copy.log, laptop, setup, opener.options.rng(), time.time())
    if is_live:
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


def move_to_own_table(remote: "RemoteTable", seats: LocalSeats, interface: str | None, library: Path) -> HostedTable:
    """Takes over the table at which these seats are. Their sessions go on there."""
    copy = read_copy(remote.copy.path) if remote.copy.path else None
    if copy is None or not copy.can_take_over:
        raise PlainError(_("This laptop has no copy of the evening to go on from. Try another laptop."))
    if remote.route.endpoint:  # so that the two tables can find each other without mDNS
        copy = copy._replace(head=replace(copy.head, addresses=(*copy.head.addresses, remote.route.endpoint.host)))
    opener = TableOpener(HostOptions(interface=interface))
    hosted = _open_from_copy(opener, opener.options.setup(""), remote.held, copy, is_live=True)
    remote.abandon(forget=hosted.saved == "all")
    for ticket in seats.tickets:  # the old host has seen the old ones
        ticket.token = ticket.token_for(hosted.keys.lineage[-1].table_key)
    seats.move(partial(local_route, hosted), partial(own_session, hosted, library), partial(save_own_seats, hosted))
    return hosted


def keep_as_guest(
    keys: Keys, term: HostTerm, journal: Path | None, tickets: list[Ticket]
) -> tuple[HeldSeats, TableCopy]:
    """For a table that has moved. Its journal goes, so that the evening is not offered here as it was."""
    for ticket in tickets:
        ticket.proven = True
    held = new_seats(keys.lineage[-1].table_key, tickets, Spare(keys.certificate, keys.password))
    held.save()
    copy = TableCopy(held.copy_path)
    copy.replace_with(SavedCopy(term.own_head(Signer(tickets[0].seed).key), term.log, term.progress))
    if journal and held.is_saved and copy.is_current:
        with suppress(PlainError):
            SavedEvenings(solo=False).delete(journal.stem)
    return held, copy


def keep_without_seat(hosted: HostedTable) -> Progress | None:
    """As `keep_as_guest`, for a host with no screen. Returns how much play was set aside, if any."""
    from thirtyone_tui.host.takeover.records import set_records_aside

    term = hosted.table.term
    held, copy = keep_as_guest(hosted.keys, term, hosted.evening, _saved_tickets(hosted.keys, term))
    lost = None
    if lost_to := term.lost_to:
        lost = copy.set_aside(lost_to, set_records_aside)
        copy.keep_only_head()
    held.release()
    return lost


async def keep_lost_evening(answer: DialledTable) -> None:
    """For an old host who joins the table that took over, and does not resume: its seat is then there to take up."""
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


def _latest_copy(saved: SavedEvenings) -> tuple[HeldSeats, SavedCopy] | None:
    """Unless a journal is later, or holds that evening from the same host or a successor."""
    for path in saved_copies(since=saved.last_changed()):
        copy = read_copy(path)
        if copy is None or not copy.can_take_over:
            continue
        is_hosted_here = any(copy.head.lineage[-1] in lineage for lineage in saved.lineages().values())
        if not is_hosted_here and (held := seats_beside(path)):
            return held, copy
    return None
