"""A guest's copy of the evening, from which its laptop can take the table over.

It is a store of pages beside the laptop's seats. Its note has the head, and the last page of a copy that is whole.
"""

from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from thirtyone_protocol.takeover import CopyHead
from thirtyone_tui.ledger.entries import CopyPage, Item, chain_to, decode_entry
from thirtyone_tui.ledger.store import EntryStore

_NOTE = "copy"


class SavedCopy(Struct, frozen=True):
    head: CopyHead
    """The latest head that a host has sent."""
    whole: "WholeCopy | None" = None


class WholeCopy(Struct, frozen=True):
    head: CopyHead
    """The head of the host that wrote these pages.

    It differs from the latest until a new host's pages have all come.
    """
    tip: str
    page: CopyPage


class TableCopy:
    """One guest's copy. Only its note stays in memory; while the disk fails the pages do too, so it is never behind."""

    def __init__(self, path: Path) -> None:
        self.store = EntryStore(path, durable=False)  # a power cut here loses nothing that the ledger holds
        note = self.store.note(_NOTE)
        self._saved = msgspec.json.decode(note, type=SavedCopy) if note else None
        self._is_checked = False
        """Whether the pages up to the tip are known to be on the disk."""

    @property
    def head(self) -> CopyHead | None:
        return self._saved.head if self._saved else None

    @property
    def whole(self) -> WholeCopy | None:
        return self._saved.whole if self._saved else None

    @property
    def can_take_over(self) -> bool:
        """Whether the copy is enough to take the table over.

        If not, the head is still enough for following the table.
        """
        return self.whole is not None and self.whole.head.voucher is not None

    def lines(self) -> list[bytes] | None:
        """The lines of the whole copy. None if there is none, or if it has been damaged on the disk."""
        chain = chain_to(self.whole.tip, self._pages()) if self.whole else None
        return None if chain is None else [line for _page, line in chain]

    def page_ids(self) -> list[str]:
        return list(self.store.entries())

    def set_head(self, head: CopyHead) -> None:
        whole = self.whole
        if whole and whole.head.lineage == head.lineage:
            whole = replace(whole, head=head)
        self._save((), SavedCopy(head, whole))

    def add_pages(self, pages: Sequence[Item], tip: str | None, *, may_be_whole: bool) -> None:
        """Moves on to the host's `tip` if the pages lead to it. Unless they `may_be_whole`, more are on their way."""
        assert self._saved is not None
        head, whole, new = self._saved.head, self.whole, {page.id: page for page in pages}
        if tip and not (self._is_checked and whole and (whole.tip, whole.head) == (tip, head)):
            follows_on = self._is_checked and whole is not None and _leads_back(tip, whole.tip, new)
            held = new if follows_on or not may_be_whole else self._pages() | new
            if follows_on or (may_be_whole and chain_to(tip, held)):
                last = decode_entry(held[tip].body)
                assert isinstance(last, CopyPage)
                whole, self._is_checked = WholeCopy(head, tip, last), True
        self._save(pages, SavedCopy(head, whole))

    def keep_only_head(self) -> None:
        """Keeps only the head, for a laptop that may come back to the table but is not to take it over."""
        if self._saved:
            self._save((), SavedCopy(self._saved.head))

    def _pages(self) -> dict[str, Item]:
        return self.store.items(self.page_ids())

    def _save(self, pages: Sequence[Item], saved: SavedCopy) -> None:
        notes = {} if saved == self._saved else {_NOTE: msgspec.json.encode(saved)}
        self._saved = saved
        self.store.add(pages, notes)


def _leads_back(tip: str, earlier: str, pages: dict[str, Item]) -> bool:
    at: str | None = tip
    while at in pages and pages[at].attachment:
        page = decode_entry(pages[at].body)
        at = page.previous if isinstance(page, CopyPage) else None
    return at == earlier != tip
