"""This laptop's time as the host: what it sends to guests and tells other tables, and how it ends. No I/O."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from thirtyone_protocol import Hello
from thirtyone_protocol.replies import NewHead, TableStatus
from thirtyone_protocol.takeover import CopyHead, NewHost, Progress, Removal, Standby, Term
from thirtyone_tui.host.table.hosts import handover, seat_keys
from thirtyone_tui.host.table.seating.admission import holder
from thirtyone_tui.host.table.state.changes import Changes, Send
from thirtyone_tui.host.table.state.effects import Peer
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.i18n.phrases import takeover as say
from thirtyone_tui.net.lineage.precedence import gives_way
from thirtyone_tui.net.lineage.proofs import Signer, evening_id, is_lineage_valid, vouch

_MOST_ADDRESSES = 24
_SLEEP_SECONDS = 10.0
"""A longer gap between two readings of the clock means that the laptop slept."""


class Credentials(Struct):
    lineage: tuple[Term, ...]
    signer: Signer
    removed_earlier: tuple[Removal, ...] = ()
    """The people whom earlier hosts of this evening removed."""
    _vouchers: dict[bytes, bytes] = {}

    def voucher(self, seat_key: bytes) -> bytes:
        if seat_key not in self._vouchers:
            self._vouchers[seat_key] = vouch(self.signer, seat_key)
        return self._vouchers[seat_key]


class _CopyKeeper(Struct):
    """A guest's laptop that keeps a copy of the evening."""

    seat_key: bytes
    head: CopyHead | None = None
    """The latest head that this laptop was sent."""
    has_whole_copy: bool = False


