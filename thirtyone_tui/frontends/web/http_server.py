"""aiohttp's low-level server, with a limit on connections and a deadline for each."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable

from aiohttp import web

from thirtyone_tui.frontends.web import limits
from thirtyone_tui.net.addresses import is_from_internet

_parser_log = logging.getLogger(__name__)
_parser_log.disabled = True  # aiohttp logs a traceback, quoting the request, for each that is malformed


class LimitedServer(web.Server):
    """A server that counts its connections and drops one that says nothing, neither of which aiohttp does."""

    def __init__(self, answer: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]) -> None:
        super().__init__(
            answer,
            handler_cancellation=True,  # so that a page which closes its events is missed at once
            auto_decompress=False,
            access_log=None,
            logger=_parser_log,
            max_line_size=1024,
            max_field_size=4096,
        )
        self._open: dict[web.RequestHandler, tuple[str, asyncio.Transport]] = {}
        self._deadlines: dict[web.RequestHandler, asyncio.TimerHandle] = {}

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        address = (transport.get_extra_info("peername") or ("",))[0]
        if address and is_from_internet(address):
            transport.abort()
            return
        by_address = Counter(known for known, _ in self._open.values())
        if len(self._open) >= limits.CONNECTIONS or by_address[address] >= limits.CONNECTIONS_AN_ADDRESS:
            transport.write(b"HTTP/1.1 503 Busy\r\nConnection: close\r\n\r\nToo many connections. Try again soon.\n")
            transport.close()
            return
        self._open[handler] = address, transport
        self.abort_in(limits.HELLO_SECONDS, handler)

    def connection_lost(self, handler: web.RequestHandler, exc: BaseException | None = None) -> None:
        super().connection_lost(handler, exc)
        self.keep(handler)
        self._open.pop(handler, None)

    def keep(self, handler: web.RequestHandler) -> None:
        if deadline := self._deadlines.pop(handler, None):
            deadline.cancel()

    def abort_in(self, seconds: float, handler: web.RequestHandler) -> None:
        self.keep(handler)
        if handler in self._open:
            self._deadlines[handler] = asyncio.get_running_loop().call_later(seconds, self._open[handler][1].abort)

    def abort_all(self) -> None:
        for _, transport in list(self._open.values()):
            transport.abort()
