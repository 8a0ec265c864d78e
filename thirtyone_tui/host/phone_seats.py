"""What the phones' gateway may ask of a hosted table. Use it on the server's loop until the table has closed."""

from contextlib import suppress

from thirtyone_protocol import PersonId, Room, Rulebook
from thirtyone_protocol.takeover import Standby, Term
from thirtyone_tui.host.journal.entries import Member
from thirtyone_tui.host.server.server import Server
from thirtyone_tui.host.table.hosts import seat_keys
from thirtyone_tui.host.table.seating.admission import holder
from thirtyone_tui.host.table.state.changes import Changes
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.net.lineage.proofs import is_seat_proven, prove_host
from thirtyone_tui.net.link import Link


class PhoneSeats:
    def __init__(self, server: Server) -> None:
        self._server, self._table = server, server.table
        self._term, self._evening = server.table.term, server.table.evening

    @property
    def has_ended(self) -> bool:
        """Whether the evening is over for good, rather than suspended or moved."""
        return self._table.closed and not self._table.suspended

    def prove_host(self, challenge: bytes, address: str) -> tuple[tuple[Term, ...], bytes] | None:
        """The lineage and this host's signature. None until it has its keys, and once phones must look elsewhere."""
        credentials = self._term.credentials
        if credentials is None or self._table.suspended:
            return None
        return credentials.lineage, prove_host(credentials.signer, challenge, address)

    @property
    def laptops(self) -> list[str]:
        """The addresses of the laptops that have been at this evening, any of which may take it over."""
        return self._term.addresses

    @property
    def removed(self) -> list[bytes]:
        """The seat keys whose holders must not be followed."""
        return seat_keys.removed(self._evening)

    def person(self, token: bytes, standby: Standby | None) -> PersonId | None:
        """Whose place this token holds, or this proof reclaims."""
        member = holder(self._evening, token) or self._proven(token, standby)
        return member.id if member and not member.left else None

    def connect(self) -> Link | None:
        return self._server.connect()

    def note_phone(self, token: bytes) -> None:
        """Saves that this token is a phone's, so that any later host knows to keep the final bill for it."""

        def mark(state: TableState) -> Changes:
            if member := holder(state.evening, token):
                yield state.evening.amended(member.id, phone_key=member.key)

        if (member := holder(self._evening, token)) and not member.is_on_phone:
            with suppress(RuntimeError):  # the table has closed
                self._server.thread.loop.call_soon_threadsafe(self._server.change, mark)

    @property
    def on_phones(self) -> list[PersonId]:
        return [member.id for member in self._evening.members.values() if member.is_on_phone and not member.left]

    @property
    def room(self) -> Room:
        return self._table.room

    @property
    def rulebook(self) -> Rulebook:
        return self._table.rulebook

    def _proven(self, token: bytes, standby: Standby | None) -> Member | None:
        lineage = self._term.lineage
        if standby and lineage and is_seat_proven(standby, lineage[-1].table_key, token):
            return seat_keys.member_with(self._evening, standby.seat_key)
        return None
