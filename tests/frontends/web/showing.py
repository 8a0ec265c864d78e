"""Shows any scene on the real page, with the test in the gateway's place."""

import asyncio
import copyreg
import json
from contextlib import asynccontextmanager
from copy import deepcopy
from itertools import count
from random import Random

import msgspec

from tests.frontends.web.serving import LOOPBACK
from tests.presenter.players import StackedDeck
from thirtyone_tui.frontends.web import open_gateway
from thirtyone_tui.frontends.web.scene_json import encoded, scene_parts

_SHOWN = """async (table) => {
    const { app, update } = await import("./store.js");
    const { port1, port2 } = new MessageChannel();
    while (app.scene.table !== table) await new Promise((next) => { port1.onmessage = next; port2.postMessage(0); });
    update({ expanded: null, inSettings: false, drafts: {} });
    document.getElementById("toasts").replaceChildren();
}"""

copyreg.pickle(StackedDeck, lambda deck: (Random, (), deck.getstate()))  # for `copy_of`


class Showing:
    """What is tapped is chosen for the `Player` whose scene it is."""

    def __init__(self, phone):
        self._phone, self._player, self._socket, self._numbers = phone, None, None, count()
        self.connected = asyncio.Event()

    def attach(self, socket):
        self._socket = socket
        socket.on_message(self._receive)
        self.connected.set()

    async def show(self, player, **extras):
        self._player, table = player, f"table {next(self._numbers)}"
        self._send_scene(table=table, **extras)
        await self._phone.page.evaluate(_SHOWN, table)

    def _receive(self, text):
        self._phone.sent.append(message := json.loads(text))
        if message["type"] == "choose":
            done, command = self._player.controller.choose(message["id"], message["value"])
            self._player.evening.deliver()
            self._send_scene()
            self._send({"type": "answer", "id": message["id"], "done": done, "command": command and command.name})

    def _send_scene(self, **extras):
        with self._player.controller.device.language.active():
            self._send({"type": "scene", "parts": scene_parts(self._player.scene) | encoded(**extras), "moves": []})

    def _send(self, message):
        text = msgspec.json.encode(message).decode()
        self._socket.send(text)
        self._phone.receive(text)


@asynccontextmanager
async def showing(phone, path="/"):
    """Yields a function that puts a `Player`'s scene on the phone."""
    shown = Showing(phone)
    gateway = await open_gateway(None, addresses=[LOOPBACK], interface=LOOPBACK, port=0)
    try:
        await phone.page.route_web_socket("**/table", shown.attach)
        await phone.page.goto(gateway.invitation.url.rstrip("/") + path)
        if path == "/":
            await phone.page.locator("[name=name]").fill("Ann")
            await phone.press(phone.page.locator("form .primary"))
        await shown.connected.wait()
        yield shown.show
    finally:
        await gateway.close()


def copy_of(player):
    """At a copy of their whole evening, so that whatever they do leaves the first as it was."""
    shared = player.evening.numbers, player.scene, player.device
    return deepcopy(player, {id(each): each for each in shared})
