"""Opens the phones' port at a guest while its host is lost, so that phones can follow at once if it takes over.

Windows ignores calls to a closed port rather than refusing them. Chromium then keeps six such calls waiting, repeats
each ever more rarely, and makes no new one: it took 23 s to notice that the port had opened.
"""

import asyncio
import socket
from contextlib import ExitStack, suppress
from ipaddress import ip_address

from thirtyone_tui.client.remote_table import RemoteTable
from thirtyone_tui.client.session import Session
from thirtyone_tui.errors import PlainError
from thirtyone_tui.net.addresses import adapters
from thirtyone_tui.net.invitation import PHONES_PORT
from thirtyone_tui.net.sockets import listen


class _HangUp(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


async def open_while_host_is_lost(table: RemoteTable, session: Session, interface: str | None) -> None:
    """Holds the port open whenever the host is lost, until the session ends.

    Cancel it before this laptop serves phones.
    """
    while await session.until(lambda: session.status == "reconnecting"):
        with ExitStack() as opened:
            if session.state.room and session.state.room.phone_port and _is_on_another_laptop(table):
                with suppress(PlainError):  # something else answers there
                    await _answer(listen(interface, PHONES_PORT), opened)
            await session.until(lambda: session.status != "reconnecting")


async def _answer(listener: socket.socket, opened: ExitStack) -> None:
    # In two steps, so that the port is freed even if a hand-over cancels this while the server starts.
    server = await asyncio.get_running_loop().create_server(_HangUp, sock=listener, start_serving=False)
    opened.callback(server.close)
    await server.start_serving()


def _is_on_another_laptop(table: RemoteTable) -> bool:
    """Whether the table's host is another laptop. A host on this one will want the port back when it resumes."""
    if table.route.endpoint is None:
        return False
    host = table.route.endpoint.host
    return not ip_address(host).is_loopback and host not in [adapter.address for adapter in adapters()]
