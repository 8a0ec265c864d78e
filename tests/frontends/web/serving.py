"""A real table behind a real gateway on loopback, and a phone that is only a channel."""

import asyncio
import json
import secrets
from contextlib import asynccontextmanager, suppress
from itertools import count
from unittest.mock import Mock

import aiohttp

from tests.client.tables import open_table
from tests.takeover.lineages import Host
from thirtyone_tui.frontends.web import open_gateway
from thirtyone_tui.frontends.web.messages import PAGE_VERSION
from thirtyone_tui.host.journal.file import Journal
from thirtyone_tui.host.phone_seats import PhoneSeats
from thirtyone_tui.host.table.hosts.term import Credentials

LOOPBACK = "127.0.0.1"


def memory_journal():
    """It keeps its `entries`, for the `past` of a table that takes over."""
    entries = []
    return Mock(Journal, trouble=None, entries=entries, append=entries.extend)


@asynccontextmanager
async def served(rules="scat", *, code=None, port=0, interface=LOOPBACK, lessons=None, host=None, **setup):
    """The table, with its `gateway`. Without a `host`, which holds its keys, it begins an evening of its own."""
    gateway, host = None, host or Host(secrets.token_hex(8))
    try:
        async with open_table(rules, **setup) as table:
            table.host, table.seats = host, PhoneSeats(table.server)
            table.server.table.term.credentials = Credentials(host.lineage, host.signer)
            gateway = table.gateway = await open_gateway(
                table.seats, addresses=[interface], interface=interface, port=port, code=code, lessons=lessons
            )
            table.origin = f"http://{gateway.invitation.address}"
            yield table
    finally:
        if gateway:
            await gateway.close()


async def close(table, **how):
    table.server.close(**how)
    await asyncio.wrap_future(table.server.thread.finished)
    await table.gateway.close()


class PageState:
    """What a page has been told."""

    def __init__(self):
        self.scene, self.answers, self.goodbye = {}, [], None

    def hear(self, message):
        if message["type"] == "scene":
            self.scene, self.goodbye = self.scene | message["parts"], None
        elif message["type"] == "answer":
            self.answers.append(message)
        elif message["type"] == "goodbye":
            self.goodbye = message

    @property
    def body(self):
        return self.scene.get("body", {})

    def offers(self, action_id):
        return action_id in self.scene.get("meanings", ())


class BarePhone(PageState):
    """Sends and hears what the page would, with no browser."""

    def __init__(self, http, origin, events, token):
        super().__init__()
        self.http, self.origin, self.events, self.token = http, origin, events, token
        self.heard, self.channel, self.numbers = [], None, count()

    async def post(self, text, *, number=None, **headers):
        """Returns the HTTP status."""
        url = f"{self.origin}/table/{self.channel}/{next(self.numbers) if number is None else number}"
        async with self.http.post(url, data=text, headers=headers or {"Origin": self.origin}) as response:
            return response.status

    async def send(self, **message):
        with suppress(aiohttp.ClientConnectionError):
            await self.post(json.dumps(message))

    async def until(self, condition):
        """False if the gateway hung up first."""
        async with asyncio.timeout(60):
            while not condition():
                try:
                    event = await self.events.content.readuntil(b"\n\n")
                except aiohttp.ClientError:
                    event = b""
                if not event:
                    return False
                await self._hear(json.loads(event.removeprefix(b"data: ")))
        return True

    async def choose(self, action_id, value="", *, meaning=None):
        """Whether it was done."""
        await self.until(lambda: meaning or self.offers(action_id))
        answered, meaning = len(self.answers), meaning or self.scene["meanings"][action_id]
        await self.send(type="choose", id=action_id, value=value, meaning=meaning)
        return await self.until(lambda: len(self.answers) > answered) and self.answers[-1]["done"]

    async def hung_up(self):
        """The code of the goodbye, if there was one."""
        await self.until(lambda: False)
        return self.goodbye and self.goodbye["code"]

    async def _hear(self, message):
        self.heard.append(message)
        self.hear(message)
        if message["type"] == "channel":
            self.channel = message["id"]
        elif message["type"] == "ping":
            await self.send(type="pong")
        elif message.get("bill"):
            await self.send(type="got_bill")


async def open_channel(http, origin, token=None):
    phone = BarePhone(http, origin, await http.get(f"{origin}/table"), token or secrets.token_hex(32))
    await phone.until(lambda: phone.channel)
    return phone


async def dial(http, table, name="Mia", *, token=None, **hello):
    """Returns once it is seated or turned away."""
    phone = await open_channel(http, table.origin, token)
    await phone.send(type="hello", version=PAGE_VERSION, name=name, token=phone.token, **hello)
    await phone.until(lambda: phone.scene or phone.goodbye)
    return phone


def next_taps(scene):
    """The actions of a whole turn, by somebody who wants the hand to be over."""
    offered = {action["id"] for action in scene["prompt"]["actions"] if not action["barred"]}
    for quickest in ("keep", "switch", "stay_out", "knock", "pass"):
        if quickest in offered:
            return quickest, "confirm"
    return ("draw", "pick_1", "confirm") if "draw" in scene["meanings"] else ("pick_1", "pick_4", "confirm")
