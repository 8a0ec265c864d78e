"""Who a session says it is."""

import secrets

from msgspec import Struct, field

from thirtyone_protocol import clean_text
from thirtyone_protocol.requests import Secret
from thirtyone_protocol.room import Word
from thirtyone_protocol.text import MAX_NAME


class Ticket(Struct, omit_defaults=True):
    name: str
    token: Secret = field(default_factory=lambda: secrets.token_bytes(32))
    """Reclaims the seat. It is made for one table and never shown to another."""
    watch: bool = False
    robot: Word | None = None
    welcomed: bool = False
    """The table has let this token in."""
    proven: bool = False
    """The table has proved that it knows the password, which its pinned certificate vouches for from then on."""

    def __post_init__(self) -> None:
        self.name = clean_text(self.name, MAX_NAME)

    def __repr__(self) -> str:
        return f"Ticket({self.name!r})"
