"""Shows any scene on the real page, with the test in the gateway's place."""

import asyncio
import json
from contextlib import asynccontextmanager
from itertools import count

import msgspec

from tests.frontends.web.serving import LOOPBACK
from thirtyone_tui.frontends.web import open_gateway
from thirtyone_tui.frontends.web.scene_json import encoded, scene_parts


@asynccontextmanager
async def showing(phone, path="/"):
    """Yields a function that puts a `Player`'s scene on the phone."""
    connected, numbers = asyncio.Queue(), count()

    def attach(socket):
        socket.on_message(lambda text: phone.sent.append(json.loads(text)))
        connected.put_nowait(socket)

    async def show(player, **extras):
        with player.controller.device.language.active():
            parts = scene_parts(player.scene) | encoded(table=f"table {next(numbers)}", **extras)
        text = msgspec.json.encode({"type": "scene", "parts": parts}).decode()
        phone.hear(json.loads(text))
        socket.send(text)
        await phone.page.evaluate(_ARRIVED, phone.scene["table"])

    gateway = await open_gateway(None, addresses=[LOOPBACK], interface=LOOPBACK, port=0)
    try:
        await phone.page.route_web_socket("**/table", attach)
        await phone.page.goto(gateway.invitation.url.rstrip("/") + path)
        if path == "/":
            await phone.page.locator("[name=name]").fill("Ann")
            await phone.press(phone.page.locator("form .primary"))
        socket = await connected.get()
        yield show
    finally:
        await gateway.close()


_ARRIVED = """async (table) => {
    const { app } = await import("./store.js");
    const { port1, port2 } = new MessageChannel();
    while (app.scene.table !== table) await new Promise((next) => { port1.onmessage = next; port2.postMessage(0); });
}"""
