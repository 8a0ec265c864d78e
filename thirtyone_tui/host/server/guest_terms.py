"""What a host gives one guest's laptop of tonight's evening, and what it takes from it."""

import secrets
from collections.abc import Callable, Sequence

from thirtyone_tui.host.table.books.learning import OtherLog
from thirtyone_tui.host.table.hosts.term import HostTerm
from thirtyone_tui.host.table.state.effects import Peer
from thirtyone_tui.ledger.entries import CopyPage, Item, Seated, chain_to, item_of
from thirtyone_tui.ledger.store import EntryStore
from thirtyone_tui.ledger.transfer.channel import ChannelEnd
from thirtyone_tui.ledger.transfer.exchange import Exchange, PeerStatus, Received
from thirtyone_tui.ledger.transfer.trust import EveningTrust, signed

_BOX_BYTES = 32 * 1024


class GuestTerms:
    def __init__(
        self, peer: Peer, term: HostTerm, ledger: EntryStore, trust: EveningTrust, keep: Callable[[list[Item]], None]
    ) -> None:
        """`keep` saves entries and passes them on to the other guests."""
        assert term.credentials is not None
        self._peer, self._term, self._ledger, self._trust, self._keep = peer, term, ledger, trust, keep
        self._signer = term.credentials.signer
        self.exchange = Exchange(ChannelEnd(secrets.token_bytes(32), b"host"), b"guest", self, _BOX_BYTES)
        self.has_brought = False
        """Whether the guest has sent anything that the table has not been told of."""
        self._their_pages: dict[str, Item] = {}
        self._is_seated = False

    def note_seat(self) -> None:
        """Writes down that this laptop has a seat, so that it and the others catch up whenever they meet."""
        if not self._is_seated and self.exchange.theirs and (seat := self._term.vouched_seat(self._peer)):
            self._is_seated, entry = True, Seated(self._trust.evening, self.exchange.laptop, seat.hex())
            self._trust.learn(entry)
            self._keep([item_of(entry)])

    def take_other_log(self) -> OtherLog | None:
        """The guest's copy, if a host of this evening wrote it and it goes on from this table's last finished hand."""
        pages, self._their_pages, self.has_brought = self._their_pages, {}, False
        tip = self.exchange.theirs.tip if self.exchange.theirs else None
        if tip not in pages or not self._trust.is_signed_by_host(pages[tip]):
            return None
        chain, last_hand = chain_to(tip, self._term.log.pages | pages) or [], self._term.log.last_hand
        ends = (at + 1 for at, (page, _line) in enumerate(chain) if page.last_hand == last_hand)
        shared = next(ends, None) if last_hand else 0
        if shared is None or not chain or chain[-1][0].last_hand == last_hand:
            return None
        lines = [line for _page, line in chain]
        return OtherLog(lines[:shared], lines[shared:])

    # The `Terms` of the exchange

    def status(self, laptop: str) -> PeerStatus:
        return PeerStatus(tip=self._term.log.tip, hands=self._term.log.progress.hands)

    def offered(self, laptop: str, theirs: PeerStatus) -> list[str]:
        return [*self._trust.passed_unasked(), *self._term.log.pages]

    def items(self, ids: Sequence[str]) -> list[Item]:
        pages = self._term.log.pages
        entries = self._ledger.items([each for each in ids if each not in pages]).values()
        return [*entries, *(signed(pages[each], self._signer) for each in ids if each in pages)]

    def lacking(self, ids: Sequence[str]) -> list[str]:
        return self._ledger.lacking([each for each in ids if each not in self._term.log.pages])

    def take(self, laptop: str, theirs: PeerStatus, received: Received) -> None:
        if not self._trust.is_removed(laptop):
            self._their_pages |= {item.id: item for item, entry in received if isinstance(entry, CopyPage)}
            self._keep([item for item, entry in received if self._trust.admits(item, entry, laptop)])
            self.has_brought = True
