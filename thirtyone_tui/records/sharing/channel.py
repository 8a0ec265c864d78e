"""Messages that only the holders of two lasting keys can write or read, though the host carries them."""

import secrets

import msgspec
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from thirtyone_protocol import PersonId
from thirtyone_tui.records.sharing.messages import NONCE_BYTES, Greeting, Inner, Sealed

_BOX_NONCE_BYTES = 12


class Identity:
    """This laptop on one connection to a table."""

    def __init__(self, private_key: bytes, person: PersonId) -> None:
        self.person = person
        self.private_key = X25519PrivateKey.from_private_bytes(private_key)
        self.greeting = Greeting(self.private_key.public_key().public_bytes_raw(), secrets.token_bytes(NONCE_BYTES))


class Channel:
    def __init__(self, ours: Identity, person: PersonId, theirs: Greeting) -> None:
        """Raises `ValueError` for a key that is none.

        The persons and the nonces go into the keys, so nobody can pass another laptop's words off as their own.
        """
        secret = ours.private_key.exchange(X25519PublicKey.from_public_bytes(theirs.key))
        us, them = _side(ours.person, ours.greeting), _side(person, theirs)
        self._outward, self._inward = _cipher(secret, us + them), _cipher(secret, them + us)

    def seal(self, message: Inner) -> Sealed:
        nonce = secrets.token_bytes(_BOX_NONCE_BYTES)
        return Sealed(nonce + self._outward.encrypt(nonce, msgspec.msgpack.encode(message), None))

    def open(self, sealed: Sealed) -> Inner | None:
        """None for what the other laptop did not write on this connection, or a later release's message."""
        try:
            plain = self._inward.decrypt(sealed.box[:_BOX_NONCE_BYTES], sealed.box[_BOX_NONCE_BYTES:], None)
            message: Inner = msgspec.msgpack.decode(plain, type=Inner)
        except (InvalidTag, ValueError, RecursionError, msgspec.DecodeError):
            return None
        return message


def _side(person: PersonId, greeting: Greeting) -> bytes:
    return person.to_bytes(8, "big") + greeting.key + greeting.nonce


def _cipher(secret: bytes, sides: bytes) -> ChaCha20Poly1305:
    return ChaCha20Poly1305(HKDF(SHA256(), 32, None, b"thirtyone league" + sides).derive(secret))
