"""The kinds of entry. Their tags and fields are a stored format.

An entry's id is the hash of its JSON. So equal entries are one entry, and damage to one is noticed.
"""

import hashlib
import zlib
from collections.abc import Mapping
from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta, Struct

from thirtyone_protocol.takeover import Lineage
from thirtyone_tui.records.summary import MAX_BYTES, Money, Seconds, Summary, Text

HAND_ID_LENGTH = 12

Digest: TypeAlias = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
"""The id of an entry, or of the record or journal line that is attached to one."""
PublicKey: TypeAlias = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
_Number: TypeAlias = Annotated[int, Meta(ge=0, lt=2**62)]


class _Entry(Struct, frozen=True, omit_defaults=True, tag_field="kind", gc=False):
    evening: Text
    """The evening's id. Empty for a mark on a name, and for a record that does not name its evening."""


# Games


class Ending(_Entry, frozen=True, tag="ending"):
    """A game ended: it was won, or its pot was decided. The summary has each person's money."""

    game: Text
    summary: Summary
    attached: Digest
    """The id of the game's record."""
    ended: Seconds | None = None
    """When the game ended. None if it is known only from a record in the games folder, or a journal of release 0.1."""
    present: tuple[Text, ...] = ()
    """The game's people who were at the table when it ended."""
    takeovers: _Number = 0
    """How many takeovers the evening had had by then."""
    file: Text = ""
    """The name under which a record without an id was copied in. It orders the games of one date."""


class PlayedOut(_Entry, frozen=True, tag="played_out"):
    """Robots played on after a pot was decided. This has the whole game, and moves no money."""

    ending: Digest
    summary: Summary
    attached: Digest
    """The id of the whole game's record."""


class Adjustment(_Entry, frozen=True, tag="adjustment"):
    """Money moved after a game, because a person's stake was returned."""

    ending: Digest
    person: Text
    money: tuple[tuple[Text, Money], ...]
    """What each name gains by it."""


class Renamed(_Entry, frozen=True, tag="renamed"):
    """Somebody changed their name during the evening."""

    old: Text
    new: Text
    robot: bool
    number: _Number
    """How many changes of name came before it."""


class EveningEnd(_Entry, frozen=True, tag="evening_end"):
    hands: Annotated[str, Meta(pattern=r"\A[0-9a-f]*\Z")]
    """The ids of all the hands that had been finished at its table, joined."""

    def knows(self, hand: str) -> bool:
        """Whether the evening had got as far as this hand. An empty id stands for its start."""
        return not hand or any(self.hands.startswith(hand, at) for at in range(0, len(self.hands), HAND_ID_LENGTH))


# The bill


class FinalLine(_Entry, frozen=True, tag="line"):
    """A line of the bill that no later game changes."""

    payer: Text
    payee: Text
    amount: Annotated[int, Meta(gt=0, lt=10**15)]
    unit: Text
    games: _Number
    """How many games the line settles."""
    settles: Digest
    """The hash of those games' ids, so that two laptops that settle the same games write the same line."""
    repeat: _Number = 0
    """How many lines that are otherwise equal came before it."""


class LeftStake(_Entry, frozen=True, tag="left_stake"):
    """A leaver's stake, which somebody who stays holds until the game has an ending. An `Undo` returns it."""

    game: Text
    payer: Text
    holder: Text
    amount: Money
    unit: Text
    made: _Number


# Marks. `made` is in milliseconds since 1970, and later than that of any mark that its laptop held.


class Paid(_Entry, frozen=True, tag="paid"):
    """A tick on these lines, which were shown as one. They stay final if the tick is undone."""

    lines: Annotated[tuple[FinalLine, ...], Meta(min_length=1)]
    made: _Number


class NotCounted(_Entry, frozen=True, tag="not_counted"):
    """A game does not count."""

    game: Text
    made: _Number
    ending: Digest | None = None
    """If set, only this one of the game's endings does not count. Migrating release 0.1's set-aside games writes it."""


class SameName(_Entry, frozen=True, tag="same_name"):
    """The league counts a name under another."""

    name: Text
    player: Text
    made: _Number


