"""SPAKE2 bound to the table's certificate: both sides prove that they know the password, and neither sends it."""

import hashlib
import hmac
import unicodedata
from typing import Literal, TypeAlias

Side: TypeAlias = Literal["guest", "host"]


def password_secret(password: str, table_key: bytes) -> bytes:
    """What stands for the password at one table, so that the journal need not hold the password itself."""
    return hashlib.sha256(table_key + unicodedata.normalize("NFC", password).encode(errors="replace")).digest()


class Exchange:
    """One side of one attempt. Making it and `finish` each take some milliseconds, so run them off the loop."""

    def __init__(self, side: Side, secret: bytes, table_key: bytes) -> None:
        from spake2 import SPAKE2_A, SPAKE2_B

        self._side = side
        self._spake = (SPAKE2_A if side == "guest" else SPAKE2_B)(secret, idA=b"thirtyone", idB=table_key)
        self.opening: bytes = self._spake.start()
        self._shared: bytes | None = None

    def finish(self, their_opening: bytes) -> bytes | None:
        """Our proof; None when their opening is nonsense."""
        try:
            shared: bytes = self._spake.finish(their_opening)
        except Exception:  # spake2 raises half a dozen unrelated types for a bad point, AssertionError among them
            return None
        self._shared = shared
        return hmac.digest(shared, self._side.encode(), "sha256")

    def accepts(self, their_proof: bytes) -> bool:
        other = b"host" if self._side == "guest" else b"guest"
        return self._shared is not None and hmac.compare_digest(their_proof, hmac.digest(self._shared, other, "sha256"))
