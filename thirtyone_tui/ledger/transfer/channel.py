"""A stream of messages that only the holders of two keys can write or read, although a host may carry it.

The stream travels in sealed boxes that fit a table's messages. Each box says how much its sender has received, and no
more than a window is ever on its way, so that a move never waits behind a long transfer.
"""

import secrets
from collections.abc import Iterator
from typing import Annotated

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from msgspec import Meta, Struct

MOST_MESSAGE_BYTES = 8 * 1024 * 1024
REQUEST_BOX_BYTES = 3900
"""How many bytes of the stream go in a box that must fit one request to a table."""

_WINDOW_BYTES = 64 * 1024


class Greeting(Struct, frozen=True, tag="hello"):
    key: Annotated[bytes, Meta(min_length=32, max_length=32)]
    """The sender's public X25519 key."""
    nonce: Annotated[bytes, Meta(min_length=16, max_length=16)]


class SealedBox(Struct, frozen=True, tag="box"):
    sealed: bytes


class ChannelEnd:
    """This laptop's end, for one connection to a table."""

    def __init__(self, private_key: bytes, address: bytes) -> None:
        """`address` is how the table knows this end. It goes into the keys, so that nobody can pass another laptop's
        words off as their own."""
        self.private_key = X25519PrivateKey.from_private_bytes(private_key)
        self.greeting = Greeting(self.private_key.public_key().public_bytes_raw(), secrets.token_bytes(16))
        self.address = address


class SealedChannel:
    def __init__(self, ours: ChannelEnd, their_address: bytes, theirs: Greeting) -> None:
        """Derives the keys, or raises `ValueError`.

        Boxes are numbered, so never make two channels from the same greetings.
        """
        secret = ours.private_key.exchange(X25519PublicKey.from_public_bytes(theirs.key))
        us, them = _side(ours.address, ours.greeting), _side(their_address, theirs)
        self._outward, self._inward = _cipher(secret, us + them), _cipher(secret, them + us)
        self._unsent, self._unread = bytearray(), bytearray()
        self._boxes_sealed = self._boxes_opened = 0
        self._sent = self._sent_and_confirmed = self._received = self._received_and_confirmed = 0

    @property
    def backlog(self) -> int:
        """How many bytes are waiting for a box."""
        return len(self._unsent)

    def send(self, message: bytes) -> None:
        self._unsent += len(message).to_bytes(4, "big") + message

    def next_box(self, most_bytes: int) -> SealedBox | None:
        data = self._unsent[: min(most_bytes, _WINDOW_BYTES - (self._sent - self._sent_and_confirmed))]
        if not data and self._received - self._received_and_confirmed < _WINDOW_BYTES // 4:
            return None
        del self._unsent[: len(data)]
        self._sent, self._received_and_confirmed = self._sent + len(data), self._received
        self._boxes_sealed += 1
        return SealedBox(
            self._outward.encrypt(_nonce(self._boxes_sealed), self._received.to_bytes(8, "big") + data, None)
        )

    def open(self, box: SealedBox) -> Iterator[bytes]:
        """The messages that this box completes. One that the other end did not seal as its next is dropped."""
        try:
            plain = self._inward.decrypt(_nonce(self._boxes_opened + 1), box.sealed, None)
        except InvalidTag:
            return
        if len(self._unread) > MOST_MESSAGE_BYTES:  # the stream stays stuck here
            return
        self._boxes_opened += 1
        self._sent_and_confirmed = min(max(int.from_bytes(plain[:8], "big"), self._sent_and_confirmed), self._sent)
        self._received += len(plain[8:])
        self._unread += plain[8:]
        while len(self._unread) >= (end := 4 + int.from_bytes(self._unread[:4], "big")):
            message = bytes(self._unread[4:end])
            del self._unread[:end]
            yield message


def address_of(person: int) -> bytes:
    """The address of an end that a table knows as this person."""
    return person.to_bytes(8, "big")


def public_key(private_key: bytes) -> str:
    """The public key in hex, as the ledger and the consents name a laptop."""
    return X25519PrivateKey.from_private_bytes(private_key).public_key().public_bytes_raw().hex()


def _side(address: bytes, greeting: Greeting) -> bytes:
    return greeting.key + greeting.nonce + bytes([len(address)]) + address


def _cipher(secret: bytes, sides: bytes) -> ChaCha20Poly1305:
    return ChaCha20Poly1305(HKDF(SHA256(), 32, None, b"thirtyone ledger" + sides).derive(secret))


def _nonce(box_number: int) -> bytes:
    return box_number.to_bytes(12, "big")
