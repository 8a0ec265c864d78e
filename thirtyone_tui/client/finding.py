"""Finds a table that answers, nearby or by its name or address, and the saved seats that may follow it."""

import asyncio
import socket
import time
from collections.abc import AsyncGenerator, Iterable, Sequence
from contextlib import aclosing, closing
from ipaddress import ip_address
from pathlib import Path

from msgspec.structs import replace

from thirtyone_protocol import PROTOCOL_VERSION, Goodbye, clean_text
from thirtyone_protocol.takeover import CopyHead
from thirtyone_protocol.text import MAX_TITLE
from thirtyone_tui.client.goodbyes import TurnedAwayError
from thirtyone_tui.client.search import Search
from thirtyone_tui.client.seats import ended_seats, holds_seat, last_table, saved_copies
from thirtyone_tui.errors import PlainError
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.formats import and_list
from thirtyone_tui.net.addresses import NO_NETWORK, Endpoint, adapters, is_address
from thirtyone_tui.net.discovery.browse import TableBrowser
from thirtyone_tui.net.discovery.listing import Listing
from thirtyone_tui.net.discovery.probe import Prober
from thirtyone_tui.net.lineage.enquiry import enquire_at
from thirtyone_tui.net.lineage.precedence import may_follow
from thirtyone_tui.net.lineage.proofs import evening_id, is_lineage_valid
from thirtyone_tui.net.sockets import DIAL_SECONDS, DialledTable, hang_up, keep_dialling
from thirtyone_tui.net.typed_address import typed_endpoint
from thirtyone_tui.net.wrong_port import table_port_beside

PATIENCE_SECONDS = 8.0
"""How long to look for a table that was named, since its host may be starting up at the same moment."""

_RETRY_SECONDS = 0.5
_SEARCH_AFTER_SECONDS = 3.0


async def searches(interface: str | None, name: str | None) -> AsyncGenerator[Search, None]:
    """What has been found so far, on every change and at least once a second. Close it when done."""
    moved: dict[bytes, list[Path]] = {}
    async with TableBrowser(interface, name) as browser:
        with closing(Prober(browser, last_table())) as prober:
            while True:
                found = await prober.poll()
                for table in found:
                    if table.key not in moved:
                        moved[table.key] = await moved_seats(table.endpoints, table.key, table.evening or None)
                tables = tuple(replace(table, seat_held=holds_seat(table.key, moved[table.key])) for table in found)
                yield Search(tables, browser.trouble, prober.unsettled)


async def reach(table: Listing | str, interface: str | None, name: str) -> DialledTable:
    if isinstance(table, Listing):
        return await _reach_listed(table)
    endpoint = typed_endpoint(table)
    address = ip_address(endpoint.host) if endpoint and is_address(endpoint.host) else None
    seen: list[Listing] = []
    # A word such as "kitchen" could be a table's name or a machine's, so try both.
    search = _list_nearby(interface, seen) if address else _reach_named(table, interface, name, seen)
    calls = [asyncio.create_task(search)]
    calls += [asyncio.create_task(_reach_endpoint(endpoint))] if endpoint else []
    try:
        done, _pending = await asyncio.wait(calls, timeout=PATIENCE_SECONDS, return_when="FIRST_COMPLETED")
        if done:
            calls.remove(first := done.pop())
            return first.result()
    finally:
        hang_up(calls)
    if not adapters(interface) and not (address and address.is_loopback):
        raise PlainError(_(NO_NETWORK))
    if address or (endpoint and ":" in table):
        raise PlainError(_no_answer(str(endpoint), seen))
    raise PlainError(_not_found(clean_text(table, MAX_TITLE), seen))


def _no_answer(address: str, nearby: Sequence[Listing]) -> str:
    if nearby:
        return _("No table answers at {address}. Nearby: {tables}.", address=address, tables=_with_addresses(nearby))
    return _(
        "No table answers at {address}. Check the address on the host's screen, or run: thirtyone doctor",
        address=address,
    )


def _not_found(title: str, nearby: Sequence[Listing]) -> str:
    if nearby:
        titles = and_list([table.title for table in nearby])
        return _('No table called "{table}" was found. Nearby: {tables}.', table=title, tables=titles)
    return _('No table called "{table}" was found. To find out why, run: thirtyone doctor', table=title)


def _with_addresses(tables: Sequence[Listing]) -> str:
    return and_list([_("{table} at {address}", table=table.title, address=table.endpoints[0]) for table in tables])


