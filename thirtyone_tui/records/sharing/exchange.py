"""Sharing with the other laptops at one table: messages in, messages out. It has no socket and no clock.

Each laptop fetches what it lacks, a part at a time, so nothing arrives unasked and no queue grows.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from thirtyone_protocol import PersonId
from thirtyone_tui.records.sharing.channel import Channel, Identity
from thirtyone_tui.records.sharing.holdings import Holdings
from thirtyone_tui.records.sharing.messages import INDEX, PART_BYTES, Greeting, Inner, Outer, Part, Status, Want
from thirtyone_tui.records.sharing.neighbour import Neighbour

MOST_GAMES = 2000
MOST_BYTES = 64 * 1024 * 1024
"""These two bound what one visit to a table can put on this laptop's disk."""


class Outgoing(NamedTuple):
    to: PersonId | None
    """None for everyone."""
    data: bytes


@dataclass
class _Download:
    item: str
    data: bytearray = field(default_factory=bytearray)
    asked: bool = False


@dataclass
class _Peer:
    greeting: Greeting
    channel: Channel
    greeted: bool = False
    told: Status | None = None
    heard: Status | None = None
    """The first one proves the key."""
    want: Want | None = None
    upload: tuple[str, bytes] = ("", b"")
    download: _Download | None = None
    revision_read: bytes = b""
    listed: list[str] = field(default_factory=list)
    tried: set[str] = field(default_factory=set)
    received: int = 0


class Exchange:
    def __init__(self, holdings: Holdings) -> None:
        self.holdings = holdings
        """Replace it when the games, the marks or the consents change. It needs a private key."""
        self._identity: Identity | None = None
        self._announced = False
        self._peers: dict[PersonId, _Peer] = {}
        self._games = self._bytes = 0

    @property
    def neighbours(self) -> tuple[Neighbour, ...]:
        """The laptops that have proved their keys."""
        return tuple(
            Neighbour(
                person=person,
                key=peer.greeting.key.hex(),
                has_agreed=bool(peer.heard.revision),
                is_worth_asking=peer.heard.has_games or self.holdings.has_games,
                received=peer.received,
                is_fetching=self._is_mutual(peer) and peer.download is not None,
            )
            for person, peer in self._peers.items()
            if peer.heard
        )

    def start(self, person: PersonId) -> None:
        """After each welcome: whatever was on its way before it may be lost."""
        assert self.holdings.consents.private_key is not None
        self._identity, self._announced = Identity(self.holdings.consents.private_key, person), False
        self._peers.clear()

    def receive(self, sender: PersonId, data: bytes) -> bool:
        """Whether a game or marks were saved. Raises `OSError` or `PlainError` if they cannot be."""
        try:
            outer = msgspec.msgpack.decode(data, type=Outer)
        except (ValueError, RecursionError, msgspec.DecodeError):
            return False
        if isinstance(outer, Greeting):
            self._meet(sender, outer)
        elif peer := self._peers.get(sender):
            match peer.channel.open(outer):
                case Status() as status:
                    peer.heard = status
                case Want() as want:
                    peer.want = want
                case Part() as part:
                    return self._take(peer, part)
        return False

    def next_message(self) -> Outgoing | None:
        """The laptops take turns."""
        if self._identity is None:
            return None
        if not self._announced:
            self._announced = True
            return Outgoing(None, msgspec.msgpack.encode(self._identity.greeting))
        for person, peer in self._peers.items():
            if message := self._sealed(peer) if peer.greeted else self._identity.greeting:
                peer.greeted = True
                self._peers[person] = self._peers.pop(person)
                return Outgoing(person, msgspec.msgpack.encode(message))
        return None

    def _sealed(self, peer: _Peer) -> Outer | None:
        self._shorten_list(peer)
        message = self._status(peer) or self._want(peer) or self._part(peer)
        return peer.channel.seal(message) if message else None

    def _meet(self, person: PersonId, greeting: Greeting) -> None:
        """Two apps on one laptop have the same key, and the same games."""
        ours, known = self._identity, self._peers.get(person)
        if ours and greeting.key != ours.greeting.key and not (known and known.greeting == greeting):
            try:
                self._peers[person] = _Peer(greeting, Channel(ours, person, greeting))
            except ValueError:
                self._peers.pop(person, None)

    def _have_agreed(self, peer: _Peer) -> bool:
        return self.holdings.consents.shares_with(peer.greeting.key.hex())

    def _is_mutual(self, peer: _Peer) -> bool:
        return self._have_agreed(peer) and peer.heard is not None and bool(peer.heard.revision)

    def _shorten_list(self, peer: _Peer) -> None:
        has_room = max(self._games, len(peer.tried)) < MOST_GAMES and self._bytes < MOST_BYTES
        peer.listed = [key for key in peer.listed if has_room and not (key in self.holdings.held or key in peer.tried)]

    def _status(self, peer: _Peer) -> Inner | None:
        status = Status(self.holdings.has_games, self.holdings.revision if self._have_agreed(peer) else b"")
        if status == peer.told or (peer.listed and self._is_mutual(peer)):  # each game fetched changes the revision
            return None
        peer.told = status
        return status

    def _want(self, peer: _Peer) -> Inner | None:
        if not self._is_mutual(peer):
            peer.download, peer.revision_read, peer.listed = None, b"", []
            return None
        if peer.download is None and (item := self._next_item(peer)):
            peer.download = _Download(item)
        if peer.download is None or peer.download.asked:
            return None
        peer.download.asked = True
        return Want(peer.download.item, len(peer.download.data))

    def _next_item(self, peer: _Peer) -> str | None:
        """A game that another laptop is already sending comes last."""
        assert peer.heard is not None
        if peer.listed:
            on_the_way = {other.download.item for other in self._peers.values() if other.download}
            return next((key for key in peer.listed if key not in on_the_way), peer.listed[0])
        if peer.heard.revision in (peer.revision_read, self.holdings.revision):
            return None
        peer.revision_read = peer.heard.revision
        return INDEX

    def _part(self, peer: _Peer) -> Inner | None:
        want, peer.want = peer.want, None
        if want is None:
            return None
        if not (self._is_mutual(peer) and self.holdings.may_send(want.item)):
            return Part(want.item[: len(INDEX) + 16], want.offset, 0, b"")
        if want.offset == 0 or want.item != peer.upload[0]:
            peer.upload = want.item, self.holdings.packed(want.item)
        packed = peer.upload[1]
        return Part(want.item, want.offset, len(packed), packed[want.offset : want.offset + PART_BYTES])

    def _take(self, peer: _Peer, part: Part) -> bool:
        download = peer.download
        if not (download and self._is_mutual(peer)) or (part.item, part.offset) != (download.item, len(download.data)):
            return False
        download.data += part.data
        download.asked = False
        if part.data and len(download.data) < part.size:
            return False
        peer.download = None
        if part.item == INDEX:
            peer.listed = self.holdings.take_index(bytes(download.data))
            return True
        peer.tried.add(part.item)
        saved = self.holdings.take_game(part.item, bytes(download.data))
        self._games += bool(saved)
        self._bytes += saved
        peer.received += bool(saved)
        return bool(saved)
