"""Where guests come in from the network: TLS, then the hello, then the server takes over."""

import asyncio
import logging
import socket
import ssl
from collections import Counter
from collections.abc import Callable

from thirtyone_tui.host.server.connection import Connection
from thirtyone_tui.host.server.handshake import PasswordCheck
from thirtyone_tui.host.server.server import Server
from thirtyone_tui.host.table.state.effects import Peer
from thirtyone_tui.net import limits
from thirtyone_tui.net.addresses import is_from_internet, plain_address
from thirtyone_tui.net.sockets import accept_tls
from thirtyone_tui.net.wrong_port import answer_browser, starts_tls

_log = logging.getLogger(__name__)
_RETRY_SECONDS = 0.1


class Listener:
    def __init__(
        self,
        server: Server,
        listener: socket.socket,
        context: ssl.SSLContext,
        password_check: PasswordCheck,
        phone_port: Callable[[], int | None],
    ) -> None:
        self._phone_port = phone_port
        self._server, self._listener, self._context, self._password_check = server, listener, context, password_check
        self._waiting: dict[asyncio.Task[None], str] = {}

    async def run(self) -> None:
        """Accepts connections until the table closes."""
        accepting = self._server.spawn(self._accept())
        while not await self._server.closes_within(limits.PING_SECONDS):
            self._server.ping()
        for task in (accepting, *self._waiting):
            task.cancel()

    async def _accept(self) -> None:
        # Not `start_server`: it would finish a handshake before we could count it, and its closing waits for guests.
        while True:
            try:
                accepted, (peer_address, *_) = await asyncio.get_running_loop().sock_accept(self._listener)
            except OSError as error:  # out of files, or the caller gave up first
                _log.info("A connection could not be accepted: %s", error.strerror)
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            address = plain_address(peer_address)
            self._make_room()
            task = self._server.spawn(self._handshake(self._server.new_peer(), accepted, address))
            self._waiting[task] = address
            task.add_done_callback(lambda task: self._waiting.pop(task, None))
            await asyncio.sleep(0)  # accepting need not wait, so a flood would never let the game run

    def _make_room(self) -> None:
        """Drops the oldest waiting connection of whoever has the most, so that a flood crowds out only itself."""
        if len(self._waiting) >= limits.MAX_WAITING:
            [(greediest, _)] = Counter(self._waiting.values()).most_common(1)
            oldest = next(task for task, address in self._waiting.items() if address == greediest)
            del self._waiting[oldest]
            oldest.cancel()

    async def _handshake(self, peer: Peer, accepted: socket.socket, address: str) -> None:
        try:
            with accepted:
                if is_from_internet(address):
                    return
                if not await starts_tls(accepted):
                    await answer_browser(accepted, self._phone_port())
                    return
                guest = socket.socket(fileno=accepted.detach())
            link = await accept_tls(guest, self._context)
        except OSError as error:
            _log.debug("No TLS from %s: %s", address, type(error).__name__)
            return
        connection = Connection(peer, link, address)
        try:
            hello = await self._server.admit(connection, self._password_check)
        except asyncio.CancelledError:
            link.abort()
            raise
        if hello:
            self._server.spawn(self._server.serve(connection, hello))
