"""Makes a table, and the entries for its journal, from a guest's copy. No I/O."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from thirtyone_protocol import Seat
from thirtyone_protocol.takeover import MAX_TERMS, CopyHead, Term
from thirtyone_tui.errors import PlainError
from thirtyone_tui.host.journal.entries import Entry, PutInCharge
from thirtyone_tui.host.table.books import billing
from thirtyone_tui.host.table.hosts import seat_keys
from thirtyone_tui.host.table.play import dealing
from thirtyone_tui.host.table.seating import regathering
from thirtyone_tui.host.table.state.changes import Changes, notice
from thirtyone_tui.host.table.state.guest_log import REPLAY_ERRORS, read_log
from thirtyone_tui.host.table.state.setup import Setup
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.host.table.table import Table
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.phrases import takeover as say
from thirtyone_tui.net.lineage.proofs import Signer, next_term


class SuccessorKeys(NamedTuple):
    """The keys of the laptop that takes over."""

    name: str
    table_key: bytes
    host: Signer
    seat: Signer
    people: Sequence[tuple[bytes, bytes]]
    """The new token and the seat key of each person who plays at it, its owner first."""


class Successor(NamedTuple):
    table: Table
    entries: list[Entry]
    lineage: tuple[Term, ...]


def take_over(
    head: CopyHead, log: Sequence[bytes], laptop: SuccessorKeys, setup: Setup, rng: Random, now: float
) -> Successor:
    assert head.voucher is not None
    if len(head.lineage) == MAX_TERMS:
        raise PlainError(_("This evening has had {count} hosts, and cannot have more.", count=MAX_TERMS))
    try:
        entries, dealer = read_log(log)
        table = Table(setup, rng, entries)
        start = table.term.progress
        entries += table.change(lambda state: _change_host(state, laptop, dealer, head), now).save
    except REPLAY_ERRORS as error:
        raise PlainError(_("This laptop's copy of the evening is damaged. Go on from another laptop.")) from error
    term = next_term(head.lineage, laptop.table_key, laptop.host, laptop.seat, head.voucher, start, now)
    for address in head.addresses:
        table.term.note_address(address)
    return Successor(table, entries, (*head.lineage, term))


def _change_host(state: TableState, laptop: SuccessorKeys, dealer: Seat | None, head: CopyHead) -> Changes:
    """The changes that make this laptop the host. `dealer` dealt the hand that was in play, if one was."""
    evening = state.evening
    yield from billing.open_books(state, takeovers=len(head.lineage))
    for token, seat_key in laptop.people:
        yield from seat_keys.reclaim(evening, token, seat_key)
    member = seat_keys.member_with(evening, laptop.seat.key)
    owner = member if laptop.people else None
    lost_hosts = [each.id for each in evening.members.values() if each.owner and each is not owner]
    yield from regathering.begin(state, lost_hosts)
    for each in list(evening.members.values()):
        yield evening.amended(each.id, owner=each is owner)
    if owner and not state.setup.headless:
        yield PutInCharge(owner.id)
    name = member.name if member else laptop.name
    if dealer is None:
        yield notice(say.TAKEN_OVER(name=name))
    else:
        yield notice(say.DEALT_AGAIN(name=name))
        yield from dealing.deal(state, dealer)