class HostTerm:
    """This laptop's term as the host.

    It is idle without `credentials`, so a table on no network cannot be taken over.
    """

    def __init__(self, state: TableState) -> None:
        self._state, self._evening, self.log = state, state.evening, state.evening.guest_log
        self.credentials: Credentials | None = None
        self._keepers: dict[Peer, _CopyKeeper] = {}
        self.addresses: list[str] = []
        """The addresses of the laptops that have been at this evening, the latest last."""
        self.leaving = False
        self._password = self._phones = False
        self._waiting_at = None if self._evening.is_new else self.log.progress.hands
        self._clock_read: float | None = None
        self._prepared_for: tuple[int, int] | None = None
        """The size of the log and the number of peers, when the heads were last brought up to date."""

    @property
    def lineage(self) -> tuple[Term, ...]:
        return self.credentials.lineage if self.credentials else ()

    @property
    def progress(self) -> Progress:
        return self.log.progress

    @property
    def owner_name(self) -> str | None:
        return self._evening.owner.name if self._evening.owner else None

    @property
    def has_moved(self) -> bool:
        return self._state.closed is not None and self._state.closed.last_words is not None

    # Guests

    def describe(self, own_seats: Iterable[tuple[bytes, bytes]], *, password: bool, phones: bool) -> Changes:
        """Notes what guests are told of this host, and ties the seats of this laptop's own players to their keys.

        `own_seats` has the token and seat key of each of those players, who need prove nothing.
        """
        self._password, self._phones, self._prepared_for = password, phones, None
        for token, seat_key in own_seats:
            yield from seat_keys.reclaim(self._evening, token, seat_key)
            yield from seat_keys.tie(self._evening, token, seat_key)
            if member := holder(self._evening, token):
                yield replace(self._state.attendance(member.id), at_host=True)

    def note_address(self, address: str) -> None:
        if address not in self.addresses:
            self.addresses = [*self.addresses, address][-_MOST_ADDRESSES:]

    def knows(self, standby: Standby) -> bool:
        member = seat_keys.member_with(self._evening, standby.seat_key)
        return member is not None and not member.left

    def before_admission(self, hello: Hello) -> Changes:
        """Gives a hello's token the seat that its key holds. The server has checked the proof."""
        if hello.standby and self.credentials:
            yield from seat_keys.reclaim(self._evening, hello.token, hello.standby.seat_key)

    def after_admission(self, peer: Peer, hello: Hello) -> Changes:
        self._prepared_for, standby = None, hello.standby
        if standby and self.credentials and peer in self._state.people:
            self.stop_waiting()
            yield from seat_keys.tie(self._evening, hello.token, standby.seat_key)
            if standby.keeps_copy and seat_keys.is_tied(self._evening, hello.token, standby.seat_key):
                self._keepers[peer] = _CopyKeeper(standby.seat_key)

    def takes_copy(self, peer: Peer) -> bool:
        """Whether this connection has been sent a head, and so may exchange entries."""
        return peer in self._state.people and peer in self._keepers and self._keepers[peer].head is not None

    def vouched_seat(self, peer: Peer) -> bytes | None:
        """The key of this connection's seat, unless its person has only watched."""
        keeper = self._keepers.get(peer)
        return keeper.seat_key if keeper and keeper.head and keeper.head.voucher else None

    def note_copy(self, peer: Peer, *, is_whole: bool) -> None:
        if self._keepers[peer].has_whole_copy != is_whole:
            self._keepers[peer].has_whole_copy, self._prepared_for = is_whole, None

    @property
    def removed_seats(self) -> list[bytes]:
        return seat_keys.removed(self._evening)

    def follow_up(self) -> Changes:
        """Updates the guests' heads after every step.

        A move within a hand adds nothing to the log, and costs little.
        """
        state = self._state
        if self.credentials and self._prepared_for != (self.log.size, len(state.people)):
            self._prepared_for, removed = (self.log.size, len(state.people)), self._removed()
            self._keepers = {peer: keeper for peer, keeper in self._keepers.items() if peer in state.people}
            for peer, keeper in self._keepers.items():
                if (head := self._head_for(peer, keeper.seat_key, removed)) and head != keeper.head:
                    keeper.head = head
                    yield Send(peer, NewHead(head))
            able = (peer for peer, keeper in self._keepers.items() if keeper.has_whole_copy and self.vouched_seat(peer))
            people = (state.people[peer] for peer in able)
            yield from handover.note_laptops(state, tuple(p for p in people if not self._evening.members[p].robot))
        yield from handover.move_when_due(state)

    def own_head(self, seat_key: bytes) -> CopyHead:
        """The head for this laptop's own copy, once the table has moved."""
        return self._head(seat_key, self._removed())

    # Other tables

    def note_clock(self, seconds: float) -> None:
        """Notices that the laptop has slept.

        Call it often, with a clock that runs on in sleep and that nobody can set.
        """
        if self._clock_read is not None and seconds - self._clock_read > _SLEEP_SECONDS:
            self._waiting_at = self.log.progress.hands
        self._clock_read = seconds

    def stop_waiting(self) -> None:
        self._waiting_at = None

    @property
    def has_had_guests(self) -> bool:
        """Whether anybody but the owner could follow this evening to another host."""
        return bool(self.lineage) and len(self._evening.seat_keys) > (self._evening.owner is not None)

    @property
    def may_have_rival(self) -> bool:
        """Whether it is worth looking for another table of this evening."""
        status = self.status()
        return len(self.lineage) > 1 or (self.has_had_guests and (status.waiting or bool(status.away)))

    def status(self) -> TableStatus:
        seated = [member.id for member in self._evening.players if not member.is_tables_robot]
        return TableStatus(
            self.lineage,
            self.log.progress.hands,
            here=tuple(person for person in seated if self._state.is_here(person)),
            away=tuple(person for person in seated if not self._state.is_here(person)),
            removed=self._removed(),
            waiting=self._waiting_at == self.log.progress.hands,
            leaving=self.leaving,
        )

    def loses_to(self, other: TableStatus, table_key: bytes) -> bool:
        """Whether this table must close for another.

        `table_key` is that of the connection on which the other answered.
        """
        if other.leaving or self._state.closed or table_key == self.lineage[-1].table_key:
            return False
        return is_lineage_valid(other.lineage, evening_id(self.lineage), table_key) and gives_way(self.status(), other)

    def give_way(self, other: TableStatus) -> Changes:
        yield handover.moved(say.GAVE_WAY(), NewHost(table_key=other.lineage[-1].table_key))

    def _removed(self) -> tuple[Removal, ...]:
        assert self.credentials is not None
        earlier = {removal.seat_key: removal for removal in self.credentials.removed_earlier}
        return tuple(earlier.get(key, Removal(key, len(self.lineage) - 1)) for key in seat_keys.removed(self._evening))

    def _head_for(self, peer: Peer, seat_key: bytes, removed: tuple[Removal, ...]) -> CopyHead | None:
        member = self._evening.members[self._state.people[peer]]
        if member.claim and member.claim.locked_out:
            return None
        return self._head(seat_key if member.role == "player" or self._evening.has_played(member.id) else None, removed)

    def _head(self, seat_key: bytes | None, removed: tuple[Removal, ...]) -> CopyHead:
        assert self.credentials is not None
        voucher = self.credentials.voucher(seat_key) if seat_key else None
        return CopyHead(
            self.lineage,
            self._evening.books.evening,
            voucher,
            removed,
            self._password,
            self._phones,
            tuple(self.addresses),
        )
