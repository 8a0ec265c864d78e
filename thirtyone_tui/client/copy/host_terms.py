"""What a guest's laptop takes from its host, and what it gives. It has no socket."""

from collections.abc import Callable, Sequence

from thirtyone_protocol.takeover import CopyHead
from thirtyone_tui.client.copy.table_copy import TableCopy
from thirtyone_tui.ledger.entries import CopyPage, EveningEnd, Hosted, Item
from thirtyone_tui.ledger.store import EntryStore
from thirtyone_tui.ledger.transfer.channel import REQUEST_BOX_BYTES, ChannelEnd
from thirtyone_tui.ledger.transfer.exchange import Exchange, PeerStatus, Received
from thirtyone_tui.ledger.transfer.trust import EveningTrust


class HostTerms:
    """The terms of the exchange with the host on one connection, from its first head."""

    def __init__(
        self,
        head: CopyHead,
        copy: TableCopy,
        ledger: EntryStore,
        private_key: bytes,
        kept: Callable[[list[Item]], None],
    ) -> None:
        """`kept` is told of the entries that have been added to the ledger."""
        self._copy, self._ledger, self._kept = copy, ledger, kept
        self._trust = EveningTrust(ledger, head.evening)
        self._brought = copy.whole
        """The copy as it was on sitting down, which may have hands that this host lacks."""
        self._pages: list[Item] = []
        self._voucher = head.voucher
        self._has_copy = False
        self.exchange = Exchange(ChannelEnd(private_key, b"guest"), b"host", self, REQUEST_BOX_BYTES)

    def set_head(self, head: CopyHead, table_key: bytes) -> bool:
        """Takes the host's latest head.

        Returns False for a table that only claims this evening, which is given nothing.
        """
        is_proven = head.lineage[-1].table_key == table_key and self._trust.is_own_lineage(head.lineage)
        if not is_proven or head.evening != self._trust.evening:
            return False
        self._trust.learn(Hosted(head.evening, head.lineage))
        self._trust.note_removed(removal.seat_key for removal in head.removed)
        self._copy.set_head(head)
        if head.voucher != self._voucher:  # now that it has a seat, its marks are believed
            self._voucher = head.voucher
            self.exchange.offer_again(afresh=True)
        return True

    def receive(self, packet: bytes) -> None:
        self.exchange.receive(packet)
        pages, self._pages = self._pages, []
        if theirs := self.exchange.theirs:
            self._copy.add_pages(pages, theirs.tip, may_be_whole=self.exchange.has_caught_up)
            self._has_copy |= self._copy.whole is not None and self._copy.whole.tip == theirs.tip
        self._ledger.retry()

    @property
    def has_whole_evening(self) -> bool:
        """Whether the evening has ended, and the ledger on disk holds all that was finished in the copy."""
        last_hand = self._copy.whole.page.last_hand if self._copy.whole else ""
        ends = self._ledger.entries(self._trust.evening, kind=EveningEnd).values()
        has_ended = any(isinstance(end, EveningEnd) and end.knows(last_hand) for end in ends)
        return has_ended and self.exchange.has_caught_up and self._ledger.is_saved

    # The `Terms` of the exchange

    def status(self, laptop: str) -> PeerStatus:
        tip, hands = (self._brought.tip, self._brought.page.hands) if self._brought else (None, 0)
        return PeerStatus(tip=tip, hands=hands, has_copy=self._has_copy)

    def offered(self, laptop: str, theirs: PeerStatus) -> list[str]:
        is_further = self._brought is not None and self._brought.page.hands > theirs.hands
        return [*self._trust.passed_unasked(), *(self._copy.page_ids() if is_further else ())]

    def items(self, ids: Sequence[str]) -> list[Item]:
        return [*self._ledger.items(ids).values(), *self._copy.store.items(ids).values()]

    def lacking(self, ids: Sequence[str]) -> list[str]:
        return self._ledger.lacking(self._copy.store.lacking(ids))

    def take(self, laptop: str, theirs: PeerStatus, received: Received) -> None:
        self._pages += [item for item, entry in received if isinstance(entry, CopyPage)]
        if entries := [item for item, entry in received if self._trust.admits(item, entry, laptop)]:
            self._ledger.add(entries)
            self._kept(entries)
