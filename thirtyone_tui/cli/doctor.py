"""`thirtyone doctor`: why can't we see each other?"""

import asyncio
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import Literal, NamedTuple

from thirtyone_protocol import PROTOCOL_VERSION
from thirtyone_tui.client.seats import last_table
from thirtyone_tui.errors import PlainError
from thirtyone_tui.net.addresses import DEFAULT_PORT, LOOPBACK, NO_NETWORK, Adapter, Endpoint, adapters, check_interface
from thirtyone_tui.net.discovery.listing import Listing
from thirtyone_tui.net.discovery.mdns import hears_itself
from thirtyone_tui.net.discovery.probe import Survey, survey
from thirtyone_tui.net.sockets import listen, race

_FIREWALLS = {
    "darwin": "In System Settings, let your terminal use the Local Network, and let Python through the Firewall.",
    "win32": "In Windows Settings, make this Wi-Fi a Private network, and allow Python through the firewall.",
}
_FIREWALL = _FIREWALLS.get(
    sys.platform, f"Let UDP port 5353, and TCP port {DEFAULT_PORT} on the host, through the firewall."
)
_REMEDIES = (
    "Check that every laptop is on the same Wi-Fi. A guest network keeps laptops apart.",
    "Turn off any VPN while you play.",
    _FIREWALL,
    "Type the address from the host's lobby: thirtyone join ADDRESS",
    "If nothing helps, put every laptop on one phone's hotspot. The game uses no mobile data.",
)


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    text: str


def run(arguments: Namespace) -> int:
    check_interface(arguments.interface)
    print("Checking this laptop's network...", flush=True)
    findings, all_is_well = asyncio.run(_examine(arguments.interface, arguments.port))
    for verdict, text in findings:
        print(f"  {verdict:4}  {text}")
    if not all_is_well:
        print("\nIf a table is open and you cannot see it or join it:", *_REMEDIES, sep="\n  - ")
    if failures := [text for verdict, text in findings if verdict == "FAIL"]:
        raise PlainError(failures[0])
    return 0


async def _examine(interface: str | None, port: int | None) -> tuple[list[Finding], bool]:
    ours = adapters(interface)
    echo, found, of_port, of_last = await asyncio.gather(
        hears_itself([adapter.address for adapter in ours]),
        survey(interface),
        _check_port(interface, DEFAULT_PORT if port is None else port),
        _check_last_table(),
    )
    multicast = (
        Finding("ok", "Multicast (mDNS) works on this laptop.")
        if echo
        else Finding("FAIL", "Multicast (mDNS) is blocked on this laptop, so tables are not listed. Join by address.")
    )
    findings = [*_check_adapters(ours), multicast, of_port, *_check_tables(found), *([] if found.tables else of_last)]
    return findings, bool(found.tables) and all(finding.verdict != "FAIL" for finding in findings)


def _check_adapters(ours: list[Adapter]) -> Iterator[Finding]:
    if not ours:
        yield Finding("FAIL", NO_NETWORK)
    for adapter in ours:
        named = f"The interface {adapter.name} has the address {adapter.address}"
        if adapter.interface.is_loopback:
            yield Finding("note", f"{named}, which only this laptop can reach.")
        elif adapter.is_tunnel:
            yield Finding("note", f"{named} and looks like a VPN, which may hide the Wi-Fi.")
        elif adapter.is_virtual:
            yield Finding("note", f"{named} and looks virtual. Other laptops cannot use it.")
        elif adapter.interface.is_link_local:
            yield Finding("note", f"{named}, so the router gave it none. Rejoin the Wi-Fi.")
        else:
            yield Finding("ok", f"{named}.")


async def _check_port(interface: str | None, port: int) -> Finding:
    try:
        listen(interface, port).close()
    except PlainError as error:
        if answer := await race([Endpoint(interface or LOOPBACK, port)]):
            answer.link.abort()
            return Finding("note", f"Port {port} is taken, probably by a table on this laptop.")
        return Finding("note", str(error))
    return Finding("ok", f"Port {port} is free for hosting.")


def _check_tables(found: Survey) -> Iterator[Finding]:
    for table in found.tables:
        if table.protocol == PROTOCOL_VERSION:
            yield Finding("ok", f"{_where(table)} can be reached.")
        else:
            who = "This laptop" if table.protocol > PROTOCOL_VERSION else "Its host"
            yield Finding("FAIL", f"{_where(table)} runs another version. {who} must update thirtyone.")
    for table in found.silent:
        yield Finding("FAIL", f"{_where(table)} is announced but cannot be reached. Check the firewall on its host.")
    if not (found.tables or found.silent):
        yield Finding("note", "No table was heard. Has somebody typed: thirtyone host")


async def _check_last_table() -> list[Finding]:
    last = last_table()
    if last is None or (answer := await race(last.endpoints)) is None:
        return []
    answer.link.abort()
    return [Finding("note", f"Your last host answers unannounced. Type: thirtyone join {answer.endpoint}")]


def _where(table: Listing) -> str:
    return f"{table.title} at {table.endpoints[0]}"
