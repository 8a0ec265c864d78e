"""Two laptops give each other the entries that the other lacks.

Each offers the ids that the other may have, and asks for those that it lacks, a batch at a time. A host also pushes
what is new. Who may have what is not decided here, but by the `Terms`.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Annotated, Protocol, TypeAlias

import msgspec
from msgspec import Meta, Struct

from thirtyone_protocol.text import strip_controls
from thirtyone_tui.ledger.entries import (
    Adjustment,
    Digest,
    Ending,
    Item,
    LedgerEntry,
    decode_entry,
    encode_entry,
    unpacked,
)
from thirtyone_tui.ledger.transfer.channel import MOST_MESSAGE_BYTES, ChannelEnd, Greeting, SealedBox, SealedChannel

MOST_BYTES_TAKEN = 256 * 1024 * 1024
"""The most that is taken from one laptop on one connection. The next connection goes on from there."""

_BATCH = 64
_BATCH_BYTES = 256 * 1024
_IDS_PER_OFFER = 2000
_MOST_WANTED = 200_000
_MOST_GREETINGS = 100
_MOST_BODY_BYTES = 1024 * 1024
_MOST_BACKLOG_BYTES = 1024 * 1024


class PeerStatus(Struct, frozen=True, omit_defaults=True, tag="status"):
    """What one end says of itself, at first and whenever it changes."""

    agrees: bool = False
    """The sender's owner shares their league with the other laptop."""
    has_games: bool = False
    """The sender holds games between people from other evenings."""
    tip: Digest | None = None
    """The last page of the copy that it offers."""
    hands: int = 0
    """How many hands were finished by that page."""
    has_copy: bool = False
    """The sender is a guest that holds the whole of the host's copy."""


class _Offer(Struct, frozen=True, tag="offer"):
    ids: Annotated[list[Digest], Meta(max_length=_IDS_PER_OFFER)]
    is_last: bool


class _Want(Struct, frozen=True, tag="want"):
    ids: Annotated[list[Digest], Meta(max_length=_BATCH)]


class _Items(Struct, frozen=True, tag="items"):
    items: list[Item]
    ends_answer: bool = False


_Message: TypeAlias = PeerStatus | _Offer | _Want | _Items
_MESSAGES: msgspec.msgpack.Decoder[_Message] = msgspec.msgpack.Decoder(_Message)
_PACKETS: msgspec.msgpack.Decoder[Greeting | SealedBox] = msgspec.msgpack.Decoder(Greeting | SealedBox)

Received: TypeAlias = list[tuple[Item, LedgerEntry]]


class Terms(Protocol):
    """What may pass between this laptop and another. `laptop` is the other's key, which it has proved."""

    def status(self, laptop: str) -> PeerStatus: ...

    def offered(self, laptop: str, theirs: PeerStatus) -> Iterable[str]:
        """The ids that the other may have, in the order in which it should fetch them."""

    def items(self, ids: Sequence[str]) -> Iterable[Item]:
        """The items for ids that were offered."""

    def lacking(self, ids: Sequence[str]) -> Iterable[str]: ...

    def take(self, laptop: str, theirs: PeerStatus, received: Received) -> None:
        """Takes items, each of which is a well-formed entry. The terms decide whether to believe it."""


