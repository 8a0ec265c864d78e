"""The table as the gateway knows it. The host's code provides this, since no front end may import that."""

from typing import Protocol

from thirtyone_protocol import PersonId, Room, Rulebook
from thirtyone_protocol.takeover import Standby, Term
from thirtyone_tui.net.link import Link


class Seats(Protocol):
    """What the gateway may ask of a table. `host/phone_seats.py` describes each member."""

    @property
    def has_ended(self) -> bool: ...

    @property
    def laptops(self) -> list[str]: ...

    @property
    def removed(self) -> list[bytes]: ...

    @property
    def on_phones(self) -> list[PersonId]: ...

    @property
    def room(self) -> Room: ...

    @property
    def rulebook(self) -> Rulebook: ...

    def prove_host(self, challenge: bytes, address: str) -> tuple[tuple[Term, ...], bytes] | None: ...

    def person(self, token: bytes, standby: Standby | None) -> PersonId | None: ...

    def connect(self) -> Link | None: ...

    def note_phone(self, token: bytes) -> None: ...
