"""From "a table nearby", a name or an address to a table that has picked up."""

import asyncio
import socket
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing, closing
from dataclasses import replace

from thirtyone_protocol import PROTOCOL_VERSION, Goodbye, clean_text
from thirtyone_protocol.text import MAX_TITLE
from thirtyone_tui.client.seats import holds_seat, last_table
from thirtyone_tui.client.services import Search, TurnedAwayError
from thirtyone_tui.errors import PlainError
from thirtyone_tui.net.addresses import NO_NETWORK, Endpoint, adapters, is_address, typed_endpoint
from thirtyone_tui.net.discovery.browse import Browser
from thirtyone_tui.net.discovery.listing import Listing
from thirtyone_tui.net.discovery.probe import Prober
from thirtyone_tui.net.sockets import DIAL_SECONDS, Answer, hang_up, keep_dialling

PATIENCE_SECONDS = 8.0
"""For a table that was named: its host may be starting up at the same moment."""

_LOOK_UP_SECONDS = 0.5


async def searches(interface: str | None, name: str | None) -> AsyncGenerator[Search, None]:
    """What has been found so far, on every change and at least once a second. Close it when done."""
    async with Browser(interface, name) as browser:
        with closing(Prober(browser, last_table())) as prober:
            while True:
                tables = tuple(replace(table, seat_held=holds_seat(table.key)) for table in await prober.look())
                yield Search(tables, browser.trouble, prober.unsettled)


async def reach(table: Listing | str, interface: str | None, name: str) -> Answer:
    if isinstance(table, Listing):
        return await _reach_listed(table)
    endpoint = typed_endpoint(table)
    by_address = endpoint is not None and is_address(endpoint.host)
    seen: list[Listing] = []
    # A word such as "kitchen" could be a table's name or a machine's, so try both.
    calls = [] if by_address else [asyncio.create_task(_reach_named(table, interface, name, seen))]
    calls += [asyncio.create_task(_reach_endpoint(endpoint))] if endpoint else []
    try:
        done, _ = await asyncio.wait(calls, timeout=PATIENCE_SECONDS, return_when="FIRST_COMPLETED")
        if done:
            calls.remove(first := done.pop())
            return first.result()
    finally:
        hang_up(calls)
    if not adapters(interface) and not (endpoint and endpoint.host.startswith("127.")):
        raise PlainError(NO_NETWORK)
    if by_address or (endpoint and ":" in table):
        raise PlainError(
            f"No table answers at {endpoint}. Check the address on the host's screen, or run: thirtyone doctor"
        )
    nearby = f"Nearby: {', '.join(each.title for each in seen)}." if seen else "To find out why, run: thirtyone doctor"
    raise PlainError(f'No table called "{clean_text(table, MAX_TITLE)}" was found. {nearby}')


def _called(name: str, tables: tuple[Listing, ...]) -> list[Listing]:
    """Those with that title or, if there are none, with a title that starts so."""
    wanted = _folded(name)
    exact = [table for table in tables if _folded(table.title) == wanted]
    return exact or [table for table in tables if wanted and _folded(table.title).startswith(wanted)]


async def _reach_listed(table: Listing) -> Answer:
    if table.protocol != PROTOCOL_VERSION:
        who = "You need" if table.protocol > PROTOCOL_VERSION else "The host needs"
        raise TurnedAwayError(Goodbye("version", f"{who} to update thirtyone before you can join {table.title}."))
    try:
        async with asyncio.timeout(DIAL_SECONDS):
            return await _first_answer(table.endpoints, table.key)
    except TimeoutError:
        raise PlainError(f"{table.title} no longer answers. It may have closed.") from None


async def _reach_named(title: str, interface: str | None, name: str, seen: list[Listing]) -> Answer:
    started = time.monotonic()
    async with aclosing(searches(interface, name)) as results:
        while True:
            seen[:] = (await anext(results)).tables
            matches = _called(title, tuple(seen))
            if len(matches) > 1:
                choices = ", ".join(f"{table.title} at {table.endpoints[0]}" for table in matches)
                raise PlainError(f"Several tables match: {choices}. Join one by its address.")
            # The start of a title will do only once every table has had time to answer.
            if matches and (_folded(matches[0].title) == _folded(title) or time.monotonic() - started > 1):
                return await _reach_listed(matches[0])


async def _reach_endpoint(endpoint: Endpoint) -> Answer:
    """A machine's name is looked up one try at a time, since each can hold a thread for many seconds."""
    while True:
        try:
            found = await asyncio.get_running_loop().getaddrinfo(*endpoint, family=socket.AF_INET)
        except OSError:
            await asyncio.sleep(_LOOK_UP_SECONDS)
        else:
            return await _first_answer([Endpoint(str(address[0]), endpoint.port) for *_, address in found])


async def _first_answer(endpoints: list[Endpoint], key: bytes | None = None) -> Answer:
    async with aclosing(keep_dialling(lambda: endpoints)) as answers:
        while key not in (None, (answer := await anext(answers)).key):
            answer.link.abort()
        return answer


def _folded(title: str) -> str:
    return clean_text(title, MAX_TITLE).casefold().replace("’", "'")
