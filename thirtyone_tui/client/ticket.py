"""Who a session says it is."""

import secrets

from msgspec import Struct, field


class Ticket(Struct, omit_defaults=True):
    name: str
    token: bytes = field(default_factory=lambda: secrets.token_bytes(32))
    """Reclaims the seat. It is made for one table and never shown to another."""
    watch: bool = False
    robot: str | None = None
    welcomed: bool = False
    """The table has let this token in, after proving that it knows the password if we had one."""

    def __repr__(self) -> str:
        return f"Ticket({self.name!r})"
