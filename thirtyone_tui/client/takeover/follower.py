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
from thirtyone_tui.client.takeover.status import SetAside
from thirtyone_tui.net import limits


class Follower:
    def __init__(self, session: Session, held: HeldSeats, copy: TableCopy, set_records_aside: SetRecordsAside) -> None:
        """`session` is the laptop's first seat, which is the one that is sent the copy."""
        self._session, self._held, self._copy, self._set_records_aside = session, held, copy, set_records_aside
        self._status = session.state.takeover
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
        """Sets aside whatever this laptop has seen that the table with this lineage does not have."""
        if lost := self._copy.set_aside(lineage, self._set_records_aside):
            number = self._status.set_aside.number + 1 if self._status.set_aside else 1
            self._status.set_aside = SetAside(number, lost.hands, lost.games, self._session.state.room)
            self._session.download_records_again()

    def _receive(self, reply: Reply | None) -> None:
        if isinstance(reply, Copy):
            if reply.head:
                self.move_to(reply.head.lineage)
            if self._copy.receive(reply):
                self._session.answer(FetchCopy())
            self.update_status()
        elif reply is None and self._session.status != "reconnecting":
            self._withdraw_offer()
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
