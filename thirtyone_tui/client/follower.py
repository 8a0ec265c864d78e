"""Keeps a guest's ledger and copy up to date, and says when the host has been gone long enough to take over."""

import asyncio
from collections.abc import Callable, Sequence

from thirtyone_protocol import Reply, Welcome
from thirtyone_protocol.replies import NewHead
from thirtyone_protocol.requests import Transfer
from thirtyone_protocol.takeover import CopyHead, Term
from thirtyone_tui.client.copy.host_terms import HostTerms
from thirtyone_tui.client.copy.table_copy import TableCopy
from thirtyone_tui.client.seats import HeldSeats
from thirtyone_tui.client.session import Session
from thirtyone_tui.client.state import HostChange
from thirtyone_tui.ledger.entries import Item
from thirtyone_tui.ledger.games_folder import export_finished
from thirtyone_tui.ledger.store import open_ledger
from thirtyone_tui.ledger.transfer.consents import laptop_private_key
from thirtyone_tui.net import limits

_BYTES_PER_SECOND = limits.RELAY_BYTES_PER_SECOND / 3  # sharing with other laptops has the same allowance


class Follower:
    def __init__(self, session: Session, held: HeldSeats, copy: TableCopy, table_key: Callable[[], bytes]) -> None:
        """`session` is the laptop's first seat. `table_key` gives that of the table to which it is connected."""
        self._session, self._held, self._copy, self._table_key = session, held, copy, table_key
        self._status = session.state.takeover
        self.was_host = False
        self._lineage: Sequence[Term] | None = copy.head.lineage if copy.head else None
        self._terms: HostTerms | None = None
        self._sending: asyncio.TimerHandle | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._unsubscribe = session.subscribe(self._receive)
        session.wants_copy, session.on_transfer = True, self._take
        self.update_status()
        self._receive(None)

    @property
    def has_whole_evening(self) -> bool:
        """Whether the copy is no longer needed."""
        return self._terms is not None and self._terms.has_whole_evening

    def close(self) -> None:
        self._unsubscribe()
        self._withdraw_offer()
        self._session.on_transfer = lambda data: None
        if self._sending:
            self._sending.cancel()
        self._copy.store.retry()
        open_ledger().retry()
        self._status.seats_are_saved = True

    def update_status(self) -> None:
        head, spare = self._copy.head, self._held.spare
        self._status.needs_password = bool(head and head.password and not (spare and spare.password))
        self._status.seats_are_saved = self._held.is_saved

    def _receive(self, reply: Reply | None) -> None:
        if isinstance(reply, Welcome):
            self._terms = None
        elif isinstance(reply, NewHead):
            self._take_head(reply.head)
        elif reply is None and self._session.status != "reconnecting":
            self._withdraw_offer()
        elif reply is None and self._timer is None:
            due = self._session.last_contact + limits.TAKEOVER_SECONDS
            self._timer = asyncio.get_running_loop().call_at(due, self._offer)

    def _take_head(self, head: CopyHead) -> None:
        terms = self._terms or HostTerms(head, self._copy, open_ledger(), laptop_private_key(), self._note_kept)
        if not terms.set_head(head, self._table_key()):
            return
        if self._lineage not in (None, head.lineage):
            number = self._status.move.number + 1 if self._status.move else 1
            self._status.move = HostChange(number, self.was_host)
        self._terms, self._lineage, self.was_host = terms, head.lineage, False
        self.update_status()
        self._send()

    def _take(self, packet: bytes) -> None:
        if self._terms:
            self._terms.receive(packet)
            if not self._held.is_saved:  # the disk may have room again
                self._held.save()
                self.update_status()
            self._send()

    def _note_kept(self, items: list[Item]) -> None:
        export_finished(items)
        self._session.note_ledger_changed()

    def _send(self, *, was_due: bool = False) -> None:
        """Sends one packet now, and the rest at the pace that the host allows."""
        if was_due or self._sending is None:
            self._sending = None
            if self._terms and (packet := self._terms.exchange.next_packet()) and self._session.send(Transfer(packet)):
                pause = max(len(packet), limits.LEAST_RELAY_BYTES) / _BYTES_PER_SECOND
                self._sending = asyncio.get_running_loop().call_later(pause, lambda: self._send(was_due=True))

    def _offer(self) -> None:
        self._status.copy_is_damaged = self._copy.can_take_over and self._copy.lines() is None
        self._status.offered = self._copy.can_take_over and not self._status.copy_is_damaged
        self._session.notify()

    def _withdraw_offer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._status.offered, self._status.copy_is_damaged = None, False, False
