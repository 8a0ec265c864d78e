"""Reconnects to a table on the network: at its last address, at one that mDNS gives, or at its next host."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing

from msgspec.structs import replace

from thirtyone_protocol import Goodbye
from thirtyone_protocol.takeover import CopyHead, NewHost, Standby
from thirtyone_tui.client.copy.table_copy import TableCopy
from thirtyone_tui.client.goodbyes import goodbye
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.i18n.phrases import connection as phrases
from thirtyone_tui.net.addresses import DEFAULT_PORT, Endpoint, adapters, is_address, is_near
from thirtyone_tui.net.discovery.browse import TableBrowser
from thirtyone_tui.net.discovery.listing import Listing
from thirtyone_tui.net.lineage.enquiry import enquire
from thirtyone_tui.net.lineage.precedence import may_follow
from thirtyone_tui.net.lineage.proofs import Signer, evening_id, prove_seat
from thirtyone_tui.net.link import Link
from thirtyone_tui.net.sockets import DialledTable, keep_dialling

_MOST_WRONG_KEYS = 20
_MOST_LISTINGS = 6
_OWN_HOST_FIRST_SECONDS = 1.0
_NEW_TABLE = goodbye("new_table", phrases.NEW_TABLE())


class NetworkRoute:
    """The route that a laptop's seats share.

    It is pinned to one certificate, and moves only to a proven successor's.
    """

    def __init__(
        self,
        key: bytes,
        endpoint: Endpoint | None,
        interface: str | None,
        *,
        first: Link | None = None,
        moved: Callable[[Endpoint], None] = lambda endpoint: None,
        seats_key: bytes | None = None,
        copy: TableCopy | None = None,
        hears_host: Callable[[], bool] = lambda: False,
    ) -> None:
        """`seats_key` is the key of the table for which the tickets were made, if that is an earlier host."""
        self.key, self.endpoint = key, endpoint
        self._interface, self._first, self._moved = interface, first, moved
        self._seats_key, self._copy, self._hears_host = seats_key or key, copy, hears_host
        self._listings: list[Listing] = []
        self._guests: list[Endpoint] = []
        self.is_handed_over = False
        """The host has said that the table has moved, so there is no reason to wait for it."""

    @property
    def _head(self) -> CopyHead | None:
        return self._copy.head if self._copy else None

    async def connect(self) -> Link | Goodbye:
        if self._first:
            link, self._first = self._first, None
            return link
        tasks = [asyncio.create_task(self._browse())]
        try:
            return await self._redial(tasks)
        finally:
            for task in tasks:
                task.cancel()

    async def identify(self, ticket: Ticket, *, wants_copy: bool) -> tuple[bytes, Standby | None]:
        key = self.key
        token = ticket.token if key == self._seats_key else ticket.token_for(key)
        standby = prove_seat(await asyncio.to_thread(Signer, ticket.seed), key, token)  # the first loads a library
        return token, replace(standby, keeps_copy=wants_copy)

    def redirect(self, new_host: NewHost) -> None:
        self.key, self.is_handed_over = new_host.table_key or self.key, True

    async def _redial(self, tasks: list[asyncio.Task[None]]) -> Link | Goodbye:
        loop, wrong_keys = asyncio.get_running_loop(), 0
        follow_from = loop.time() + (0 if self.is_handed_over else _OWN_HOST_FIRST_SECONDS)
        asked: set[bytes] = set()
        async with aclosing(keep_dialling(self._endpoints)) as answers:
            while (answer := await anext(answers)).key != self.key:
                if self._head and answer.key not in asked and loop.time() >= follow_from:
                    tasks[:] = [task for task in tasks if not task.done()]
                    tasks.append(asyncio.create_task(self._consider(answer, asked)))
                else:
                    answer.link.abort()
                wrong_keys += answer.endpoint == self.endpoint
                if wrong_keys >= _MOST_WRONG_KEYS:
                    return _NEW_TABLE
        self.is_handed_over = False
        if answer.endpoint != self.endpoint:
            self.endpoint = answer.endpoint
            self._moved(answer.endpoint)
        return answer.link

    async def _consider(self, answer: DialledTable, asked: set[bytes]) -> None:
        """Pins the route to that table, if it proves that it has taken this one over."""
        asked.add(answer.key)
        status, head = await enquire(answer.link), self._head
        if status is None or head is None or status.leaving or self._hears_host():
            asked.discard(answer.key)
        elif may_follow(head, status.lineage, answer.key):
            asked.discard(answer.key)  # it may yet close, and another take over
            self.key = answer.key

    def _endpoints(self) -> list[Endpoint]:
        evening = evening_id(self._head.lineage) if self._head else None
        ours = [each for each in self._listings if each.key == self.key or each.evening == evening]
        ours.sort(key=lambda listing: listing.key != self.key)
        announced = [endpoint for listing in ours[:_MOST_LISTINGS] for endpoint in listing.endpoints]
        return [*([self.endpoint] if self.endpoint else []), *announced, *self._guests]

    async def _browse(self) -> None:
        if head := self._head:
            ours = await asyncio.to_thread(adapters, self._interface)
            near = (address for address in head.addresses if is_address(address) and is_near(address, ours))
            self._guests = [Endpoint(address, DEFAULT_PORT) for address in near]
        async with TableBrowser(self._interface) as browser:
            while True:
                self._listings = await browser.listen()
