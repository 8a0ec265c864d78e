"""The folder `games`, which has the ledger's records as files that people can read and copy."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from thirtyone_tui.files.storage import home, write_whole
from thirtyone_tui.ledger.entries import Ending, Item, PlayedOut, decode_entry, unpacked


def games_folder() -> Path:
    return home() / "games"


def export_finished(items: Iterable[Item]) -> None:
    """Writes out the record of each finished game among these. The ledger has them, so a failure loses nothing."""
    for item in items:
        entry = decode_entry(item.body)
        if isinstance(entry, Ending | PlayedOut) and entry.summary.winner and (record := unpacked(item, entry)):
            with suppress(OSError):
                export_record(entry, record)


def export_record(entry: Ending | PlayedOut, record: bytes) -> Path:
    """Writes a record to a file named by its game, and by its content too if that name is taken. Raises `OSError`."""
    game = entry.summary.id if re.fullmatch(r"[0-9a-f]{16}", entry.summary.id) else entry.attached[:16]
    path = games_folder() / f"{game}.toml"
    if path.exists() and path.read_bytes() != record:
        path = games_folder() / f"{game}-{entry.attached[:8]}.toml"
    if not path.exists():
        write_whole(path, record)
    return path
