"""TCP and TLS 1.3: listening for guests, and dialling a table."""

import asyncio
import errno
import hashlib
import socket
import ssl
from collections.abc import AsyncGenerator, Callable, Iterable
from functools import cache
from typing import NamedTuple

from thirtyone_tui.errors import PlainError
from thirtyone_tui.i18n import _
from thirtyone_tui.net import limits
from thirtyone_tui.net.addresses import Endpoint
from thirtyone_tui.net.link import SocketLink

DIAL_SECONDS = 4.0
_REDIAL_SECONDS = 0.5


class DialledTable(NamedTuple):
    """A table that has finished the TLS handshake. Nothing has been sent to it yet."""

    link: SocketLink
    key: bytes
    endpoint: Endpoint


def listen(interface: str | None, port: int, *, flag: str = "--port") -> socket.socket:
    """Opens one listening socket for IPv4 and IPv6, so that both have the same port."""
    both = interface is None and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if both or ":" in (interface or "") else socket.AF_INET
    try:
        listener = socket.create_server(
            (interface or "", port), family=family, backlog=limits.MAX_CONNECTIONS, dualstack_ipv6=both
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            text = _(
                "Port {port} is taken by another program or table. Choose another with {flag}.", port=port, flag=flag
            )
        else:
            text = _("Port {port} cannot be opened. Choose another with {flag}.", port=port, flag=flag)
        raise PlainError(text) from None
    listener.setblocking(False)
    return listener


def listen_somewhere(interface: str | None, preferred: int) -> socket.socket:
    try:
        return listen(interface, preferred)
    except PlainError:
        return listen(interface, 0)


async def accept_tls(accepted: socket.socket, context: ssl.SSLContext) -> SocketLink:
    """Does the host's side of the TLS handshake. On failure it closes the socket and raises `OSError`."""
    loop, reader = asyncio.get_running_loop(), asyncio.StreamReader()
    try:
        accepted.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # asyncio sets it only on its own sockets
    except OSError:
        accepted.close()
        raise
    transport, protocol = await loop.connect_accepted_socket(
        lambda: asyncio.StreamReaderProtocol(reader), accepted, ssl=context, ssl_handshake_timeout=limits.HELLO_SECONDS
    )
    return SocketLink(reader, asyncio.StreamWriter(transport, protocol, reader, loop))


async def dial(endpoint: Endpoint) -> DialledTable | None:
    try:
        async with asyncio.timeout(DIAL_SECONDS):
            reader, writer = await asyncio.open_connection(*endpoint, ssl=_guest_context(), server_hostname="")
    except OSError:
        return None
    link, tls, peer = SocketLink(reader, writer), writer.get_extra_info("ssl_object"), writer.get_extra_info("peername")
    if not (tls and peer):  # it has hung up already
        link.abort()
        return None
    return DialledTable(link, hashlib.sha256(tls.getpeercert(binary_form=True)).digest(), Endpoint(*peer[:2]))


async def race(endpoints: Iterable[Endpoint], key: bytes | None = None) -> DialledTable | None:
    """Dials all endpoints at once, and returns the first that has `key`.

    A table announces addresses that lead nowhere too, such as Docker's and a VPN's.
    """
    calls = [asyncio.create_task(dial(endpoint)) for endpoint in dict.fromkeys(endpoints)]
    winner = None
    try:
        for call in asyncio.as_completed(calls):
            if (answer := await call) and key in (None, answer.key):
                winner = answer
                break
    finally:
        hang_up(calls, but=winner)
    return winner


async def keep_dialling(endpoints: Callable[[], Iterable[Endpoint]]) -> AsyncGenerator[DialledTable, None]:
    """Yields every table that answers, until closed.

    New attempts start beside old ones, because TCP waits ever longer between its own tries.
    """
    loop = asyncio.get_running_loop()
    calls: set[asyncio.Task[DialledTable | None]] = set()
    try:
        while True:
            calls.update(asyncio.create_task(dial(endpoint)) for endpoint in set(endpoints()))
            next_round = loop.time() + _REDIAL_SECONDS
            while calls and (left := next_round - loop.time()) > 0:
                ended, _pending = await asyncio.wait(calls, timeout=left, return_when="FIRST_COMPLETED")
                for call in ended:
                    calls.remove(call)
                    if answer := call.result():
                        yield answer
            await asyncio.sleep(next_round - loop.time())
    finally:
        hang_up(calls)


def hang_up(calls: Iterable[asyncio.Task[DialledTable | None]], *, but: DialledTable | None = None) -> None:
    for call in calls:
        if not call.cancel() and not call.cancelled() and (answer := call.result()) and answer is not but:
            answer.link.abort()


@cache
def _guest_context() -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    # No authority vouches for a table. Its certificate is pinned by `DialledTable.key` instead.
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context
