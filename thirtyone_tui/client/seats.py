"""The seats that this laptop holds at other people's tables, and the table that it last sat at.

None of this is worth stopping a game for: what cannot be read or written is done without.
"""

import logging
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from thirtyone_protocol import clean_text
from thirtyone_protocol.text import MAX_TITLE
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.files.locks import remove_locked, try_lock
from thirtyone_tui.files.storage import home, write_whole
from thirtyone_tui.net.addresses import Endpoint, is_address
from thirtyone_tui.net.discovery.listing import Listing

if TYPE_CHECKING:
    from filelock import BaseFileLock

_log = logging.getLogger(__name__)
_KEPT_SECONDS = 60 * 24 * 3600
_MOST_BYTES = 64 * 1024


class _Seats(Struct):
    version: Literal[1]
    tickets: Annotated[list[Ticket], Meta(min_length=1)]


class _LastTable(Struct):
    version: Literal[1]
    title: str
    address: str
    port: Annotated[int, Meta(gt=0, lt=2**16)]


class _Versioned(Struct):
    """As much of either file as every release will understand. A newer file is neither changed nor removed."""

    version: int


_Saved = TypeVar("_Saved", _Seats, _LastTable, _Versioned)


class HeldSeats:
    """One app's seats at one table, its own first. They are locked, so that a second app gets others."""

    def __init__(self, path: Path, tickets: list[Ticket], lock: "BaseFileLock | None") -> None:
        self.tickets = tickets
        self._path, self._lock = path, lock

    def save(self) -> None:
        if self._lock:
            _write(self._path, _Seats(1, self.tickets))

    def release(self, *, forget: bool = False) -> None:
        lock, self._lock = self._lock, None
        with suppress(OSError):
            if lock and forget:
                remove_locked(self._path, lock)
            elif lock:
                lock.release()


def claim_seats(table_key: bytes, wanted: Ticket, *, any_name: bool) -> HeldSeats:
    """The seats saved for that very certificate under the wanted name and role, or else a new one."""
    saved = [
        (path, tickets)
        for path, tickets in _saved_at(table_key)
        if (tickets[0].watch, tickets[0].robot) == (wanted.watch, wanted.robot)
    ]
    named = [each for each in saved if each[1][0].name.casefold() == wanted.name.casefold()]
    others = [each for each in saved if any_name and each[1][0].welcomed]
    new = _folder() / f"{table_key.hex()}-{secrets.token_hex(4)}.json", [wanted]
    _forget_old_seats()
    for path, tickets in (*named, *others, new):
        try:
            if lock := try_lock(path, patience=0.05):  # another app's `holds_seat` locks it for an instant
                return HeldSeats(path, tickets, lock)
        except OSError:
            return HeldSeats(path, tickets, None)
    return HeldSeats(*new, None)


def holds_seat(table_key: bytes) -> bool:
    """Whether a person's seat there is waiting for an app to take it up."""
    for path, tickets in _saved_at(table_key):
        with suppress(OSError):
            if tickets[0].welcomed and not tickets[0].robot and (lock := try_lock(path)):
                lock.release()
                return True
    return False


def remember_table(title: str, endpoint: Endpoint) -> None:
    path = home() / "last-table.json"
    if (saved := _read(path, _Versioned)) is None or saved.version <= 1:
        _write(path, _LastTable(1, title, *endpoint))


def last_table() -> Listing | None:
    last = _read(home() / "last-table.json", _LastTable)
    if last is None or not is_address(last.address):
        return None
    return Listing(b"", clean_text(last.title, MAX_TITLE), (last.address,), last.port)


def _folder() -> Path:
    return home() / "seats"


def _saved_at(table_key: bytes) -> list[tuple[Path, list[Ticket]]]:
    """The latest first."""
    try:
        paths = sorted(_folder().glob(f"{table_key.hex()}-*.json"), key=lambda path: -path.stat().st_mtime)
    except OSError:
        return []
    return [(path, seats.tickets) for path in paths if (seats := _read(path, _Seats))]


def _forget_old_seats() -> None:
    with suppress(OSError):
        for path in _folder().glob("*.json"):
            is_old = time.time() - path.stat().st_mtime > _KEPT_SECONDS
            if is_old and _read(path, _Seats) and (lock := try_lock(path)):
                remove_locked(path, lock)


def _read(path: Path, kind: type[_Saved]) -> _Saved | None:
    try:
        with path.open("rb") as file:
            return msgspec.json.decode(file.read(_MOST_BYTES), type=kind)
    except (OSError, ValueError, RecursionError) as error:
        _log.info("A saved seat or address is missing, damaged or from a newer release: %s", type(error).__name__)
        return None


def _write(path: Path, saved: _Seats | _LastTable) -> None:
    try:
        write_whole(path, msgspec.json.encode(saved), private=True)
    except OSError as error:
        _log.info("A seat or address could not be saved: %s", error.strerror)
