"""A host shows two addresses, one for laptops and one for browsers. Whoever types the other one is sent on."""

import asyncio
import html
import re
import socket
from contextlib import suppress

from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.catalogues import best_language
from thirtyone_tui.net import limits
from thirtyone_tui.net.addresses import DEFAULT_PORT, Endpoint, plain_address
from thirtyone_tui.net.typed_address import is_port

TABLE_PORT_HEADER = "Thirtyone-Port"
"""The header with which the phones' page names the port for laptops."""

_TLS_HANDSHAKE = b"\x16"
_HEAD_BYTES = 8192
_ANSWER_SECONDS = 2.0
_FIRST_WAIT_SECONDS, _LONGEST_WAIT_SECONDS = 0.001, 0.1
_RELOAD_SECONDS = 3


async def starts_tls(accepted: socket.socket) -> bool:
    """Whether the first byte, which stays unread, begins TLS.

    It polls, since asyncio on Windows cannot wait to peek.
    """
    wait = _FIRST_WAIT_SECONDS
    async with asyncio.timeout(limits.HELLO_SECONDS):
        while True:
            with suppress(BlockingIOError):
                return accepted.recv(1, socket.MSG_PEEK) == _TLS_HANDSHAKE
            await asyncio.sleep(wait)
            wait = min(2 * wait, _LONGEST_WAIT_SECONDS)


async def answer_browser(accepted: socket.socket, phone_port: int | None) -> None:
    """Sends a browser that has come to the laptops' port on to the phones' page. Raises `OSError`."""
    loop = asyncio.get_running_loop()
    async with asyncio.timeout(_ANSWER_SECONDS):
        head = b""
        while b"\r\n\r\n" not in head and len(head) < _HEAD_BYTES and (data := await loop.sock_recv(accepted, 4096)):
            head += data
        if head.startswith(b"GET "):
            address, port = accepted.getsockname()[:2]
            wanted = re.split(r"[,;]", _header(head, "Accept-Language"))
            with best_language(wanted).active():
                response = _response(Endpoint(plain_address(address), port), phone_port)
            await loop.sock_sendall(accepted, response)


async def table_port_beside(endpoint: Endpoint) -> int | None:
    """The laptops' port, if a web server answers at the endpoint; the usual port if that server names none."""
    try:
        async with asyncio.timeout(_ANSWER_SECONDS):
            reader, writer = await asyncio.open_connection(*endpoint, limit=_HEAD_BYTES)
            try:
                writer.write(f"HEAD / HTTP/1.0\r\nHost: {endpoint}\r\n\r\n".encode())
                head = await reader.readuntil(b"\r\n\r\n")
            finally:
                writer.transport.abort()
    except (OSError, asyncio.IncompleteReadError, asyncio.LimitOverrunError):
        return None
    named = _header(head, TABLE_PORT_HEADER)
    return int(named) if is_port(named) else DEFAULT_PORT


def _header(head: bytes, name: str) -> str:
    found = re.search(rf"^{name}:(.*)$", head.decode("latin-1"), re.MULTILINE | re.IGNORECASE)
    return found[1].strip() if found else ""


def _response(table: Endpoint, phone_port: int | None) -> bytes:
    if phone_port is not None:
        status, header, body = "302 Found", f"Location: http://{Endpoint(table.host, phone_port)}/", b""
    else:
        status, header, body = "200 OK", f"Refresh: {_RELOAD_SECONDS}", _waiting_page(table).encode()
    lines = [
        f"HTTP/1.1 {status}",
        header,
        "Content-Type: text/html; charset=utf-8",
        f"Content-Length: {len(body)}",
        "Cache-Control: no-store",
        "Connection: close",
    ]
    return "\r\n".join([*lines, "", ""]).encode() + body


def _waiting_page(table: Endpoint) -> str:
    paragraphs = (
        _("You have found the table. To play here, ask the host to let phones join. This page then goes on by itself."),
        _("On a laptop with thirtyone, type this in a terminal: thirtyone join {address}", address=table),
    )
    return (
        '<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1"><title>Thirty-One</title>'
        '<body style="max-width: 26em; margin: 3em auto; padding: 0 1em; font: 1.25rem/1.5 system-ui, sans-serif; '
        'color: #f4f1e6; background: #0a5a2f"><h1 style="color: #ffd75f">Thirty-One</h1>'
        + "".join(f"<p>{html.escape(paragraph)}</p>" for paragraph in paragraphs)
    )
