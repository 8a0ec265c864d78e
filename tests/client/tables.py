"""A real table, with its server and codec, and no sockets."""

import asyncio
import random
from contextlib import asynccontextmanager

from thirtyone_tui.client.route import LocalRoute
from thirtyone_tui.client.session import Session
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.host.server.server import Server
from thirtyone_tui.host.table.state.setup import Setup
from thirtyone_tui.host.table.table import Table
from thirtyone_tui.rules import preset


class OpenTable:
    def __init__(self, server):
        self.server = server
        self.running = []

    def session(self, ticket, *, owner=False, **options):
        """Not yet running."""
        return Session(LocalRoute(lambda: self.server.connect(owner=owner)), ticket, **options)

    async def start(self, session):
        """Runs it until the table closes, and returns it once it is seated or turned away."""
        self.running.append((session, asyncio.create_task(session.run())))
        await session.until(lambda: session.status == "seated")
        return session

    async def sit(self, name, *, watch=False, owner=False, **options):
        return await self.start(self.session(Ticket(name, watch=watch), owner=owner, **options))


@asynccontextmanager
async def open_table(
    rules="scat", *, rng=None, journal=None, record=None, past=(), title="Anna's table", pace=0, **setup
):
    """`rules` is a preset's name or `Rules`; `setup` takes the other fields of `Setup`, such as `robots`."""
    rules = preset(rules) if isinstance(rules, str) else rules
    server = Server(Table(Setup(title, rules, pace=pace, **setup), rng or random.Random(31), past), journal, record)
    server.start()
    table = OpenTable(server)
    try:
        yield table
    finally:
        for session, _ in table.running:
            session.close()
        server.close()
        await asyncio.wrap_future(server.thread.finished)
        if journal:
            journal.close()
        await asyncio.gather(*(task for _, task in table.running))
