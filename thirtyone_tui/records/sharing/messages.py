"""What two laptops say to each other, inside the table's `relay` messages. The protocol's spec describes them."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from thirtyone_protocol.room import GameId
from thirtyone_tui.records.names import MOST_MARKS, Mark
from thirtyone_tui.records.sharing.consents import KEY_BYTES

NONCE_BYTES = 16
PART_BYTES = 3000
MOST_ITEM_BYTES = 2 * 1024 * 1024
"""Of an index or a record, packed or not."""
MOST_LISTED = 20_000
INDEX = "index"

_Size: TypeAlias = Annotated[int, Meta(ge=0, le=MOST_ITEM_BYTES)]
_Marks: TypeAlias = Annotated[tuple[Mark, ...], Meta(max_length=MOST_MARKS)]


class Greeting(Struct, frozen=True, tag="greeting"):
    key: Annotated[bytes, Meta(min_length=KEY_BYTES, max_length=KEY_BYTES)]
    nonce: Annotated[bytes, Meta(min_length=NONCE_BYTES, max_length=NONCE_BYTES)]


class Sealed(Struct, frozen=True, tag="sealed"):
    box: bytes


class Status(Struct, frozen=True, tag="status"):
    has_games: bool
    """From other evenings. Without any on either side, there is nothing to offer."""
    revision: bytes = b""
    """A digest of the index. Empty until the sender's owner has said yes."""


class Want(Struct, frozen=True, tag="want"):
    item: str
    """`INDEX`, or a game's key."""
    offset: _Size


class Part(Struct, frozen=True, tag="part"):
    """A slice of an item that is packed with zlib. One that is not to be had has no data."""

    item: str
    offset: _Size
    size: _Size
    data: bytes


class Index(Struct, frozen=True):
    games: Annotated[tuple[GameId, ...], Meta(max_length=MOST_LISTED)]
    """Latest first."""
    same: _Marks
    robots: _Marks


Outer: TypeAlias = Greeting | Sealed
Inner: TypeAlias = Status | Want | Part
