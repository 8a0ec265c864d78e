"""The seats that this laptop holds at other people's tables, and the table that it last sat at.

None of this is worth stopping a game for: what cannot be read or written is done without.
"""

import logging
import os
import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, Self, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from thirtyone_protocol import clean_text
from thirtyone_protocol.text import MAX_TITLE
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.files.storage import home, remove_locked, try_lock, write_whole
from thirtyone_tui.ledger.keys import name_key
from thirtyone_tui.net.addresses import Endpoint, is_address
from thirtyone_tui.net.discovery.listing import Listing

if TYPE_CHECKING:
    from filelock import BaseFileLock

_log = logging.getLogger(__name__)
_MOST_BYTES = 64 * 1024
_ENDED_KEPT = 20


class Spare(Struct, frozen=True):
    """What this laptop would host the evening with. The password's secret fits this certificate alone."""

    certificate: str
    password: bytes | None

    @classmethod
    def for_password(cls, password: str) -> Self:
        from thirtyone_tui.net.certificate import new_certificate, table_key
        from thirtyone_tui.net.password import password_secret

        certificate = new_certificate()
        return cls(certificate, password_secret(password, table_key(certificate)))


class _Seats(Struct, omit_defaults=True):
    version: Literal[1]
    tickets: Annotated[list[Ticket], Meta(min_length=1)]
    spare: Spare | None = None
    ended: bytes | None = None
    """The evening's id, once it has ended and its copy has gone."""


class _LastTable(Struct):
    version: Literal[1]
    title: str
    address: str
    port: Annotated[int, Meta(gt=0, lt=2**16)]


class _Versioned(Struct):
    """The part of a saved file that every release understands. A newer file is neither changed nor removed."""

    version: int


_Saved = TypeVar("_Saved", _Seats, _LastTable, _Versioned)


class HeldSeats:
    """One app's seats at one table, its own first. They are locked, so that a second app gets others."""

    def __init__(self, path: Path, seats: _Seats, lock: "BaseFileLock | None") -> None:
        self.tickets, self.spare = seats.tickets, seats.spare
        self.table_key = bytes.fromhex(path.name.partition("-")[0])
        """The key of the host at which the seats were taken, wherever the table is now."""
        self.copy_path = path.with_suffix(".sqlite3")
        self.is_locked = lock is not None
        """Whether this app holds the seats' lock. It does not if another app has them open, or if the disk refused."""
        self.is_saved = os.path.isfile(path)  # noqa: PTH113 - pathlib's can raise
        self.is_new = not self.is_saved
        self.was_watching = False
        """The table still has this laptop's owner as a watcher, who has now come to play."""
        self._path, self._lock = path, lock

    def save(self) -> None:
        if self._lock:
            self.is_saved |= _write(self._path, _Seats(1, self.tickets, self.spare))

    def retire(self, evening: bytes) -> None:
        """Releases the seats of an evening that has ended, without its copy.

        They stay saved, because a laptop that missed the end may resume the evening, and must then know these people.
        """
        if self._lock:
            first = replace(self.tickets[0], welcomed=False)
            if _write(self._path, _Seats(1, [first, *self.tickets[1:]], ended=evening)):
                with suppress(OSError):
                    _remove_copy(self._path)
        self.release()
        for path in [path for path in ended_seats() if path != self._path][_ENDED_KEPT - 1 :]:
            if (seats := _read(path, _Seats)) and (held := _claim(path, seats)):
                held.release(forget=True)

    def release(self, *, forget: bool = False) -> None:
        lock, self._lock = self._lock, None
        with suppress(OSError):
            if lock and forget:
                _remove(self._path, lock)
            elif lock:
                lock.release()


