"""Works out which parts of the log each guest's laptop is to be sent. No I/O."""

from collections.abc import Callable, Container

from msgspec import Struct
from msgspec.structs import replace

from thirtyone_protocol import Reply, Update
from thirtyone_protocol.replies import Copy
from thirtyone_protocol.takeover import CopyHead, Standby
from thirtyone_tui.host.table.state.effects import Peer
from thirtyone_tui.host.takeover.log import GuestLog


class _Receiver(Struct):
    seat_key: bytes
    sent: int
    head: CopyHead | None = None
    must_ask: bool = False
    """It was sent a part that did not reach the end. Sending more unasked could overflow its connection."""


class Copies:
    def __init__(self, log: GuestLog) -> None:
        self._log = log
        self._receivers: dict[Peer, _Receiver] = {}
        self._parts: dict[Peer, Copy] = {}

    def add(self, peer: Peer, standby: Standby) -> None:
        have, data = standby.have or 0, self._log.data
        is_ours = have <= data.size and data.checksum(have) == standby.checksum
        self._receivers[peer] = _Receiver(standby.seat_key, have if is_ours else 0)

    def note_request(self, peer: Peer) -> None:
        if receiver := self._receivers.get(peer):
            receiver.must_ask = False

    def can_take_over(self, peer: Peer) -> bool:
        receiver = self._receivers.get(peer)
        return bool(receiver and receiver.sent == self._log.data.size and receiver.head and receiver.head.voucher)

    def prepare(self, connected: Container[Peer], head_for: Callable[[Peer, bytes], CopyHead | None]) -> None:
        """A peer for whom there is no head is sent nothing yet."""
        self._receivers = {peer: receiver for peer, receiver in self._receivers.items() if peer in connected}
        data = self._log.data
        shared: dict[int, Copy] = {}  # by offset, so that the server encodes each part once
        for peer, receiver in self._receivers.items():
            head = head_for(peer, receiver.seat_key)
            if head is None or receiver.must_ask or (receiver.sent, receiver.head) == (data.size, head):
                continue
            if (offset := receiver.sent) not in shared:
                shared[offset] = Copy(offset, data.size, data.part_from(offset), self._log.progress)
            self._parts[peer] = shared[offset] if head == receiver.head else replace(shared[offset], head=head)
            receiver.sent, receiver.head = offset + len(shared[offset].data), head
            receiver.must_ask = receiver.sent < data.size

    def merged_into(self, replies: list[tuple[Peer, Reply]]) -> list[tuple[Peer, Reply]]:
        """Each part goes after its peer's welcome and before its update, so that nothing is seen before it is kept."""
        if not self._parts:
            return replies
        parts, self._parts = self._parts, {}
        merged: list[tuple[Peer, Reply]] = []
        for peer, reply in replies:
            if isinstance(reply, Update) and peer in parts:
                merged.append((peer, parts.pop(peer)))
            merged.append((peer, reply))
        return [*merged, *parts.items()]
