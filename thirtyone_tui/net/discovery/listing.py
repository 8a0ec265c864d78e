"""What a table says about itself to the whole network, in its mDNS TXT record. No I/O.

Anybody can write such a record, so every field is cleaned and none is trusted.
"""

import re
from collections.abc import Mapping
from typing import get_args

from msgspec import Struct

from thirtyone_protocol import MAX_SEATS, PROTOCOL_VERSION, Room, Rulebook, clean_text
from thirtyone_protocol.room import Phase
from thirtyone_protocol.text import MAX_NAME, MAX_TITLE
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.received import worded_title
from thirtyone_tui.net.addresses import Endpoint

TABLES = "_thirtyone._tcp.local."
GUESTS = "_thirtyone-seek._tcp.local."
GUEST_TTL = 15
"""The seconds for which a guest who was cut off is still shown as looking."""
NO_PORT = 9  # a guest listens on none, but mDNS wants one; this is "discard"

_VALUE_BYTES = 240  # a TXT entry holds 255 with its key
_NAMES_SHOWN = 8


class Listing(Struct, frozen=True):
    key: bytes
    """The SHA-256 of the table's certificate, which names it for as long as one laptop hosts it."""
    title: str
    addresses: tuple[str, ...]
    """The table's addresses. Once it has been probed, the one that answered comes first."""
    port: int
    protocol: int = PROTOCOL_VERSION
    """The table's protocol. If it is above `PROTOCOL_VERSION` this laptop must update, and if below, the host."""
    rules: str = ""
    """The rules' title; empty for a table that was remembered and not heard."""
    stake: int = 0
    """The stake, in hundredths of `unit`."""
    unit: str = ""
    phase: Phase = "lobby"
    hand: int = 0
    players: int = 0
    """The number of players, robots included."""
    robots: int = 0
    names: tuple[str, ...] = ()
    """The names of the first few people."""
    full: bool = False
    locked: bool = False
    password: bool = False
    seat_held: bool = False
    """Whether this laptop has a seat there to go back to."""
    sent_title: str = ""
    """The title as it was announced. `title` differs where it is worded in this player's language."""
    evening: bytes = b""
    """The evening's id, which stays the same when its host changes. Empty if the table cannot be taken over."""

    @property
    def endpoints(self) -> list[Endpoint]:
        return [Endpoint(address, self.port) for address in self.addresses]


def describe_table(
    key: bytes, room: Room, rulebook: Rulebook, hand: int, *, password: bool, evening: bytes = b""
) -> dict[str, bytes]:
    players = [person for person in room.people if person.role == "player" and person.presence != "left"]
    people = [person.name for person in players if not person.robot]
    fields = {
        "protocol": PROTOCOL_VERSION,
        "key": key.hex(),
        "evening": evening.hex(),
        "title": room.title,
        "named_after": room.named_after,
        "rules": rulebook.title,
        "stake": rulebook.stake,
        "unit": rulebook.stake_unit,
        "phase": room.phase,
        "hand": hand,
        "players": len(players),
        "robots": len(players) - len(people),
        "names": "" if password else "\t".join(people[:_NAMES_SHOWN]),
        "full": int(len(players) >= rulebook.most_players),
        "locked": int(room.settings.locked),
        "password": int(password),
    }
    return {name: str(value).encode()[:_VALUE_BYTES] for name, value in fields.items()}


def read_text(record: Mapping[bytes, bytes | None], name: str, limit: int) -> str:
    return clean_text(_field(record, name), limit)


def read_listing(record: Mapping[bytes, bytes | None], addresses: tuple[str, ...], port: int) -> Listing | None:
    """The table that a TXT record describes, or None if it is not a valid table's record."""

    def number(name: str, most: int) -> int:
        digits = _field(record, name)
        return min(int(digits), most) if re.fullmatch(r"[0-9]{1,15}", digits) else 0

    def digest(name: str) -> bytes:
        digits = _field(record, name)
        return bytes.fromhex(digits) if re.fullmatch(r"[0-9a-f]{64}", digits) else b""

    if not (digest("key") and number("protocol", 2**31) and addresses and 0 < port < 2**16):
        return None
    names = (clean_text(name, MAX_NAME) for name in _field(record, "names").split("\t")[:_NAMES_SHOWN])
    sent_title, named_after = read_text(record, "title", MAX_TITLE), read_text(record, "named_after", MAX_NAME)
    return Listing(
        key=digest("key"),
        title=worded_title(sent_title, named_after) or _("A table"),
        sent_title=sent_title,
        addresses=addresses,
        port=port,
        protocol=number("protocol", 2**31),
        rules=read_text(record, "rules", MAX_TITLE),
        stake=number("stake", 10**12),
        unit=read_text(record, "unit", MAX_NAME),
        phase=next((phase for phase in get_args(Phase) if phase == _field(record, "phase")), "lobby"),
        hand=number("hand", 99_999),
        players=number("players", MAX_SEATS),
        robots=number("robots", MAX_SEATS),
        names=tuple(name for name in names if name),
        full=bool(number("full", 1)),
        locked=bool(number("locked", 1)),
        password=bool(number("password", 1)),
        evening=digest("evening"),
    )


def _field(record: Mapping[bytes, bytes | None], name: str) -> str:
    return (record.get(name.encode()) or b"").decode(errors="ignore")
