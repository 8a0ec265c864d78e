"""Tells the network about the table, and the table about the network."""

import asyncio

from thirtyone_protocol import Phrase
from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.host.server.server import Server
from thirtyone_tui.i18n.phrases.server import OFFLINE, UNANNOUNCED
from thirtyone_tui.net.addresses import LOOPBACK, Endpoint, adapters
from thirtyone_tui.net.discovery.browse import load_mdns
from thirtyone_tui.net.discovery.listing import describe_table, read_text

_POLL_SECONDS = 1.0


class Announcer:
    def __init__(self, server: Server, interface: str | None, port: int) -> None:
        self.addresses = [adapter.address for adapter in adapters(interface)]
        """Likeliest first."""
        self._server, self._interface, self._port = server, interface, port
        self._told: object = None

    def tell_table(self, nearby: tuple[str, ...] = (), trouble: Phrase | None = None) -> None:
        typed = tuple(str(Endpoint(address, self._port)) for address in self.addresses or [LOOPBACK])
        trouble = trouble if self.addresses else OFFLINE()
        if self._told != (typed, nearby, trouble):
            self._told = typed, nearby, trouble
            self._server.describe(typed, nearby, trouble)

    async def run(self, key: bytes, *, password: bool) -> None:
        """Until the table closes."""
        await load_mdns()
        from thirtyone_tui.net.discovery.mdns import GUESTS, TABLES, Mdns

        mdns, table, announced = Mdns(), self._server.table, None
        try:
            while True:
                # In place, because the phones' gateway holds this list too.
                self.addresses[:] = [adapter.address for adapter in await asyncio.to_thread(adapters, self._interface)]
                await mdns.tune(tuple(self.addresses))
                record = describe_table(key, table.room, table.rulebook, table.hand, password=password)
                if announced != (record, self.addresses):
                    announced = record, list(self.addresses)
                    mdns.announce(TABLES, record, self._port)
                names = {read_text(guest.record, "name", MAX_NAME) for guest in mdns.heard(GUESTS)}
                self.tell_table(tuple(sorted(names - {""})), None if mdns.works else UNANNOUNCED())
                if await self._server.closes_within(_POLL_SECONDS):
                    return
        finally:
            await mdns.close()
