"""Opens the web front end for a hosted table. The app is given this, since it imports no front end."""

import asyncio

from thirtyone_tui.app.own_seats import lesson_session
from thirtyone_tui.host.hosted_table import HostedTable
from thirtyone_tui.host.phone_seats import PhoneSeats
from thirtyone_tui.host.phones import PhoneGateway


async def open_gateway(hosted: HostedTable, port: int | None, code: str | None) -> PhoneGateway:
    from thirtyone_tui.frontends import web

    await asyncio.to_thread(web.load_aiohttp)
    return await web.open_gateway(
        PhoneSeats(hosted.server),
        addresses=hosted.addresses,
        interface=hosted.interface,
        port=port,
        code=code,
        lessons=lesson_session,
        table_port=hosted.port,
    )
