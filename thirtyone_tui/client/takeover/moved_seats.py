"""Finds the seats that this laptop saved at earlier hosts of an evening."""

from collections.abc import Iterable
from pathlib import Path

from thirtyone_tui.client.seats import saved_copies
from thirtyone_tui.client.takeover.copy_file import evening_of, read_copy
from thirtyone_tui.net.addresses import Endpoint
from thirtyone_tui.net.takeover.enquiry import enquire_at
from thirtyone_tui.net.takeover.precedence import may_follow
from thirtyone_tui.net.takeover.proofs import evening_id


async def moved_seats(endpoints: Iterable[Endpoint], table_key: bytes, evening: bytes | None = None) -> list[Path]:
    """The files of those that may follow this table. An announced `evening` only saves asking in vain."""
    evenings = {path: evening_of(path) for path in saved_copies() if not path.name.startswith(table_key.hex())}
    if not evenings or evening not in (None, *evenings.values()):
        return []
    status = await enquire_at(endpoints, table_key)
    if status is None:
        return []
    copies = {path: read_copy(path) for path, each in evenings.items() if each == evening_id(status.lineage)}
    return [
        path.with_suffix(".json")
        for path, copy in copies.items()
        if copy and may_follow(copy.head, status.lineage, table_key)
    ]
