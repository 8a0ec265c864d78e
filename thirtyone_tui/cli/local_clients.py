"""Connects this process's own clients, its players and its phones, to a table that it hosts."""

import asyncio
import importlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from thirtyone_tui.client.route import LocalRoute
from thirtyone_tui.client.session import Session
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.host.hosted_table import HostedTable
from thirtyone_tui.host.phones import Gateway


def local_session(hosted: HostedTable, ticket: Ticket, *, owner: bool = False, library: Path | None = None) -> Session:
    return Session(LocalRoute(lambda: hosted.server.connect(owner=owner)), ticket, library=library)


@asynccontextmanager
async def lesson_session(name: str, game: str, pace: float = 1.0) -> AsyncIterator[Session]:
    """One that has not begun to run, at a table that lasts as long as the block."""
    from thirtyone_tui.host.lesson_table import open_lesson

    hosted = open_lesson(game, pace)
    try:
        yield local_session(hosted, Ticket(name), owner=True)
    finally:
        await hosted.close()


async def open_gateway(hosted: HostedTable, port: int | None, code: str | None) -> Gateway:
    from thirtyone_tui.frontends import web

    web.check_installed()
    await asyncio.to_thread(importlib.import_module, "thirtyone_tui.frontends.web.gateway")  # aiohttp loads slowly
    return await web.open_gateway(
        partial(local_session, hosted),
        addresses=hosted.addresses,
        interface=hosted.interface,
        port=port,
        code=code,
        lessons=lesson_session,
        knows=hosted.table.knows,
        table_port=hosted.port,
    )
