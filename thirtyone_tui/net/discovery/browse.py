"""Keeps asking who is on the network: a guest asks for tables, and a host for people who are looking for one."""

import asyncio
import importlib
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Self

from thirtyone_protocol import clean_text
from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.i18n import _
from thirtyone_tui.net.addresses import NO_NETWORK, Adapter, adapters, worth_dialling
from thirtyone_tui.net.discovery.announcements import AnnouncementSchedule
from thirtyone_tui.net.discovery.listing import GUEST_TTL, GUESTS, NO_PORT, TABLES, Listing, read_listing, read_text

if TYPE_CHECKING:
    from thirtyone_tui.net.discovery.mdns import Mdns

_ASK_SECONDS = 1.0
_MIN_GAP_SECONDS = 0.02


async def load_mdns() -> None:
    """Importing zeroconf takes long enough for a screen or a table to stutter."""
    await asyncio.to_thread(importlib.import_module, "thirtyone_tui.net.discovery.mdns")


class TableBrowser:
    def __init__(self, interface: str | None, name: str | None = None) -> None:
        """Searches on one interface, or on all. With a `name`, hosts see that this person is looking for a table."""
        self._interface, self._name = interface, name
        self._adapters: list[Adapter] = []
        self._next_question = self._next_return = 0.0

    async def __aenter__(self) -> Self:
        await load_mdns()
        from thirtyone_tui.net.discovery.mdns import Mdns

        self._mdns = Mdns(asks=True)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._mdns.close()

    @property
    def trouble(self) -> str:
        """Why nothing can be heard, if it cannot."""
        if not self._adapters:
            return _(NO_NETWORK)
        if not self._mdns.works:
            return _(
                "This laptop cannot search the network. Type the address on the host's screen, or run: thirtyone doctor"
            )
        return ""

    def wake(self) -> None:
        self._mdns.news.set()

    async def listen(self) -> list[Listing]:
        """What tables say of themselves, the latest first. Returns on news or `wake`, or within a second.

        A table that was killed is still heard for a while, and one that was resumed on another port twice.
        """
        mdns = self._mdns
        if time.monotonic() >= self._next_question:
            self._adapters = await asyncio.to_thread(adapters, self._interface)
            await mdns.follow(self._adapters)
            mdns.ask(TABLES)
            if self._name is not None:
                name = clean_text(self._name, MAX_NAME).encode()
                mdns.announce(GUESTS, {"name": name}, NO_PORT, ttl=GUEST_TTL)
            self._next_question = time.monotonic() + _ASK_SECONDS
        with suppress(TimeoutError):
            async with asyncio.timeout(self._next_question - time.monotonic()):
                await mdns.news.wait()
        await asyncio.sleep(self._next_return - time.monotonic())  # a flood of news must not keep the screen busy
        self._next_return = time.monotonic() + _MIN_GAP_SECONDS
        mdns.news.clear()
        latest: dict[tuple[bytes, int], Listing] = {}  # a table that has moved may still be cached at its old address
        for heard in mdns.heard(TABLES):
            if listing := read_listing(heard.record, worth_dialling(heard.addresses, self._adapters), heard.port):
                latest.setdefault((listing.key, listing.port), listing)
        return list(latest.values())


class NearbyGuests:
    """The people who are looking for a table.

    It asks for them at growing intervals, to find those who began before the table opened, and again when a record is
    about to expire.
    """

    def __init__(self, mdns: "Mdns", now: float) -> None:
        self._mdns = mdns
        self._questions = AnnouncementSchedule()
        self._questions.record_changed(now)

    def names(self, now: float) -> tuple[str, ...]:
        """The names of those who are looking. Call this about once a second, since it also sends the questions."""
        guests = self._mdns.heard(GUESTS)
        if self._questions.due is not None and now >= self._questions.due:
            self._questions.record_sent(now)
            self._mdns.ask(GUESTS)
        elif any(guest.age > GUEST_TTL * 0.75 for guest in guests):
            self._mdns.ask(GUESTS)
        return tuple(sorted({read_text(guest.record, "name", MAX_NAME) for guest in guests} - {""}))
