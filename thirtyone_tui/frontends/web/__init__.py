"""Seats for phones: a static page, and a gateway that is an ordinary client of the table."""

import os
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from thirtyone_tui.frontends.web.gateway import Gateway
    from thirtyone_tui.frontends.web.seats import Seats
    from thirtyone_tui.frontends.web.table_access import LessonFactory


def load_aiohttp() -> None:
    """Imports aiohttp, which is slow, so call it in a thread.

    It keeps aiohttp from reading the system's certificates, which a server never needs.
    """
    before = os.environ.get("SSL_CERT_FILE")
    os.environ["SSL_CERT_FILE"] = os.devnull
    try:
        import_module("thirtyone_tui.frontends.web.gateway")
    finally:
        if before is None:
            del os.environ["SSL_CERT_FILE"]
        else:
            os.environ["SSL_CERT_FILE"] = before


async def open_gateway(
    seats: "Seats",
    *,
    addresses: Sequence[str],
    interface: str | None = None,
    port: int | None = None,
    code: str | None = None,
    table_port: int | None = None,
    lessons: "LessonFactory | None" = None,
) -> "Gateway":
    """Starts to serve phones, on the running loop.

    With a `code`, only phones that show it are let in, and those that have a seat already.
    """
    from thirtyone_tui.frontends.web.gateway import Gateway

    gateway = Gateway(seats, addresses, code, table_port, lessons)
    await gateway.listen(interface, port)
    return gateway
