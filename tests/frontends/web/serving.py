"""A real table behind a real gateway on loopback, and a phone that is only a WebSocket."""

import asyncio
import secrets
from contextlib import asynccontextmanager, suppress

import aiohttp

from tests.client.tables import open_table
from thirtyone_tui.frontends.web import open_gateway
from thirtyone_tui.frontends.web.messages import PAGE_VERSION

LOOPBACK = "127.0.0.1"


@asynccontextmanager
async def served(rules="scat", *, code=None, port=0, interface=LOOPBACK, lessons=None, **setup):
    """The table, with its `gateway`."""
    gateway = None
    try:
        async with open_table(rules, **setup) as table:
            knows = table.server.table.knows
            gateway = table.gateway = await open_gateway(
                table.session,
                addresses=[interface],
                interface=interface,
                port=port,
                code=code,
                knows=knows,
                lessons=lessons,
            )
            table.origin = f"http://{gateway.invitation.address}"
            yield table
    finally:
        if gateway:
            await gateway.close()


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
    def __init__(self, socket, token):
        super().__init__()
        self.socket, self.token = socket, token
        self.heard = []

    async def until(self, condition):
        """False if the gateway hung up first."""
        async with asyncio.timeout(60):
            while not condition():
                frame = await self.socket.receive()
                if frame.type != aiohttp.WSMsgType.TEXT:
                    return False
                await self._hear(frame.json())
        return True

    async def choose(self, action_id, value="", *, meaning=None):
        """Whether it was done."""
        await self.until(lambda: meaning or self.offers(action_id))
        answered, meaning = len(self.answers), meaning or self.scene["meanings"][action_id]
        await self.socket.send_json({"type": "choose", "id": action_id, "value": value, "meaning": meaning})
        return await self.until(lambda: len(self.answers) > answered) and self.answers[-1]["done"]

    async def hung_up(self):
        """The code of the goodbye, if there was one."""
        await self.until(lambda: False)
        return self.goodbye and self.goodbye["code"]

    async def _hear(self, message):
        self.heard.append(message)
        self.hear(message)
        if message["type"] == "ping" and not self.socket.closed:
            with suppress(ConnectionError):
                await self.socket.send_json({"type": "pong"})


async def dial(http, table, name="Mia", *, token=None, **hello):
    """Returns once it is seated or turned away."""
    socket = await http.ws_connect(f"{table.origin}/table", origin=table.origin)
    phone = BarePhone(socket, token or secrets.token_hex(32))
    await socket.send_json({"type": "hello", "version": PAGE_VERSION, "name": name, "token": phone.token, **hello})
    await phone.until(lambda: phone.scene or phone.goodbye)
    return phone


def next_taps(scene):
    """The actions of a whole turn, by somebody who wants the hand to be over."""
    offered = {action["id"] for action in scene["prompt"]["actions"] if not action["barred"]}
    for quickest in ("keep", "switch", "stay_out", "knock", "pass"):
        if quickest in offered:
            return quickest, "confirm"
    return ("draw", "confirm", "pick_1", "confirm") if "draw" in scene["meanings"] else ("pick_1", "pick_4", "confirm")
