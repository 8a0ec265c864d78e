"""Finds the seats that this laptop saved at earlier hosts of an evening."""

from collections.abc import Iterable
from pathlib import Path

from thirtyone_protocol.takeover import CopyHead
from thirtyone_tui.client.seats import ended_seats, saved_copies
from thirtyone_tui.net.addresses import Endpoint
from thirtyone_tui.net.lineage.enquiry import enquire_at
from thirtyone_tui.net.lineage.precedence import may_follow
from thirtyone_tui.net.lineage.proofs import evening_id, is_lineage_valid


async def moved_seats(endpoints: Iterable[Endpoint], table_key: bytes, evening: bytes | None = None) -> list[Path]:
    """The files of the seats that may follow this table. An announced `evening` only saves asking in vain."""
    copies = {path: _head_of(path) for path in saved_copies() if not path.name.startswith(table_key.hex())}
    heads = {path: head for path, head in copies.items() if head and evening in (None, evening_id(head.lineage))}
    ended = {path: each for path, each in ended_seats().items() if evening in (None, each)}
    if not (heads or ended) or (status := await enquire_at(endpoints, table_key)) is None:
        return []
    return [
        *(path.with_suffix(".json") for path, head in heads.items() if may_follow(head, status.lineage, table_key)),
        *(path for path, each in ended.items() if is_lineage_valid(status.lineage, each, table_key)),
    ]


def _head_of(copy: Path) -> CopyHead | None:
    from thirtyone_tui.client.copy.table_copy import TableCopy  # with SQLite, which a first paint must not wait for

    return TableCopy(copy).head
