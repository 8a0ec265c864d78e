"""SPAKE2 bound to the table's certificate: both sides prove that they know the password, and neither sends it."""

import hashlib
import hmac
import unicodedata
from typing import Literal, TypeAlias

Side: TypeAlias = Literal["guest", "host"]


def password_secret(password: str, table_key: bytes) -> bytes:
    """A hash of the password for one table, so that the journal need not hold the password itself."""
    return hashlib.sha256(table_key + unicodedata.normalize("NFC", password).encode(errors="replace")).digest()


class PasswordExchange:
    """One side of a password check. Creating it and `finish` each take milliseconds, so run them in a thread."""

    def __init__(self, side: Side, secret: bytes, table_key: bytes) -> None:
        from spake2 import SPAKE2_A, SPAKE2_B

        self._side = side
        self._spake = (SPAKE2_A if side == "guest" else SPAKE2_B)(secret, idA=b"thirtyone", idB=table_key)
        self.opening: bytes = self._spake.start()
        self._shared: bytes | None = None

    def finish(self, their_opening: bytes) -> bytes | None:
        """Our proof that we know the password, or None if their opening message is invalid."""
        try:
            shared: bytes = self._spake.finish(their_opening)
        except Exception:  # spake2 raises half a dozen unrelated types for a bad point, AssertionError among them
            return None
        self._shared = shared
        return hmac.digest(shared, self._side.encode(), "sha256")

    def accepts(self, their_proof: bytes) -> bool:
        other = b"host" if self._side == "guest" else b"guest"
        return self._shared is not None and hmac.compare_digest(their_proof, hmac.digest(self._shared, other, "sha256"))