def _called(name: str, tables: tuple[Listing, ...]) -> list[Listing]:
    """The tables with that title or, if there are none, with a title that starts so."""
    wanted = _folded(name)
    exact = [table for table in tables if wanted in _titles(table)]
    return exact or [table for table in tables if wanted and any(each.startswith(wanted) for each in _titles(table))]


def _titles(table: Listing) -> set[str]:
    return {_folded(title) for title in (table.title, table.sent_title) if title}


async def _reach_listed(table: Listing) -> DialledTable:
    if table.protocol > PROTOCOL_VERSION:
        reason = _("You need to update thirtyone before you can join {table}.", table=table.title)
        raise TurnedAwayError(Goodbye("version", reason))
    if table.protocol < PROTOCOL_VERSION:
        reason = _("The host needs to update thirtyone before you can join {table}.", table=table.title)
        raise TurnedAwayError(Goodbye("version", reason))
    try:
        async with asyncio.timeout(DIAL_SECONDS):
            return await _first_answer(table.endpoints, table.key)
    except TimeoutError:
        raise PlainError(_("{table} no longer answers. It may have closed.", table=table.title)) from None


async def _reach_named(title: str, interface: str | None, name: str | None, seen: list[Listing]) -> DialledTable:
    started = time.monotonic()
    async with aclosing(searches(interface, name)) as results:
        while True:
            seen[:] = (await anext(results)).tables
            matches = _called(title, tuple(seen))
            if len(matches) > 1:
                choices = _with_addresses(matches)
                raise PlainError(_("Several tables match: {tables}. Join one by its address.", tables=choices))
            # The start of a title will do only once every table has had time to answer.
            if matches and (_folded(title) in _titles(matches[0]) or time.monotonic() - started > 1):
                return await _reach_listed(matches[0])


async def _list_nearby(interface: str | None, seen: list[Listing]) -> DialledTable:
    """Keeps a list of the tables nearby until cancelled.

    It starts late, since an address that works needs no search.
    """
    await asyncio.sleep(_SEARCH_AFTER_SECONDS)
    return await _reach_named("", interface, None, seen)


async def _reach_endpoint(typed: Endpoint) -> DialledTable:
    endpoints = await _resolve(typed)
    redirecting = asyncio.create_task(_add_laptops_port(endpoints))
    try:
        return await _first_answer(endpoints)
    finally:
        redirecting.cancel()


async def _resolve(typed: Endpoint) -> list[Endpoint]:
    """Looks a machine's name up, one try at a time, since each can hold a thread for many seconds."""
    while True:
        try:
            found = await asyncio.get_running_loop().getaddrinfo(*typed, type=socket.SOCK_STREAM)
        except OSError:
            await asyncio.sleep(_RETRY_SECONDS)
        else:
            return [Endpoint(str(entry[4][0]), typed.port) for entry in found]


async def _add_laptops_port(endpoints: list[Endpoint]) -> None:
    """Also tries the port for laptops, in case what was typed is the address for phones."""
    while True:
        await asyncio.sleep(_RETRY_SECONDS)
        for endpoint in endpoints:
            if port := await table_port_beside(endpoint):
                endpoints.append(Endpoint(endpoint.host, port))
                return


async def _first_answer(endpoints: list[Endpoint], key: bytes | None = None) -> DialledTable:
    async with aclosing(keep_dialling(lambda: endpoints)) as answers:
        while key not in (None, (answer := await anext(answers)).key):
            answer.link.abort()
        return answer


def _folded(title: str) -> str:
    return clean_text(title, MAX_TITLE).casefold().replace("’", "'")


async def moved_seats(endpoints: Iterable[Endpoint], table_key: bytes, evening: bytes | None = None) -> list[Path]:
    """The files of the seats that may follow this table. An announced `evening` only saves asking in vain."""
    copies = {path: _head_of(path) for path in saved_copies() if not path.name.startswith(table_key.hex())}
    heads = {path: head for path, head in copies.items() if head and evening in (None, evening_id(head.lineage))}
    ended = {path: each for path, each in ended_seats().items() if evening in (None, each)}
    if not (heads or ended) or (status := await enquire_at(endpoints, table_key)) is None:
        return []
    return [
        *(path.with_suffix(".json") for path, head in heads.items() if may_follow(head, status.lineage, table_key)),
        *(path for path, each in ended.items() if is_lineage_valid(status.lineage, each, table_key)),
    ]


def _head_of(copy: Path) -> CopyHead | None:
    from thirtyone_tui.client.copy.table_copy import TableCopy  # with SQLite, which a first paint must not wait for

    return TableCopy(copy).head
