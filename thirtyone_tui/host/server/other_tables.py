"""Looks for another table of the same evening, and closes this one if that one is to go on."""

import asyncio
from collections.abc import Iterable

from thirtyone_protocol.replies import TableStatus
from thirtyone_tui.host.server.announce import Announcer
from thirtyone_tui.host.server.server import Server
from thirtyone_tui.net.addresses import DEFAULT_PORT, Endpoint, adapters, is_address, is_near
from thirtyone_tui.net.clock import seconds_since_boot
from thirtyone_tui.net.discovery.browse import TableBrowser
from thirtyone_tui.net.lineage.enquiry import enquire
from thirtyone_tui.net.lineage.proofs import evening_id
from thirtyone_tui.net.sockets import race

_POLL_SECONDS = 1.0
_MOST_LISTINGS = 6


class OtherTables:
    def __init__(self, server: Server, announcer: Announcer, interface: str | None) -> None:
        self._server, self._term, self._announcer, self._interface = server, server.table.term, announcer, interface
        self._calls: dict[tuple[Endpoint, ...], asyncio.Task[None]] = {}
        self._deciding = asyncio.Lock()

    async def run(self) -> None:
        """Keeps looking for other tables until this one closes."""
        browsing: asyncio.Task[None] | None = None
        try:
            while True:
                self._term.note_clock(seconds_since_boot())
                if self._term.may_have_rival:
                    browsing = browsing or self._server.spawn(self._browse())
                elif browsing:
                    browsing.cancel()
                    browsing = None
                if await self._server.closes_within(_POLL_SECONDS):
                    return
        finally:
            for task in filter(None, (browsing, *self._calls.values())):
                task.cancel()

    async def _browse(self) -> None:
        lineage = self._term.lineage
        ours = await asyncio.to_thread(adapters, self._interface)
        async with TableBrowser(self._interface) as browser:
            while True:
                listings = [each for each in await browser.listen() if each.evening == evening_id(lineage)]
                others = [each for each in listings if each.key != lineage[-1].table_key]
                for listing in others[:_MOST_LISTINGS]:
                    self._call(listing.endpoints)
                for address in {*self._term.addresses} - {*self._server.guest_addresses, *self._announcer.addresses}:
                    if is_address(address) and is_near(address, ours):
                        self._call([Endpoint(address, DEFAULT_PORT)])

    def _call(self, endpoints: Iterable[Endpoint]) -> None:
        """Calls another table in a task of its own, since one that was killed stays announced and never answers."""
        place = tuple(endpoints)
        if place not in self._calls:
            self._calls[place] = self._server.spawn(self._compare(place))
            self._calls[place].add_done_callback(lambda _: self._calls.pop(place))

    async def _compare(self, endpoints: tuple[Endpoint, ...]) -> None:
        if await self._winner_at(endpoints):
            async with self._deciding:
                self._term.leaving = True  # first, so that of two tables that both mean to close at least one sees it
                try:
                    if winner := await self._winner_at(endpoints):
                        self._server.change(lambda _state: self._term.give_way(winner))
                finally:
                    self._term.leaving = False
        await asyncio.sleep(_POLL_SECONDS / 2)

    async def _winner_at(self, endpoints: tuple[Endpoint, ...]) -> TableStatus | None:
        answer = await race(endpoints)
        status = await enquire(answer.link) if answer else None
        self._term.note_clock(seconds_since_boot())
        return status if answer and status and self._term.loses_to(status, answer.key) else None
