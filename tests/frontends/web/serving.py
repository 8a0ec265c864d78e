"""A real table behind a real gateway on loopback, and a phone that is only a WebSocket."""

import asyncio
import secrets
from contextlib import asynccontextmanager

import aiohttp

from tests.client.tables import open_table
from thirtyone_tui.frontends.web import open_gateway

LOOPBACK = "127.0.0.1"


@asynccontextmanager
async def served(rules="scat", *, code=None, port=0, **setup):
    """The table, with its `gateway`."""
    gateway = None
    try:
        async with open_table(rules, **setup) as table:
            knows = table.server.table.knows
            gateway = table.gateway = await open_gateway(
                table.session, addresses=[LOOPBACK], interface=LOOPBACK, port=port, code=code, knows=knows
            )
            table.origin = f"http://{gateway.invitation.address}"
            yield table
    finally:
        if gateway:
            await gateway.close()


class BarePhone:
    def __init__(self, socket, token):
        self.socket, self.token = socket, token
        self.scene, self.heard, self.goodbye = {}, [], None

    async def until(self, condition):
        """False if the gateway hung up first."""
        async with asyncio.timeout(60):
            while not condition():
                frame = await self.socket.receive()
                if frame.type != aiohttp.WSMsgType.TEXT:
                    return False
                await self._hear(frame.json())
        return True

    async def hung_up(self):
        """The code of the goodbye, if there was one."""
        await self.until(lambda: False)
        return self.goodbye and self.goodbye["code"]

    async def _hear(self, message):
        self.heard.append(message)
        self.scene |= message.get("parts", {})
        if message["type"] == "goodbye":
            self.goodbye = message
        elif message["type"] == "ping" and not self.socket.closed:
            try:
                await self.socket.send_json({"type": "pong"})
            except ConnectionError:
                return


async def dial(http, table, name="Mia", *, token=None, **hello):
    """Returns once it is seated or turned away."""
    phone = BarePhone(
        await http.ws_connect(f"{table.origin}/table", origin=table.origin), token or secrets.token_hex(16)
    )
    await phone.socket.send_json({"type": "hello", "name": name, "token": phone.token, **hello})
    await phone.until(lambda: phone.scene or phone.goodbye)
    return phone