class Exchange:
    """The exchange with one laptop on one connection to a table.

    Feed it with `receive`; drain it with `next_packet`.
    """

    def __init__(self, ours: ChannelEnd, their_address: bytes, terms: Terms, box_bytes: int) -> None:
        self._end, self._their_address, self._terms, self._box_bytes = ours, their_address, terms, box_bytes
        self._greetings: list[Greeting] = []
        self._must_greet = True
        self._bytes_taken = 0
        self._start(None)

    def _start(self, channel: SealedChannel | None) -> None:
        self._channel = channel
        self.theirs: PeerStatus | None = None
        """The other laptop's status. None until it has proved its key."""
        self._told: PeerStatus | None = None
        self._offered: set[str] = set()
        self._must_offer = True
        self._has_whole_offer = False
        self._wanted: dict[str, None] = {}
        self._asked: list[str] = []
        self._asked_of_us: list[str] = []

    @property
    def laptop(self) -> str:
        """The key that the other laptop greeted with, in hex."""
        return self._greetings[-1].key.hex() if self._greetings else ""

    @property
    def to_come(self) -> int:
        """How many entries have been offered, and are still to be fetched."""
        return len(self._wanted) + len(self._asked)

    @property
    def has_caught_up(self) -> bool:
        return self._has_whole_offer and not self.to_come

    def offer_again(self, *, afresh: bool = False) -> None:
        """Renews the offer when the terms offer more, or `afresh` when they offer less or the other may take more."""
        self._must_offer = True
        if afresh:
            self._offered.clear()

    def push(self, items: Sequence[Item]) -> None:
        """Sends these unasked, so that they arrive before the news of them does."""
        if self._channel and self.theirs and self._channel.backlog < _MOST_BACKLOG_BYTES:
            self._send_items(items, ends_answer=False)
        else:
            self._must_offer = True

    def receive(self, packet: bytes) -> None:
        """Takes one packet. Whatever cannot be read is dropped."""
        try:
            outer = _PACKETS.decode(packet)
            if isinstance(outer, Greeting):
                self._meet(outer)
            boxed = self._channel.open(outer) if self._channel and isinstance(outer, SealedBox) else ()
            messages = [_MESSAGES.decode(message) for message in boxed]
        except (ValueError, RecursionError, msgspec.DecodeError):
            return
        for message in messages:
            self._hear(message)

    def next_packet(self) -> bytes | None:
        if self._must_greet:
            self._must_greet = False
            return msgspec.msgpack.encode(self._end.greeting)
        if self._channel is None:
            return None
        if self._channel.backlog < self._box_bytes:
            self._speak()
        box = self._channel.next_box(self._box_bytes)
        return msgspec.msgpack.encode(box) if box else None

    def _meet(self, greeting: Greeting) -> None:
        """Takes a greeting.

        A new one means that the other laptop has reconnected, and has forgotten what was on its way.
        """
        if greeting not in self._greetings and len(self._greetings) < _MOST_GREETINGS:
            self._start(SealedChannel(self._end, self._their_address, greeting))
            self._greetings.append(greeting)
            self._must_greet = True

    def _hear(self, message: _Message) -> None:
        if isinstance(message, PeerStatus):
            if self.theirs is None or self.theirs.agrees != message.agrees:
                self.offer_again(afresh=True)
            self.theirs = message
        elif isinstance(message, _Want):
            self._asked_of_us = message.ids
        elif self.theirs is None or self._bytes_taken > MOST_BYTES_TAKEN:
            self._wanted, self._asked = {}, []
        elif isinstance(message, _Offer) and len(self._wanted) < _MOST_WANTED:
            self._wanted |= dict.fromkeys(self._terms.lacking(message.ids))
            self._has_whole_offer = message.is_last
        elif isinstance(message, _Items):
            self._bytes_taken += sum(len(item.body) + len(item.attachment) for item in message.items)
            received = [(item, entry) for item in message.items if (entry := _well_formed(item))]
            self._terms.take(self.laptop, self.theirs, received)
            self._asked = [] if message.ends_answer else self._asked

    def _speak(self) -> None:
        if (status := self._terms.status(self.laptop)) != self._told:
            self._send(status)
            self._told = status
        if self.theirs is None:
            return
        if self._must_offer:
            self._must_offer = False
            self._offer([each for each in self._terms.offered(self.laptop, self.theirs) if each not in self._offered])
        while self._wanted and not self._asked:
            batch = list(islice(self._wanted, _BATCH))
            for each in batch:
                del self._wanted[each]
            self._asked = list(self._terms.lacking(batch))  # another laptop may have sent some meanwhile
            if self._asked:
                self._send(_Want(self._asked))
        if self._asked_of_us:
            ids, self._asked_of_us = [each for each in self._asked_of_us if each in self._offered], []
            self._send_items(list(self._terms.items(ids)), ends_answer=True)

    def _offer(self, ids: list[str]) -> None:
        """Sends an offer, even one with no ids, since the other end waits for the first."""
        self._offered.update(ids)
        for start in range(0, len(ids) + 1, _IDS_PER_OFFER):
            self._send(_Offer(ids[start : start + _IDS_PER_OFFER], is_last=start + _IDS_PER_OFFER > len(ids)))

    def _send_items(self, items: Sequence[Item], *, ends_answer: bool) -> None:
        batch: list[Item] = []
        for item in items:
            if sum(len(each.body) + len(each.attachment) for each in batch) > _BATCH_BYTES:
                self._send(_Items(batch))
                batch = []
            fits = len(item.attachment) < MOST_MESSAGE_BYTES // 2
            batch.append(item if fits else Item(item.body, b"", item.signature))
        self._send(_Items(batch, ends_answer))

    def _send(self, message: _Message) -> None:
        assert self._channel is not None
        self._channel.send(msgspec.msgpack.encode(message))


def _well_formed(item: Item) -> LedgerEntry | None:
    """The entry, unless no thirtyone would have written it so."""
    try:
        entry = decode_entry(item.body)
    except (ValueError, RecursionError):
        return None
    if len(item.body) > _MOST_BODY_BYTES or encode_entry(entry) != item.body:
        return None
    if any(text != strip_controls(text) for text in _texts(msgspec.to_builtins(entry))):
        return None
    if sum(_money_moved(entry)):
        return None
    return entry if not item.attachment or unpacked(item, entry) is not None else None


def _money_moved(entry: LedgerEntry) -> list[int]:
    """The amounts that a table moved, which must add up. Those in a record that somebody wrote by hand need not."""
    if isinstance(entry, Ending) and entry.ended is not None:
        return [result.winnings for result in entry.summary.results]
    return [amount for _name, amount in entry.money] if isinstance(entry, Adjustment) else []


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
