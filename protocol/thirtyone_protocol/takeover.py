"""The parts of messages with which another laptop takes a table over. `TAKEOVER.md` describes their use."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from thirtyone_protocol.phrases import Word
from thirtyone_protocol.view import Count

MAX_TERMS = 200

Key: TypeAlias = Annotated[bytes, Meta(min_length=32, max_length=32)]
Signature: TypeAlias = Annotated[bytes, Meta(min_length=64, max_length=64)]


class Progress(Struct, frozen=True):
    """What has been finished tonight."""

    hands: Count = 0
    games: Count = 0


class Term(Struct, frozen=True):
    """One laptop's time as the host, and the proof that it had a seat."""

    table_key: Key
    host_key: Key
    """The key that signs this term's vouchers. The first term's is the evening's id."""
    seat_key: Key
    voucher: Signature
    """The signature of the host before, which vouches for `seat_key`."""
    start: Progress
    opened: Annotated[int, Meta(ge=0, lt=2**53)]
    """When the term began, in seconds since 1970."""
    signature: Signature
    """The term's signature by `seat_key`; in the first term, by `host_key`."""


Lineage: TypeAlias = Annotated[tuple[Term, ...], Meta(min_length=1, max_length=MAX_TERMS)]
"""The terms of an evening's hosts, the first host first."""


class Standby(Struct, frozen=True, omit_defaults=True):
    """In a hello: this seat can follow the table to another host."""

    seat_key: Key
    proof: Signature
    keeps_copy: bool = False
    """The seat is a laptop's first, which exchanges entries with the host and could take the table over."""


class Removal(Struct, frozen=True):
    seat_key: Key
    term: Count
    """The term in which the seat was removed, from 0."""


class CopyHead(Struct, frozen=True, omit_defaults=True):
    """What a guest needs beside its copy, to follow or to take over."""

    lineage: Lineage
    evening: Word
    """The evening's id in the ledger."""
    voucher: Signature | None = None
    """The host's voucher for this seat's key. Somebody who only watches has none, and cannot take over."""
    removed: tuple[Removal, ...] = ()
    password: bool = False
    phones: bool = False
    addresses: tuple[Word, ...] = ()
    """The addresses of the guests' laptops, for networks without mDNS."""


class Hosts(Struct, frozen=True, omit_defaults=True):
    """In the room of a table that can be taken over: who hosts it, and who could."""

    host: Count | None = None
    """The person at the hosting laptop."""
    laptops: tuple[Count, ...] = ()
    """The people who are here, and whose laptops have a whole copy."""
    asked: Count | None = None
    agreed: bool = False


class NewHost(Struct, frozen=True, omit_defaults=True):
    """In a goodbye: where the evening goes on."""

    table_key: Key | None = None
    """The key of the new table, if it is open already."""
    person: Count | None = None
    """Otherwise, the person whose laptop is to open it now."""
