"""The HTTP side: serves the page, and hands each WebSocket from that page to a visit."""

import asyncio
import errno
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from importlib.resources import files
from pathlib import PurePath

from aiohttp import web

from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.web import limits
from thirtyone_tui.frontends.web.door import Door
from thirtyone_tui.frontends.web.invitation import Invitation, new_code
from thirtyone_tui.frontends.web.visit import Seating, Visit

DEFAULT_PORT = 3180
_PORTS_TRIED = 20
# Named here because Windows' registry is known to call a script text/plain, which a browser will not run.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}

_log = logging.getLogger(__name__)
_parser_log = _log.getChild("http")
_parser_log.disabled = True  # aiohttp logs a traceback, quoting the request, for each that is malformed


class Gateway:
    def __init__(
        self, seat: Seating, addresses: Sequence[str], code: str | None, knows: Callable[[bytes], bool]
    ) -> None:
        self.addresses = addresses
        """This machine's, likeliest first."""
        self.port = 0
        self._seat = seat
        self._door = Door(code, knows)
        self._visits: set[Visit] = set()
        self._page = {
            f"/{file.name}": file.read_bytes()
            for file in files("thirtyone_tui.frontends.web").joinpath("page").iterdir()
            if PurePath(file.name).suffix in _MEDIA_TYPES
        }
        self._server = _LimitedServer(self._answer)
        self._listener: asyncio.Server | None = None

    @property
    def code(self) -> str | None:
        return self._door.code

    @property
    def invitation(self) -> Invitation:
        return Invitation(f"{self.addresses[0] if self.addresses else '127.0.0.1'}:{self.port}", self.code)

    def revoke(self) -> None:
        """The code shown so far lets nobody else in. Phones that have a seat keep it."""
        self._door.code = new_code()

    async def listen(self, interface: str | None, port: int | None) -> None:
        loop = asyncio.get_running_loop()
        ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED) if port is None else [port]
        for candidate in ports:
            try:
                self._listener = await loop.create_server(self._server, interface or "0.0.0.0", candidate)
            except OSError as error:
                if candidate == ports[-1]:
                    why = "is taken" if error.errno == errno.EADDRINUSE else "cannot be opened"
                    raise PlainError(f"Port {candidate} for phones {why}. Choose another with --web PORT.") from None
            else:
                self.port = self._listener.sockets[0].getsockname()[1]
                _log.info("serving phones on port %d", self.port)
                return

    async def close(self) -> None:
        """Phones keep their seats, and keep trying to come back."""
        if self._listener is not None:
            self._listener.close()
        await asyncio.gather(*(visit.end() for visit in list(self._visits)))
        self._server.abort_all()
        await self._server.shutdown(limits.FAREWELL_SECONDS)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        if not _is_addressed_to_us(request):
            return _refusal(421, "Open the address shown on the host's screen.")
        if request.method not in ("GET", "HEAD"):
            return _refusal(405, "This page is only read.")
        if request.path == "/table":
            return await self._seat_a_phone(request)
        path = "/index.html" if request.path == "/" else request.path
        if path not in self._page:
            return _refusal(404, "There is no such page. The table is at /.")
        media_type = _MEDIA_TYPES[PurePath(path).suffix]
        page = web.Response(body=self._page[path], content_type=media_type, charset="utf-8", headers=_guards(request))
        page.force_close()
        return page

    async def _seat_a_phone(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.headers.get("Origin") != f"http://{request.host}":
            return _refusal(403, "Only the table's own page may connect.")
        # aiohttp refuses a message of exactly its limit.
        socket = web.WebSocketResponse(
            max_msg_size=limits.FRAME_BYTES + 1, compress=False, timeout=limits.FAREWELL_SECONDS
        )
        if not socket.can_prepare(request):
            return _refusal(400, "This address is for the page's WebSocket.")
        await socket.prepare(request)
        self._server.keep(request.protocol)
        visit = Visit(socket, self._seat, self._door)
        self._visits.add(visit)
        try:
            await visit.run()
        except Exception:
            _log.info("a phone's visit failed", exc_info=True)  # the table plays on, and the page dials again
        finally:
            self._visits.discard(visit)
            self._server.abort_in(limits.FAREWELL_SECONDS, request.protocol)
        return socket


class _LimitedServer(web.Server):
    """aiohttp neither counts connections nor minds one that says nothing."""

    def __init__(self, answer: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]) -> None:
        super().__init__(answer, access_log=None, logger=_parser_log, max_line_size=1024, max_field_size=4096)
        self._open: dict[web.RequestHandler, tuple[str, asyncio.Transport]] = {}
        self._deadlines: dict[web.RequestHandler, asyncio.TimerHandle] = {}

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        address = (transport.get_extra_info("peername") or ("",))[0]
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
        if handler in self._open:
            self._deadlines[handler] = asyncio.get_running_loop().call_later(seconds, self._open[handler][1].abort)

    def abort_all(self) -> None:
        for _, transport in list(self._open.values()):
            transport.abort()


def _is_addressed_to_us(request: web.BaseRequest) -> bool:
    """A name would let another site's page reach us as its own origin, by pointing that name here."""
    if request.transport is None:
        return False
    address, port = request.transport.get_extra_info("sockname")[:2]
    hosts = [address, "localhost"] if address == "127.0.0.1" else [address]
    return request.headers.get("Host") in [host if port == 80 else f"{host}:{port}" for host in hosts]


def _guards(request: web.BaseRequest) -> dict[str, str]:
    # Safari before 15.4 does not count the page's own WebSocket as 'self'.
    policy = (
        f"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src ws://{request.host}; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    return {
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Cache-Control": "no-cache",
    }


def _refusal(status: int, reason: str) -> web.Response:
    response = web.Response(status=status, text=reason + "\n")
    response.force_close()
    return response
