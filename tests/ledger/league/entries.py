"""Entries such as a table writes, for tests that need no table."""

from msgspec.structs import replace

from tests.records.games import new_game
from tests.takeover.lineages import Host, seat_of
from thirtyone_tui.ledger.entries import Ending, Hosted, Item, Seated, decode_entry, digest, item_of
from thirtyone_tui.ledger.store import open_ledger
from thirtyone_tui.ledger.transfer.trust import signed
from thirtyone_tui.records.reading import parse_record
from thirtyone_tui.records.replaying import summarise


def ending(number, seats, *, evening="e1", day=1, stake=1, unit="$", present=(), is_won=True):
    """The item of a game as `new_game` describes it."""
    record = new_game(number, seats, day=day, evening=evening, stake=stake).encode()
    summary = summarise(parse_record(record))
    summary = replace(summary, unit=unit, winner=summary.winner if is_won else None)
    return item_of(Ending(evening, summary.id, summary, digest(record), summary.started + 600, present), record)


def hosted(evening, laptops, *items, host=None):
    """An evening's items with its host's signature, after those that name the host and seat these laptops by name."""
    host = host or Host(evening)
    seats = (item_of(Seated(evening, key, seat_of(name).key.hex())) for name, key in laptops.items())
    return [signed(item, host.signer) for item in (item_of(Hosted(evening, host.lineage)), *seats, *items)]


def add(*entries):
    open_ledger().add(each if isinstance(each, Item) else item_of(each) for each in entries)


def by_id(*items):
    return {item.id: decode_entry(item.body) for item in items}
