"""Which of an evening's tables goes on, and whom a guest may follow. No I/O."""

from collections.abc import Sequence

from thirtyone_protocol.replies import TableStatus
from thirtyone_protocol.takeover import CopyHead, Term
from thirtyone_tui.net.lineage.proofs import evening_id, is_lineage_valid


def may_follow(known: CopyHead, lineage: Sequence[Term], table_key: bytes) -> bool:
    """Whether the table with this key and lineage goes on with the evening that a guest knows."""
    hosts = (*_new_terms(lineage, known.lineage), lineage[-1])
    if {term.seat_key for term in hosts} & {removal.seat_key for removal in known.removed}:
        return False
    return is_lineage_valid(lineage, evening_id(known.lineage), table_key)


def gives_way(ours: TableStatus, theirs: TableStatus) -> bool:
    """Of two different tables of one evening that tell the truth, this is true for exactly one."""
    if _bars(ours, theirs):
        return False
    if _bars(theirs, ours):
        return True
    if _age(ours) < _age(theirs):
        return _later_goes_on(ours, theirs)
    return not _later_goes_on(theirs, ours)


def _bars(table: TableStatus, other: TableStatus) -> bool:
    """Only a removal by a host whom both descend from counts, or one guest could depose the rest by removing them."""
    new_terms = _new_terms(other.lineage, table.lineage)
    shared = len(other.lineage) - len(new_terms)
    removed = {removal.seat_key for removal in table.removed if removal.term < shared}
    return any(term.seat_key in removed for term in new_terms)


def _later_goes_on(earlier: TableStatus, later: TableStatus) -> bool:
    if earlier.waiting and later.waiting:
        return later.hands >= earlier.hands
    if earlier.waiting or later.waiting:
        return earlier.waiting
    # The later table cannot claim anybody whom the earlier host can see, or has never seated.
    moved = set(later.here) & set(earlier.away)
    return (len(moved), later.hands) > (len(earlier.here), earlier.hands)


def _age(status: TableStatus) -> tuple[int, int, bytes]:
    term = status.lineage[-1]
    return len(status.lineage), term.opened, term.table_key


def _new_terms(lineage: Sequence[Term], other: Sequence[Term]) -> list[Term]:
    """Each signature covers the one before, so the terms that two lineages share come first in both."""
    return [term for term in lineage if term not in other]
