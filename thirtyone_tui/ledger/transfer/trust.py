"""Which of an evening's entries pass unasked, and between which laptops.

They pass between the laptops that had seats. A mark may come from any of those. Every other entry must be signed by one
of the evening's hosts, so that a guest can pass it on but not invent it.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from thirtyone_protocol.takeover import Term
from thirtyone_tui.ledger.entries import Hosted, Item, LedgerEntry, NotCounted, Paid, Seated, Undo
from thirtyone_tui.ledger.store import EntryStore
from thirtyone_tui.net.lineage.proofs import Signer, evening_id, is_lineage_valid, is_signed

_KEY_BYTES = 32
_EVENINGS_MARKS = Paid, NotCounted, Undo


class EveningTrust:
    """Who hosted one evening and who sat at it, as far as this laptop knows."""

    def __init__(self, ledger: EntryStore, evening: str) -> None:
        self.evening, self._ledger = evening, ledger
        self._first_host: bytes | None = None
        self._hosts: set[bytes] = set()
        self._seats: set[Seated] = set()
        self._removed = set((ledger.note(f"removed {evening}") or b"").decode().split())
        for kind in (Hosted, Seated):
            for entry in ledger.entries(evening, kind=kind).values():
                self.learn(entry)

    def had_seat(self, laptop: str) -> bool:
        """Whether a laptop had a seat at the evening, and was not removed from it."""
        return any(each.laptop == laptop for each in self._seats) and not self.is_removed(laptop)

    def is_removed(self, laptop: str) -> bool:
        return any(each.laptop == laptop and each.seat in self._removed for each in self._seats)

    def note_removed(self, seat_keys: Iterable[bytes]) -> None:
        """Notes whom this laptop's table says were removed.

        A removal is no entry, or a rival host could bar everybody.
        """
        if (removed := {key.hex() for key in seat_keys}) != self._removed:
            self._removed = removed
            self._ledger.add(notes={f"removed {self.evening}": " ".join(sorted(removed)).encode()})

    def is_own_lineage(self, lineage: Sequence[Term]) -> bool:
        """Whether a lineage is valid, and starts with the first host that this laptop knows for the evening, if any."""
        return is_lineage_valid(lineage, self._first_host or evening_id(lineage), lineage[-1].table_key)

    def learn(self, entry: LedgerEntry) -> None:
        """Notes the host or the seat in an entry that is believed."""
        if isinstance(entry, Hosted):
            self._first_host = self._first_host or evening_id(entry.lineage)
            if evening_id(entry.lineage) == self._first_host:
                self._hosts.update(term.host_key for term in entry.lineage)
        elif isinstance(entry, Seated):
            self._seats.add(entry)

    def admits(self, item: Item, entry: LedgerEntry, sender: str) -> bool:
        """Whether to believe an entry that came unasked from this laptop. Later ones may build on it."""
        if entry.evening != self.evening or self.is_removed(sender):
            return False
        if isinstance(entry, Hosted):
            is_believed = self._first_host is not None and self.is_own_lineage(entry.lineage)
        else:
            is_believed = (isinstance(entry, _EVENINGS_MARKS) and self.had_seat(sender)) or self.is_signed_by_host(item)
        if is_believed:
            self.learn(entry)
        return is_believed

    def passed_unasked(self) -> list[str]:
        """The ids of the entries that another laptop would believe, those that it needs to check the rest first."""
        entries = self._ledger.entries(self.evening)
        signed = {each for each, item in self._ledger.items(list(entries)).items() if item.signature}
        ids = [
            each for each, entry in entries.items() if each in signed or isinstance(entry, (Hosted, *_EVENINGS_MARKS))
        ]
        return sorted(
            ids, key=lambda each: (not isinstance(entries[each], Hosted), not isinstance(entries[each], Seated))
        )

    def is_signed_by_host(self, item: Item) -> bool:
        key, signature = item.signature[:_KEY_BYTES], item.signature[_KEY_BYTES:]
        return key in self._hosts and is_signed(key, signature, _message(item))


def signed(item: Item, host: Signer) -> Item:
    return item if item.signature else replace(item, signature=host.key + host.sign(_message(item)))


def _message(item: Item) -> bytes:
    return b"thirtyone entry\0" + item.id.encode()
