"""Tells the network about the table, and the table about the network."""

import asyncio
import time

from thirtyone_protocol import Phrase
from thirtyone_tui.host.server.server import Server
from thirtyone_tui.i18n.phrases.server import OFFLINE, UNANNOUNCED
from thirtyone_tui.net.addresses import LOOPBACK, Endpoint, adapters
from thirtyone_tui.net.discovery.browse import NearbyGuests, load_mdns
from thirtyone_tui.net.discovery.listing import TABLES, describe_table

_POLL_SECONDS = 1.0


class Announcer:
    def __init__(self, server: Server, interface: str | None, port: int) -> None:
        self.addresses = [adapter.address for adapter in adapters(interface)]
        """This laptop's addresses, likeliest first.

        The list is changed in place, because the phones' gateway holds it.
        """
        self.port = port
        self._server, self._interface = server, interface
        self._preferred: str | None = None
        self._told: tuple[tuple[str, ...], tuple[str, ...], Phrase | None] = (), (), None

    def tell_table(self, nearby: tuple[str, ...] = (), trouble: Phrase | None = None) -> None:
        typed = tuple(str(Endpoint(address, self.port)) for address in self.addresses or [LOOPBACK])
        trouble = trouble if self.addresses else OFFLINE()
        if self._told != (typed, nearby, trouble):
            self._told = typed, nearby, trouble
            self._server.describe(typed, nearby, trouble)

    def prefer_next_address(self) -> None:
        if len(self.addresses) > 1:
            self._preferred = self.addresses[1]
            self._set_addresses(self.addresses)
            self.tell_table(*self._told[1:])

    async def run(self, key: bytes, evening: bytes, *, password: bool) -> None:
        """Keeps the table announced until it closes."""
        await load_mdns()
        from thirtyone_tui.net.discovery.mdns import Mdns

        mdns, table = Mdns(), self._server.table
        guests = NearbyGuests(mdns, time.monotonic())
        try:
            while True:
                connected = await asyncio.to_thread(adapters, self._interface)
                self._set_addresses([adapter.address for adapter in connected])
                await mdns.follow(connected)
                record = describe_table(key, table.room, table.rulebook, table.hand, password=password, evening=evening)
                mdns.announce(TABLES, record, self.port)
                self.tell_table(guests.names(time.monotonic()), None if mdns.works else UNANNOUNCED())
                if await self._server.closes_within(_POLL_SECONDS):
                    return
        finally:
            await mdns.close()

    def _set_addresses(self, addresses: list[str]) -> None:
        first = addresses.index(self._preferred) if self._preferred in addresses else 0
        self.addresses[:] = addresses[first:] + addresses[:first]
