"""`thirtyone doctor`: why can't we see each other?"""

import asyncio
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import Literal, NamedTuple

from thirtyone_protocol import PROTOCOL_VERSION
from thirtyone_tui.cli.output import print_wrapped
from thirtyone_tui.client.seats import last_table
from thirtyone_tui.errors import PlainError
from thirtyone_tui.i18n import _, pgettext
from thirtyone_tui.net.addresses import DEFAULT_PORT, LOOPBACK, NO_NETWORK, Adapter, Endpoint, adapters, check_interface
from thirtyone_tui.net.discovery.listing import Listing
from thirtyone_tui.net.discovery.mdns import hears_itself
from thirtyone_tui.net.discovery.probe import Survey, survey
from thirtyone_tui.net.sockets import listen, race


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "fail"]
    text: str


def run(arguments: Namespace) -> int:
    check_interface(arguments.interface)
    print(_("Checking this laptop's network..."), flush=True)
    port = DEFAULT_PORT if arguments.port is None else arguments.port
    findings, all_is_well = asyncio.run(_examine(arguments.interface, port))
    labels = {
        "ok": pgettext("the result of a check", "ok"),
        "note": pgettext("the result of a check", "note"),
        "fail": pgettext("the result of a check", "FAIL"),
    }
    width = max(map(len, labels.values()))
    for verdict, text in findings:
        print_wrapped(text, label=f"  {labels[verdict]:{width}}  ")
    if not all_is_well:
        print()
        print(_("If a table is open and you cannot see it or join it:"))
        for remedy in remedies(sys.platform, port):
            print_wrapped(remedy, label="  - ")
    if failures := [text for verdict, text in findings if verdict == "fail"]:
        raise PlainError(failures[0])
    return 0


def remedies(platform: str, port: int) -> list[str]:
    return [
        _("Check that every laptop is on the same Wi-Fi. A guest network keeps laptops apart."),
        _("Turn off any VPN while you play."),
        *_permissions(platform, port),
        _("Type the address from the host's lobby: thirtyone join ADDRESS"),
        _("If nothing helps, put every laptop on one phone's hotspot. The game uses no mobile data."),
    ]


def _permissions(platform: str, port: int) -> Iterator[str]:
    match platform:
        case "darwin":
            yield _("In System Settings, under Network, let Python or thirtyone through the Firewall.")
            if os.environ.get("TERM_PROGRAM") != "Apple_Terminal":  # which needs no such permission
                yield _("In System Settings, under Privacy & Security, let this terminal use the Local Network.")
        case "win32":
            yield _("In Settings, make this Wi-Fi a Private network, and let Python or thirtyone through the firewall.")
        case _:
            yield _(
                "Let UDP port 5353, and TCP port {port} on the host, through the firewall.", port=port or DEFAULT_PORT
            )


async def _examine(interface: str | None, port: int) -> tuple[list[Finding], bool]:
    ours = adapters(interface)
    has_multicast, found, of_port, of_last = await asyncio.gather(
        hears_itself([adapter.address for adapter in ours]),
        survey(interface),
        _check_port(interface, port),
        _check_last_table(),
    )
    findings = [_check_adapter(adapter) for adapter in ours] or [Finding("fail", _(NO_NETWORK))]
    if has_multicast:
        findings.append(Finding("ok", _("Multicast (mDNS) works on this laptop.")))
    else:
        blocked = _("Multicast (mDNS) is blocked on this laptop, so tables are not listed. Join by address.")
        findings.append(Finding("fail", blocked))
    findings += [of_port, *_check_tables(found), *([] if found.tables else of_last)]
    return findings, bool(found.tables) and all(finding.verdict != "fail" for finding in findings)


def _check_adapter(adapter: Adapter) -> Finding:
    name, address = adapter.name, adapter.address
    if adapter.interface.is_loopback:
        text = _(
            "The interface {name} has the address {address}, which only this laptop can reach.",
            name=name,
            address=address,
        )
    elif adapter.is_tunnel:
        text = _(
            "The interface {name} has the address {address} and looks like a VPN, which may hide the Wi-Fi.",
            name=name,
            address=address,
        )
    elif adapter.is_virtual:
        text = _(
            "The interface {name} has the address {address} and looks virtual. Other laptops cannot use it.",
            name=name,
            address=address,
        )
    elif adapter.interface.is_link_local:
        text = _(
            "The interface {name} has the address {address}, so the router gave it none. Rejoin the Wi-Fi.",
            name=name,
            address=address,
        )
    else:
        return Finding("ok", _("The interface {name} has the address {address}.", name=name, address=address))
    return Finding("note", text)


async def _check_port(interface: str | None, port: int) -> Finding:
    try:
        listen(interface, port).close()
    except PlainError as error:
        if answer := await race([Endpoint(interface or LOOPBACK, port)]):
            answer.link.abort()
            return Finding("note", _("Port {port} is taken, probably by a table on this laptop.", port=port))
        return Finding("note", str(error))
    return Finding("ok", _("Port {port} is free for hosting.", port=port))


def _check_tables(found: Survey) -> Iterator[Finding]:
    yield from map(_check_version, found.tables)
    for table in found.silent:
        text = _(
            "{table} at {address} is announced but cannot be reached. Check the firewall on its host.",
            table=table.title,
            address=table.endpoints[0],
        )
        yield Finding("fail", text)
    if not (found.tables or found.silent):
        yield Finding("note", _("No table was heard. To open one, somebody types: thirtyone host"))


def _check_version(listing: Listing) -> Finding:
    table, address = listing.title, listing.endpoints[0]
    if listing.protocol == PROTOCOL_VERSION:
        return Finding("ok", _("{table} at {address} can be reached.", table=table, address=address))
    if listing.protocol > PROTOCOL_VERSION:
        text = _(
            "{table} at {address} runs another version. This laptop must update thirtyone.",
            table=table,
            address=address,
        )
    else:
        text = _(
            "{table} at {address} runs another version. Its host must update thirtyone.", table=table, address=address
        )
    return Finding("fail", text)


async def _check_last_table() -> list[Finding]:
    last = last_table()
    if last is None or (answer := await race(last.endpoints)) is None:
        return []
    answer.link.abort()
    text = _("Your last host answers, but is not announced. Type: thirtyone join {address}", address=answer.endpoint)
    return [Finding("note", text)]
