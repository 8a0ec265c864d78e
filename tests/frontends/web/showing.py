"""Shows any scene on the real page, with the test in the gateway's place."""

import asyncio
import copyreg
import json
from contextlib import asynccontextmanager
from copy import deepcopy
from itertools import count
from random import Random
from unittest.mock import patch

from tests.frontends.web.serving import served
from tests.presenter.players import StackedDeck
from thirtyone_tui.frontends.web import gateway
from thirtyone_tui.frontends.web.scene_json import encoded, scene_parts

_SHOWN = """async (table) => {
    const { app, update } = modules.store;
    const { port1, port2 } = new MessageChannel();
    while (app.scene.table !== table) await new Promise((next) => { port1.onmessage = next; port2.postMessage(0); });
    update({ expanded: null, inSettings: false, drafts: {} });
    document.getElementById("toasts").replaceChildren();
}"""

copyreg.pickle(StackedDeck, lambda deck: (Random, (), deck.getstate()))  # for `copy_of`


class Showing:
    """Stands in for the gateway's connection. What is tapped is chosen for the `Player` whose scene it is."""

    def __init__(self, phone):
        self._phone, self._player, self._channel, self._numbers = phone, None, None, count()
        self.connected = asyncio.Event()

    def attach(self, channel, *_):
        self._channel = channel
        return self

    async def run(self):
        await self._channel.send({"type": "channel", "id": self._channel.id})
        while True:
            message = json.loads(await self._channel.receive())
            self.connected.set()
            if message["type"] == "choose":
                done, command = self._player.controller.choose(message["id"], message["value"])
                self._player.evening.deliver()
                await self._send_scene()
                answer = {"type": "answer", "id": message["id"], "done": done, "command": command and command.name}
                await self._channel.send(answer)

    async def end(self):
        pass

    async def show(self, player, **extras):
        self._player, table = player, f"table {next(self._numbers)}"
        await self._send_scene(table=table, **extras)
        await self._phone.page.evaluate(_SHOWN, table)

    async def _send_scene(self, **extras):
        with self._player.controller.device.language.active():
            parts = scene_parts(self._player.scene) | encoded(**extras)
        await self._channel.send({"type": "scene", "parts": parts, "moves": []})


@asynccontextmanager
async def showing(phone, path="/"):
    """Yields a function that puts a `Player`'s scene on the phone."""
    shown = Showing(phone)
    async with served() as table:
        with patch.object(gateway, "PhoneConnection", shown.attach):
            await phone.page.goto(table.origin + path)
            if path == "/":
                await phone.page.locator("[name=name]").fill("Ann")
                await phone.press(phone.page.locator("form .primary"))
            await shown.connected.wait()
        yield shown.show


def copy_of(player):
    """At a copy of their whole evening, so that whatever they do leaves the first as it was."""
    shared = player.evening.numbers, player.scene, player.device
    return deepcopy(player, {id(each): each for each in shared})
