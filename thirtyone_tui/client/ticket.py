"""Who a session says it is."""

import hmac
import secrets

from msgspec import Struct, field

from thirtyone_protocol import clean_text
from thirtyone_protocol.requests import Secret
from thirtyone_protocol.room import Word
from thirtyone_protocol.text import MAX_NAME


class Ticket(Struct, omit_defaults=True):
    name: str
    token: Secret = field(default_factory=lambda: secrets.token_bytes(32))
    """The secret that reclaims the seat. It is made for one table and never shown to another."""
    watch: bool = False
    robot: Word | None = None
    welcomed: bool = False
    """The table has let this token in."""
    has_left: bool = False
    """The ticket's holder left for good, so may come back in another role or under another name."""
    proven: bool = False
    """The table has proved that it knows the password, which its pinned certificate vouches for from then on."""
    seed: Secret = field(default_factory=lambda: secrets.token_bytes(32))
    """The seed of the seat's key, which reclaims the seat at a later host. It is never sent over a network."""

    def __post_init__(self) -> None:
        self.name = clean_text(self.name, MAX_NAME)

    def token_for(self, table_key: bytes) -> bytes:
        """The token for another host of the same evening, which must learn nothing that takes the seat elsewhere."""
        return hmac.digest(self.seed, table_key, "sha256")

    def __repr__(self) -> str:
        return f"Ticket({self.name!r})"