class RobotName(_Entry, frozen=True, tag="robot_name"):
    """A name is a robot's, in records that do not say."""

    name: Text
    made: _Number


class Undo(_Entry, frozen=True, tag="undo"):
    marks: tuple[Digest, ...]


# Who may pass an evening's entries on


class Hosted(_Entry, frozen=True, tag="hosted"):
    """A laptop became a host of the evening. The lineage proves it, and has the key that signs its entries."""

    lineage: Lineage


class Seated(_Entry, frozen=True, tag="seated"):
    """A laptop had a seat at the evening."""

    laptop: PublicKey
    seat: PublicKey


class CopyPage(_Entry, frozen=True, tag="page"):
    """One line of a table's journal as guests may hold it. It travels as entries do, but is kept in a guest's copy
    and not in the ledger."""

    previous: Digest | None
    attached: Digest
    """The id of the journal line."""
    hands: _Number = 0
    """How many hands had been finished tonight."""
    last_hand: Text = ""
    """The id of the latest finished hand."""


Mark: TypeAlias = Paid | NotCounted | SameName | RobotName | Undo
TableEntry: TypeAlias = Ending | PlayedOut | Adjustment | Renamed | EveningEnd | FinalLine | LeftStake | Mark
"""The entries that totals, bills and the league are worked out from."""
LedgerEntry: TypeAlias = TableEntry | Hosted | Seated | CopyPage
Entries: TypeAlias = Mapping[str, LedgerEntry]
"""A set of entries, by id."""

_DECODER: msgspec.json.Decoder[LedgerEntry] = msgspec.json.Decoder(LedgerEntry)


class Item(Struct, frozen=True, array_like=True, gc=False):
    """An entry as it is stored and sent."""

    body: bytes
    """The entry as JSON."""
    attachment: bytes = b""
    """What the entry's `attached` names, packed with zlib."""
    signature: bytes = b""
    """A host's public key, and then its signature of the entry's id. Empty for an entry made away from a table."""

    @property
    def id(self) -> str:
        return digest(self.body)


def item_of(entry: LedgerEntry, attached: bytes = b"") -> Item:
    return Item(encode_entry(entry), zlib.compress(attached) if attached else b"")


def unpacked(item: Item, entry: LedgerEntry) -> bytes | None:
    """The record or journal line that is attached to an entry. None if it is missing, or is not the one named."""
    try:
        attached = zlib.decompressobj().decompress(item.attachment, MAX_BYTES)
    except zlib.error:
        return None
    is_named = isinstance(entry, Ending | PlayedOut | CopyPage) and digest(attached) == entry.attached
    return attached if is_named else None


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def encode_entry(entry: LedgerEntry) -> bytes:
    return msgspec.json.encode(entry)


def decode_entry(body: bytes) -> LedgerEntry:
    """Reads an entry from its JSON. Raises `ValueError` or `RecursionError`."""
    return _DECODER.decode(body)


def entry_id(entry: LedgerEntry) -> str:
    return digest(encode_entry(entry))


def undone(entries: Entries) -> set[str]:
    """The ids of the marks that an `Undo` of their own evening names."""
    undos = (entry for entry in entries.values() if isinstance(entry, Undo))
    return {mark for undo in undos for mark in undo.marks if mark in entries and entries[mark].evening == undo.evening}


def next_made(entries: Entries, now: float) -> int:
    """The `made` of a new mark. It is later than those held, whatever their laptops' clocks said."""
    marks = (
        each for each in entries.values() if isinstance(each, Paid | NotCounted | SameName | RobotName | LeftStake)
    )
    return min(max([int(now * 1000), *(mark.made + 1 for mark in marks)]), 2**62 - 1)


def chain_to(tip: str, pages: Mapping[str, Item]) -> list[tuple[CopyPage, bytes]] | None:
    """Each page with its line, from the first to `tip`. None if one of them is missing or damaged."""
    chain: list[tuple[CopyPage, bytes]] = []
    wanted: str | None = tip
    while wanted:
        if (item := pages.get(wanted)) is None or not isinstance(page := decode_entry(item.body), CopyPage):
            return None
        if (line := unpacked(item, page)) is None:
            return None
        chain.append((page, line))
        wanted = page.previous
    return chain[::-1]
