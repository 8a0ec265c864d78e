"""The HTTP side: serves the page, and joins each channel from that page to a connection."""

import asyncio
import gzip
import logging
import re
import socket
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv6Address, ip_address

import msgspec
from aiohttp import web

from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.web import limits
from thirtyone_tui.frontends.web.channel import Channel
from thirtyone_tui.frontends.web.connection import PhoneConnection
from thirtyone_tui.frontends.web.final_bill import FinalBill
from thirtyone_tui.frontends.web.http_server import LimitedServer
from thirtyone_tui.frontends.web.page_files import PageFiles
from thirtyone_tui.frontends.web.phone import Phone
from thirtyone_tui.frontends.web.seats import Seats
from thirtyone_tui.frontends.web.table_access import LessonFactory, TableAccess
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.catalogues import best_language
from thirtyone_tui.net.addresses import LOOPBACK, Endpoint
from thirtyone_tui.net.invitation import PHONES_PORT, Invitation, new_code
from thirtyone_tui.net.sockets import listen
from thirtyone_tui.net.wrong_port import TABLE_PORT_HEADER

_PORTS_TRIED = 20
_PAGE_PATHS = ("/", "/index.html", "/tv")
_MESSAGE_PATH = re.compile(r"/table/([0-9a-f]{32})/([0-9]{1,9})")
_CHALLENGE = re.compile(r"[0-9a-f]{64}")
_PAGE_AT_AN_ADDRESS = re.compile(r"http://([0-9.]+|\[[0-9a-f:.]+\]|localhost)(:[0-9]+)?")
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}

_log = logging.getLogger(__name__)


class Gateway:
    def __init__(
        self,
        seats: Seats,
        addresses: Sequence[str],
        code: str | None,
        table_port: int | None,
        lessons: LessonFactory | None,
    ) -> None:
        self.addresses = addresses
        """This machine's addresses, likeliest first."""
        self.port = 0
        self._table_port, self._lessons = table_port, lessons
        self._table = TableAccess(seats, lambda: self.invitation.address, code)
        self._final_bill = FinalBill(seats)
        self._interface: str | None = None
        self._connections: set[PhoneConnection] = set()
        self._channels: dict[str, Channel] = {}
        self._phones: dict[str, Phone] = {}
        self._files = PageFiles()
        self._server = LimitedServer(self._answer)
        self._listener: asyncio.Server | None = None

    @property
    def code(self) -> str | None:
        return self._table.code

    @property
    def invitation(self) -> Invitation:
        return Invitation(str(Endpoint(self.addresses[0] if self.addresses else LOOPBACK, self.port)), self.code)

    def revoke(self) -> None:
        """Replaces the code, so that the one shown so far lets nobody else in. Phones that have a seat keep it."""
        self._table.code = new_code()

    async def listen(self, interface: str | None, port: int | None) -> None:
        listener = _bind(interface, range(PHONES_PORT, PHONES_PORT + _PORTS_TRIED) if port is None else [port])
        self._interface, self.port = interface, listener.getsockname()[1]
        self._listener = await asyncio.get_running_loop().create_server(self._server, sock=listener)
        _log.info("serving phones on port %d", self.port)

    async def close(self) -> None:
        """Stops serving. Phones keep their seats, and keep trying to come back."""
        try:
            await asyncio.gather(*(connection.end() for connection in list(self._connections)))
        finally:
            if self._listener is not None:
                self._listener.close()
            self._server.abort_all()
        await self._server.shutdown(limits.FAREWELL_SECONDS)

    @property
    def awaited(self) -> list[str]:
        """The names of those whose phones have not had the final bill of an evening that has ended."""
        return list(self._final_bill.awaited.values())

    async def serve_final_bill(self) -> None:
        """Listens again after `close`, on the running loop, until nobody is `awaited` or the time is up."""
        if not self.awaited:
            return
        self._server = LimitedServer(self._answer)
        await self.listen(self._interface, self.port)
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._final_bill.until_delivered(), limits.FINAL_BILL_SECONDS)
        finally:
            await self.close()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        if _is_addressed_to_us(request):
            if request.method == "GET" and request.path == "/table":
                return await self._open_channel(request)
            if request.method == "GET" and request.path == "/host":
                return self._prove_host(request)
            if request.method == "POST" and (path := _MESSAGE_PATH.fullmatch(request.path)):
                return await self._take_message(request, self._channels.get(path[1]), int(path[2]))
        with best_language(_accepted_languages(request)).active():
            response = self._page(request)
        if self._table_port:
            response.headers[TABLE_PORT_HEADER] = str(self._table_port)
        return response

    def _page(self, request: web.BaseRequest) -> web.Response:
        if not _is_addressed_to_us(request):
            return _wrong_address(request, 421)
        if request.method not in ("GET", "HEAD"):
            return _refusal(405, "This page is only read.")
        response = web.Response(headers=_HEADERS | {"Content-Security-Policy": self._files.policy})
        if request.path == "/icon.svg":
            response.content_type, response.text = "image/svg+xml", self._files.icon
        elif request.path not in _PAGE_PATHS:
            return _wrong_address(request, 404)
        elif "gzip" in request.headers.get("Accept-Encoding", ""):
            response.content_type, response.body = "text/html", self._files.compressed()
            response.headers["Content-Encoding"] = "gzip"
        else:
            response.content_type, response.body = "text/html", gzip.decompress(self._files.compressed())
        response.charset = "utf-8"
        response.force_close()
        return response

    def _prove_host(self, request: web.BaseRequest) -> web.Response:
        """Answers a page that looks for its table, which may be the page of an earlier host."""
        origin, challenge = request.headers.get("Origin"), request.query.get("challenge", "")
        if origin is not None and not _PAGE_AT_AN_ADDRESS.fullmatch(origin):
            return _refusal(403, "Only a table's page may ask.")
        if not _CHALLENGE.fullmatch(challenge):
            return _refusal(400, "That is no challenge.")
        if (proof := self._table.seats.prove_host(bytes.fromhex(challenge), request.host)) is None:
            return _refusal(503, "The table is not open.")
        body = msgspec.json.encode({"lineage": proof[0], "signature": proof[1]})
        headers = _HEADERS | ({"Access-Control-Allow-Origin": origin} if origin else {})
        self._server.abort_in(limits.HELLO_SECONDS, request.protocol)
        return web.Response(body=body, content_type="application/json", headers=headers)

    async def _open_channel(self, request: web.BaseRequest) -> web.StreamResponse:
        # A browser names no origin in a GET to the page's own. Nothing happens on a channel without a POST.
        if request.headers.get("Origin") not in (None, f"http://{request.host}"):
            return _refusal(403, "Only the table's own page may connect.")
        events = web.StreamResponse(headers=_HEADERS | {"Content-Type": "text/event-stream"})
        events.force_close()
        await events.prepare(request)
        self._server.keep(request.protocol)
        channel = Channel(events)
        connection = PhoneConnection(channel, self._table, self._final_bill, self._phones, self._lessons)
        self._channels[channel.id] = channel
        self._connections.add(connection)
        try:
            await connection.run()
        except Exception:
            self._phones.clear()  # or an open sheet that failed would fail again
            _log.info("a phone's connection failed", exc_info=True)  # the table plays on, and the page dials again
        finally:
            del self._channels[channel.id]
            self._connections.discard(connection)
            self._server.abort_in(limits.FAREWELL_SECONDS, request.protocol)
        return events

    async def _take_message(self, request: web.BaseRequest, channel: Channel | None, number: int) -> web.Response:
        if request.headers.get("Origin") != f"http://{request.host}":
            return _refusal(403, "Only the table's own page may connect.")
        if channel is None:
            return _refusal(410, "That channel has closed.")
        if request.content_length is None or request.content_length > limits.MESSAGE_BYTES:
            channel.break_off()
            return _refusal(413, "That message is too long.")
        channel.deliver(number, await request.read())
        self._server.abort_in(limits.HELLO_SECONDS, request.protocol)  # the browser sends its next one this way too
        return web.Response(status=204)


