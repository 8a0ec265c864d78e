"""Lists the tables that really answer. mDNS goes on naming one that was killed."""

import asyncio
import time
from contextlib import closing
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from thirtyone_tui.net.addresses import DEFAULT_PORT, Endpoint
from thirtyone_tui.net.discovery.browse import TableBrowser
from thirtyone_tui.net.discovery.listing import Listing
from thirtyone_tui.net.sockets import DIAL_SECONDS, race

_PROBE_SECONDS = 2.0
_SURVEY_SECONDS = 1.5
_MDNS_FIRST_SECONDS = 1.0


class _Probe(Struct):
    listing: Listing
    task: asyncio.Task[None] | None = None
    due: float = 0.0
    answers: bool | None = None


class Prober:
    def __init__(self, browser: TableBrowser, remembered: Listing | None = None) -> None:
        """Probes what `browser` hears, and a `remembered` one at its old address, whatever its certificate."""
        self._browser = browser
        self._probes: dict[tuple[bytes, int], _Probe] = {}
        self._remembered = _Probe(remembered, due=time.monotonic() + _MDNS_FIRST_SECONDS) if remembered else None
        self._order: dict[bytes, int] = {}
        self._answered: dict[bytes, Endpoint] = {}

    @property
    def silent(self) -> list[Listing]:
        """Tables that were heard but cannot be reached."""
        failed = (probe.listing for probe in self._probes.values() if probe.answers is False)
        return [listing for listing in failed if listing.key not in self._order]

    @property
    def unsettled(self) -> bool:
        """Whether a table that was heard has yet to pass or fail its first probe."""
        return any(probe.answers is None and key not in self._order for (key, _), probe in self._probes.items())

    async def poll(self) -> list[Listing]:
        """The tables that answer, in the order found. It returns when they may have changed, or within a second."""
        heard = {(listing.key, listing.port): listing for listing in await self._browser.listen()}
        for gone in self._probes.keys() - heard.keys():
            _stop(self._probes.pop(gone))
        for place, listing in heard.items():
            self._probes.setdefault(place, _Probe(listing)).listing = listing
        tables: dict[bytes, Listing] = {}
        for probe in filter(None, (*self._probes.values(), self._remembered)):
            if probe.task is None and time.monotonic() >= probe.due:
                probe.task = asyncio.create_task(self._probe(probe))
            if probe.answers:
                tables.setdefault(probe.listing.key, self._reached(probe.listing))
        known = [key for key in self._order if key in tables]
        self._order = {key: place for place, key in enumerate(dict.fromkeys([*known, *tables]))}
        return [tables[key] for key in self._order]

    def close(self) -> None:
        for probe in filter(None, (*self._probes.values(), self._remembered)):
            _stop(probe)

    async def _probe(self, probe: _Probe) -> None:
        listing = probe.listing
        if probe is self._remembered:
            answer = await race([*listing.endpoints, Endpoint(listing.addresses[0], DEFAULT_PORT)])
        else:
            answer = await race(listing.endpoints, listing.key)
        if answer:
            answer.link.abort()
            probe.listing = replace(probe.listing, key=answer.key, port=answer.endpoint.port)
            self._answered[answer.key] = answer.endpoint
        probe.task, probe.due, probe.answers = None, time.monotonic() + _PROBE_SECONDS, answer is not None
        self._browser.wake()

    def _reached(self, listing: Listing) -> Listing:
        return replace(listing, addresses=tuple(dict.fromkeys([self._answered[listing.key].host, *listing.addresses])))


def _stop(probe: _Probe) -> None:
    if probe.task:
        probe.task.cancel()


class Survey(NamedTuple):
    tables: list[Listing]
    silent: list[Listing]
    trouble: str


async def survey(interface: str | None) -> Survey:
    """One search: long enough to ask twice, in case a question is lost, and to probe all who answer."""
    async with TableBrowser(interface) as browser:
        with closing(Prober(browser)) as prober:
            started = time.monotonic()
            while True:
                tables = await prober.poll()
                if time.monotonic() - started > _SURVEY_SECONDS + (DIAL_SECONDS if prober.unsettled else 0):
                    return Survey(tables, prober.silent, browser.trouble)
