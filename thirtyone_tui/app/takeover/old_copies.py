"""Migrates a guest's copy of version 1: the line `thirtyone copy 1`, then slices of the log as lines of JSON."""

import logging
import os
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from thirtyone_protocol.takeover import CopyHead
from thirtyone_tui.client.copy.table_copy import TableCopy
from thirtyone_tui.host.saved_evenings import book_finished
from thirtyone_tui.host.table.state.guest_log import REPLAY_ERRORS, read_log
from thirtyone_tui.host.table.state.setup import Setup
from thirtyone_tui.host.table.table import Table
from thirtyone_tui.ledger.entries import CopyPage, Item, digest, item_of
from thirtyone_tui.ledger.store import open_ledger
from thirtyone_tui.rules import preset

_log = logging.getLogger(__name__)


class _Slice(Struct):
    offset: int
    size: int
    """The size of the whole log when this slice was written."""
    data: bytes
    head: dict[str, Any] | None = None


def migrate_copy(path: Path) -> None:
    """Migrates one copy.

    The old file goes once the new one and the ledger hold all of it. A damaged one is left alone.
    """
    try:
        head, lines = _read(path)
        evening = Table(Setup("", preset("scat"), headless=True), Random(), read_log(lines).entries)
        new_head = msgspec.convert(head | {"evening": evening.evening.books.evening}, CopyHead)
    except REPLAY_ERRORS as error:
        _log.info("A copy of version 1 cannot be read: %s", type(error).__name__)
        return
    book_finished(evening)
    log, pages = evening.evening.guest_log, list[Item]()
    for line in lines:
        page = CopyPage("", pages[-1].id if pages else None, digest(line), log.progress.hands, log.last_hand)
        pages.append(item_of(page, line))
    copy = TableCopy(path.with_suffix(".sqlite3"))
    if copy.head is None:
        copy.set_head(new_head)
        copy.add_pages(pages, pages[-1].id if pages else None, may_be_whole=True)
    with suppress(OSError):
        if copy.store.is_saved and open_ledger().is_saved:
            os.utime(copy.store.path, (path.stat().st_atime, path.stat().st_mtime))
            path.unlink()
            path.with_suffix(".partial").unlink(missing_ok=True)


def _read(path: Path) -> tuple[dict[str, Any], list[bytes]]:
    """The head and the log, as they were when the copy had last caught up."""
    header, *rest = path.read_bytes().splitlines()
    log, head, whole = b"", None, None
    with suppress(ValueError):  # a torn last line
        for part in (msgspec.json.decode(line, type=_Slice) for line in rest):
            if part.offset != len(log):
                break
            log, head = log + part.data, part.head or head
            if head and len(log) == part.size:
                whole = head, len(log)
    if header != b"thirtyone copy 1" or whole is None:
        raise ValueError("not a copy of version 1")
    return whole[0], log[: whole[1]].splitlines()
