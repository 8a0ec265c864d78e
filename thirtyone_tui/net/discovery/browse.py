"""Keeps asking which tables are on the network, whatever happens to the network meanwhile."""

import asyncio
import importlib
import time
from contextlib import suppress
from typing import Self

from thirtyone_protocol import clean_text
from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.net.addresses import NO_NETWORK, Adapter, adapters, is_near
from thirtyone_tui.net.discovery.listing import Listing, read_listing

_ASK_SECONDS = 1.0
_REST_SECONDS = 0.02
_LOOKING_SECONDS = 6
_NO_MDNS = "This laptop cannot search the network. Type the address on the host's screen, or run: thirtyone doctor"


async def load_mdns() -> None:
    """Importing zeroconf takes long enough for a screen or a table to stutter."""
    await asyncio.to_thread(importlib.import_module, "thirtyone_tui.net.discovery.mdns")


class Browser:
    def __init__(self, interface: str | None, name: str | None = None) -> None:
        """With a `name`, hosts see that this person is looking for a table."""
        self.trouble = ""
        self._interface, self._name = interface, name
        self._adapters: list[Adapter] = []
        self._next_question = self._rested = 0.0

    async def __aenter__(self) -> Self:
        await load_mdns()
        from thirtyone_tui.net.discovery.mdns import Mdns

        self._mdns = Mdns(asks=True)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._mdns.close()

    def wake(self) -> None:
        self._mdns.news.set()

    async def listen(self) -> list[Listing]:
        """What tables say of themselves, the latest word first. Returns on news or `wake`, or within a second.

        A table that was killed is still heard for a while, and a resumed one twice.
        """
        from thirtyone_tui.net.discovery.mdns import GUESTS, NO_PORT, TABLES

        mdns = self._mdns
        if time.monotonic() >= self._next_question:
            self._adapters = await asyncio.to_thread(adapters, self._interface)
            await mdns.tune([adapter.address for adapter in self._adapters])
            self.trouble = NO_NETWORK if not self._adapters else "" if mdns.works else _NO_MDNS
            mdns.ask(TABLES)
            if self._name is not None:
                name = clean_text(self._name, MAX_NAME).encode()
                mdns.announce(GUESTS, {"name": name}, NO_PORT, lasts=_LOOKING_SECONDS)
            self._next_question = time.monotonic() + _ASK_SECONDS
        with suppress(TimeoutError):
            async with asyncio.timeout(self._next_question - time.monotonic()):
                await mdns.news.wait()
        await asyncio.sleep(self._rested - time.monotonic())  # a flood of news must not keep the screen busy
        self._rested = time.monotonic() + _REST_SECONDS
        mdns.news.clear()
        listings = (
            read_listing(record, tuple(each for each in addresses if is_near(each, self._adapters)), port)
            for record, addresses, port, _ in mdns.heard(TABLES)
        )
        return [listing for listing in listings if listing]
