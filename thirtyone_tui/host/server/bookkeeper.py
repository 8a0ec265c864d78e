"""Keeps a table's entries in this laptop's ledger, and exchanges them with the guests' laptops. It has no socket."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from thirtyone_protocol import Reply
from thirtyone_protocol.replies import Transferred
from thirtyone_tui.host.table.state.effects import Effects, Peer
from thirtyone_tui.host.table.table import Table
from thirtyone_tui.ledger.entries import Hosted, Item, LedgerEntry, Seated, TableEntry, item_of

if TYPE_CHECKING:
    from thirtyone_tui.host.server.guest_terms import GuestTerms
    from thirtyone_tui.ledger.store import EntryStore
    from thirtyone_tui.ledger.transfer.trust import EveningTrust


class Bookkeeper:
    """The table's side of the ledger.

    SQLite and the library for keys are loaded at first use, after the first paint.
    """

    def __init__(self, table: Table, ledger: "EntryStore | None" = None) -> None:
        """Without a `ledger` it uses this laptop's own, and also writes finished games into the games folder."""
        self._table, self._ledger, self._exports = table, ledger, ledger is None
        self._trust: EveningTrust | None = None
        """Who hosted this evening and who sat at it. None until the table is on the network."""
        self._guests: dict[Peer, GuestTerms] = {}
        self._has_heard = False

    @property
    def ledger(self) -> "EntryStore":
        if self._ledger is None:
            from thirtyone_tui.ledger.store import open_ledger

            self._ledger = open_ledger()
        return self._ledger

    @property
    def fault(self) -> OSError | None:
        """Why the ledger lacks something that the table has finished."""
        return None if self._ledger is None or self._ledger.is_saved else self._ledger.fault

    def held_entries(self) -> dict[str, TableEntry]:
        """The entries of the table's evening that the ledger holds."""
        evening = self._table.evening.books.evening
        entries = self.ledger.entries(evening) if evening else {}
        return {each_id: entry for each_id, entry in entries.items() if isinstance(entry, TableEntry)}

    def begin_term(self, laptop: str) -> None:
        """Notes this laptop as a host, once the table has its credentials. `laptop` is its lasting public key."""
        from thirtyone_tui.ledger.transfer.trust import EveningTrust

        evening, lineage = self._table.evening.books.evening, self._table.term.lineage
        held = self.ledger.items(list(self.ledger.entries(evening))).values()
        own: list[LedgerEntry] = [Hosted(evening, lineage), Seated(evening, laptop, lineage[-1].seat_key.hex())]
        self._trust = EveningTrust(self.ledger, evening)
        for entry in own:
            self._trust.learn(entry)
        self.keep([*map(item_of, own), *(item for item in held if not item.signature)])

    def keep(self, items: Sequence[Item], pages: Sequence[Item] = (), *, but_not: Peer | None = None) -> None:
        """Saves entries, and then sends them and the pages to the guests."""
        if credentials := self._table.term.credentials if items or pages else None:
            from thirtyone_tui.ledger.transfer.trust import signed

            items = [signed(item, credentials.signer) for item in items]
            pages = [signed(page, credentials.signer) for page in pages if self._guests]
        if items:
            self.ledger.add(items)
        if items and self._exports:
            from thirtyone_tui.ledger.games_folder import export_finished

            export_finished(items)
        for peer, guest in self._guests.items() if items or pages else ():
            if peer != but_not:
                guest.exchange.push([*pages, *items])

    def after_step(self) -> list[tuple[Peer, Reply]]:
        """Keeps what the table has written. Returns what to send ahead of the step's own replies."""
        items, pages = self._table.evening.books.take_new(), self._table.evening.guest_log.take_new()
        if self._table.keeps_books:
            self.keep(items, pages)
        if self._trust is None or not (pages or self._has_heard):
            return []  # as for a move within a hand
        self._trust.note_removed(self._table.term.removed_seats)
        replies, self._has_heard = list(self._packets()), False
        self._guests = {peer: guest for peer, guest in self._guests.items() if self._table.term.takes_copy(peer)}
        return replies

    def receive(self, peer: Peer, packet: bytes, now: float) -> Effects:
        """Takes a guest's packet. Once the guest has sent all that it had to offer, the table learns from it."""
        from thirtyone_tui.host.server.guest_terms import GuestTerms

        table, term = self._table, self._table.term
        if self._trust is None or not term.takes_copy(peer):
            return Effects()
        if peer not in self._guests:
            self._guests[peer] = GuestTerms(peer, term, self.ledger, self._trust, partial(self.keep, but_not=peer))
        guest, self._has_heard = self._guests[peer], True
        guest.exchange.receive(packet)
        term.note_copy(peer, is_whole=bool(guest.exchange.theirs and guest.exchange.theirs.has_copy))
        if guest.has_brought and guest.exchange.has_caught_up:
            return table.learn(now, self.held_entries(), guest.take_other_log())
        return table.change(lambda _state: iter(()), now)

    def _packets(self) -> Iterator[tuple[Peer, Reply]]:
        for guest in self._guests.values():
            guest.note_seat()
        for peer, guest in self._guests.items():
            while packet := guest.exchange.next_packet():
                yield peer, Transferred(packet)
