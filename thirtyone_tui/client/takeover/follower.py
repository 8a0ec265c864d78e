"""Keeps a guest's copy up to date, and says when the host has been gone long enough to take over."""

import asyncio
from collections.abc import Sequence

from thirtyone_protocol import Reply
from thirtyone_protocol.replies import Copy
from thirtyone_protocol.requests import FetchCopy
from thirtyone_protocol.takeover import Term
from thirtyone_tui.client.seats import HeldSeats
from thirtyone_tui.client.session import Session
from thirtyone_tui.client.takeover.copy_file import SetRecordsAside, TableCopy
from thirtyone_tui.client.takeover.status import Move
from thirtyone_tui.net import limits


class Follower:
    def __init__(self, session: Session, held: HeldSeats, copy: TableCopy, set_records_aside: SetRecordsAside) -> None:
        """`session` is the laptop's first seat, which is the one that is sent the copy."""
        self._session, self._held, self._copy, self._set_records_aside = session, held, copy, set_records_aside
        self._status = session.state.takeover
        self.was_host = False
        self._lineage: Sequence[Term] | None = copy.head.lineage if copy.head else None
        self._move: Move | None = None
        """Until the player can be told, at the new table."""
        self._timer: asyncio.TimerHandle | None = None
        self._unsubscribe = session.subscribe(self._receive)
        session.wants_copy = True
        self.update_status()
        self._receive(None)

    def close(self) -> None:
        self._unsubscribe()
        self._withdraw_offer()
        self._status.seats_are_saved = True

    def update_status(self) -> None:
        head, spare = self._copy.head, self._held.spare
        self._status.needs_password = bool(head and head.password and not (spare and spare.password))
        self._status.seats_are_saved = self._held.is_saved

    def move_to(self, lineage: Sequence[Term]) -> None:
        """If that is another table's, sets aside whatever this laptop has seen that it does not have."""
        if self._lineage not in (None, lineage):
            state, lost = self._session.state, self._copy.set_aside(lineage, self._set_records_aside)
            number = self._status.move.number + 1 if self._status.move else 1
            was_handed_over = bool(state.goodbye and state.goodbye.new_host and not state.goodbye.new_host.table_key)
            if lost or not self._move:
                self._move = Move(number, lost, state.room, self.was_host, was_handed_over)
            self._session.download_records_again()
        self._lineage, self.was_host = lineage, False

    def _receive(self, reply: Reply | None) -> None:
        if isinstance(reply, Copy):
            if reply.head:
                self.move_to(reply.head.lineage)
            if self._copy.receive(reply):
                self._session.answer(FetchCopy())
            self.update_status()
        elif reply is None and self._session.status != "reconnecting":
            self._withdraw_offer()
            self._status.move, self._move = self._move or self._status.move, None
        elif reply is None and self._timer is None:
            due = self._session.last_contact + limits.TAKEOVER_SECONDS
            self._timer = asyncio.get_running_loop().call_at(due, self._offer)

    def _offer(self) -> None:
        self._status.offered = self._copy.can_take_over
        self._session.notify()

    def _withdraw_offer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._status.offered = None, False