def claim_seats(table_key: bytes, wanted: Ticket, *, any_name: bool, moved: Sequence[Path] = ()) -> HeldSeats:
    """The seats saved for that very certificate or `moved` to it, or else a new one.

    A seat that is kept goes with its name, unless `any_name`, and is not given up to watch. One that was left goes to
    whoever comes next, and the table asks whether they are the same person.
    """
    saved = [(path, seats, seats.tickets[0]) for path, seats in _saved_at(table_key, moved)]
    usable = [each for each in saved if each[2].robot == wanted.robot and (each[2].watch or not wanted.watch)]
    left = [each for each in saved if each[2].has_left and not (each[2].robot or wanted.robot)]
    named = [each for each in (*usable, *left) if name_key(each[2].name) == name_key(wanted.name)]
    named.sort(key=lambda each: each[2].watch != wanted.watch)
    others = [each for each in usable if any_name and each[2].welcomed and each[2].watch == wanted.watch]
    for path, seats, ticket in (*named, *others, *left):
        if held := _claim(path, seats):
            held.was_watching = ticket.welcomed and ticket.watch and not wanted.watch
            ticket.name, ticket.watch = wanted.name if ticket.has_left else ticket.name, wanted.watch
            return held
    return new_seats(table_key, [wanted])


def new_seats(table_key: bytes, tickets: list[Ticket], spare: Spare | None = None) -> HeldSeats:
    path, seats = _folder() / f"{table_key.hex()}-{secrets.token_hex(4)}.json", _Seats(1, tickets, spare)
    return _claim(path, seats) or HeldSeats(path, seats, None)


def seats_beside(copy: Path) -> HeldSeats | None:
    """The seats that a copy was sent to. If another app has them open, they are not locked and cannot be changed."""
    path = copy.with_suffix(".json")
    seats = _read(path, _Seats)
    return (_claim(path, seats) or HeldSeats(path, seats, None)) if seats else None


def saved_copies(suffix: str = ".sqlite3") -> list[Path]:
    """The saved copies of evenings, the latest first."""
    return _latest_first(f"*{suffix}")


def ended_seats() -> dict[Path, bytes]:
    """The files of the seats at evenings that have ended, each with its evening's id. The latest come first."""
    return {path: seats.ended for path in _latest_first("*.json") if (seats := _read(path, _Seats)) and seats.ended}


def saved_seeds() -> set[bytes]:
    """The seed of each first seat that is saved, which tells that seat from all others."""
    return {seats.tickets[0].seed for path in _latest_first("*.json") if (seats := _read(path, _Seats))}


def holds_seat(table_key: bytes, moved: Sequence[Path] = ()) -> bool:
    """Whether a person's seat there is waiting for an app to take it up."""
    for path, seats in _saved_at(table_key, moved):
        with suppress(OSError):
            if seats.tickets[0].welcomed and not seats.tickets[0].robot and (lock := try_lock(path)):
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


def _claim(path: Path, seats: _Seats) -> HeldSeats | None:
    try:
        lock = try_lock(path, patience=0.05)  # another app's `holds_seat` locks it for an instant
    except OSError:
        return HeldSeats(path, seats, None)
    return HeldSeats(path, seats, lock) if lock else None


def _saved_at(table_key: bytes, moved: Sequence[Path]) -> list[tuple[Path, _Seats]]:
    paths = (*_latest_first(f"{table_key.hex()}-*.json"), *moved)
    return [(path, seats) for path in paths if (seats := _read(path, _Seats))]


def _latest_first(pattern: str) -> list[Path]:
    try:
        paths = [path for path in _folder().glob(pattern) if re.match(r"[0-9a-f]{64}-", path.name)]
        return sorted(paths, key=lambda path: -path.stat().st_mtime)
    except OSError:
        return []


def _remove(path: Path, lock: "BaseFileLock") -> None:
    _remove_copy(path)
    remove_locked(path, lock)


def _remove_copy(path: Path) -> None:
    for suffix in (".sqlite3", ".declined"):
        path.with_suffix(suffix).unlink(missing_ok=True)


def _read(path: Path, kind: type[_Saved]) -> _Saved | None:
    try:
        with path.open("rb") as file:
            return msgspec.json.decode(file.read(_MOST_BYTES), type=kind)
    except (OSError, ValueError, RecursionError) as error:
        _log.info("A saved seat or address is missing, damaged or from a newer release: %s", type(error).__name__)
        return None


def _write(path: Path, saved: _Seats | _LastTable) -> bool:
    try:
        write_whole(path, msgspec.json.encode(saved), private=True)
    except OSError as error:
        _log.info("A seat or address could not be saved: %s", error.strerror)
        return False
    return True