def _bind(interface: str | None, ports: Sequence[int]) -> socket.socket:
    """Listens on the first of the ports that is free."""
    for port in ports[:-1]:
        with suppress(PlainError):
            return listen(interface, port)
    return listen(interface, ports[-1], flag="--web PORT")


def _accepted_languages(request: web.BaseRequest) -> list[str]:
    """The languages that a browser asks for. It lists them best first, so the weights are not read."""
    return [entry.partition(";")[0] for entry in request.headers.get("Accept-Language", "").split(",")]


def _local_host(request: web.BaseRequest) -> str:
    """The address and port that the request came in on, as a browser writes them."""
    if request.transport is None:
        raise ConnectionResetError
    text, port = request.transport.get_extra_info("sockname")[:2]
    address = ip_address(text.partition("%")[0])
    if isinstance(address, IPv6Address):
        text = str(address.ipv4_mapped or f"[{address}]")
    return text if port == 80 else f"{text}:{port}"


def _is_addressed_to_us(request: web.BaseRequest) -> bool:
    """Whether a request is for our numeric address, or for localhost.

    Any other name would let another site's page reach us as its own origin, by pointing that name here.
    """
    ours = _local_host(request)
    by_name = re.sub(r"^(127\.0\.0\.1|\[::1\])(?=:|$)", "localhost", ours)
    return request.headers.get("Host") in (ours, by_name)


def _wrong_address(request: web.BaseRequest, status: int) -> web.Response:
    """The answer to a request under another name. Somebody typed it, so the browser is sent on to the right address."""
    url = f"http://{_local_host(request)}/"
    response = _refusal(status, _("The table is at {url}", url=url))
    response.headers["Refresh"] = f"0; url={url}"
    return response


def _refusal(status: int, reason: str) -> web.Response:
    response = web.Response(status=status, text=reason + "\n")
    response.force_close()
    return response
