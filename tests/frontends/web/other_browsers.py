"""Plays a game in WebKit or Firefox, through WebDriver, follows a takeover, and saves a picture of each stage.

xvfb-run python -m tests.frontends.web.other_browsers webkit FOLDER     # needs WebKitWebDriver
python -m tests.frontends.web.other_browsers firefox FOLDER             # needs geckodriver and Firefox
"""

import asyncio
import base64
import socket
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiohttp

from tests.frontends.web.browser import UNREADABLE_TEXT
from tests.frontends.web.serving import LOOPBACK, close, memory_journal, served
from tests.takeover.lineages import Host
from thirtyone_tui.rules import build

_FIREFOX = {"moz:firefoxOptions": {"args": ["-headless"], "prefs": {"network.dns.disabled": True}}}
_DRIVERS = {"webkit": ("WebKitWebDriver", {}), "firefox": ("geckodriver", _FIREFOX)}
_STAGE = """document.querySelector(".dock.lit") &&
    (document.querySelector(".ending") ? "results" : document.querySelector(".hands") ? "showdown" : "hand")"""


class Browser:
    def __init__(self, http, url):
        self._http, self.url = http, url

    async def call(self, path, method="POST", **body):
        async with self._http.request(method, self.url + path, json=body if method == "POST" else None) as response:
            value = (await response.json(content_type=None))["value"]
        assert response.ok, value
        return value

    async def evaluate(self, expression):
        return await self.call("/execute/sync", script=f"return (\n{expression}\n)", args=[])

    async def until(self, expression):
        async with asyncio.timeout(60):
            while not (value := await self.evaluate(expression)):  # noqa: ASYNC110 - WebDriver has no events
                await asyncio.sleep(0.1)
        return value

    async def element(self, selector):
        await asyncio.sleep(0.7)  # the guard against slips
        await self.until(f"Boolean(document.querySelector('{selector}:not([aria-disabled=true])'))")
        (identity,) = (await self.call("/element", using="css selector", value=selector)).values()
        return f"/element/{identity}"

    async def click(self, selector):
        try:
            await self.call(await self.element(selector) + "/click")
        except AssertionError:  # a highlight lay over it
            await self.until("!document.querySelector('.highlight')")
            await self.call(await self.element(selector) + "/click")

    async def choose(self, *actions):
        for action in actions:
            await self.click(f'[data-action="{action}"]')

    async def type(self, selector, text):
        await self.call(await self.element(selector) + "/value", text=text)


@asynccontextmanager
async def _browser(name):
    program, capabilities = _DRIVERS[name]
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    driver = await asyncio.create_subprocess_exec(program, f"--port={port}")
    try:
        async with aiohttp.ClientSession() as http, asyncio.timeout(400):
            browser, session = Browser(http, f"http://{LOOPBACK}:{port}"), None
            while session is None:
                await asyncio.sleep(0.2)
                with suppress(aiohttp.ClientConnectorError):
                    session = await browser.call("/session", capabilities={"alwaysMatch": capabilities})
            print(session["capabilities"]["browserName"], session["capabilities"]["browserVersion"])
            browser.url += f"/session/{session['sessionId']}"
            try:
                yield browser
            finally:
                await browser.call("", "DELETE")
    finally:
        driver.terminate()
        await driver.wait()


async def _play(name, folder):
    async def look(stage):
        await asyncio.sleep(1)
        (folder / f"{name}-{stage}.png").write_bytes(base64.b64decode(await page.call("/screenshot", "GET")))
        print(stage, await page.evaluate(f"({UNREADABLE_TEXT})(false)") or "is readable")

    rules = build("house", {"lives": "1", "free_life": "no"})
    journal, robots = memory_journal(), ("normal",) * 2
    async with served(rules, headless=True, robots=robots, journal=journal) as table, _browser(name) as page:
        table.server.table.term.note_address(LOOPBACK)
        await page.call("/window/rect", width=420, height=860)
        await page.call("/url", url=table.origin)
        await look("welcome")
        await page.type("[name=name]", "Mia")
        await page.click("form .primary")
        await page.choose("chat")
        await page.type("dialog input", "Hello")
        await page.choose("say")
        await page.element(".bubble")
        await look("chat")
        await page.choose("back")
        await look("lobby")
        await page.choose("deal")
        await page.element(".mine")
        await page.call("/refresh")
        seen = set()
        while (stage := await page.until(_STAGE)) != "results":
            if stage not in seen:
                seen.add(stage)
                await look(stage)
            await page.click(".dock.lit :is(.primary, [data-action=keep], [data-action=pass])")
            await asyncio.sleep(0.5)
        await look("results")
        video = "(video => !video.paused && video.readyState > 1)(document.querySelector('video'))"
        print("the video that keeps the screen on plays:", await page.evaluate(video))
        await close(table, cut_short=True)
        async with served(host=Host("Ben", table.host), past=journal.entries, port=None, headless=True) as successor:
            await page.until(f"location.origin === '{successor.origin}' && Boolean(document.querySelector('.dock'))")
            print("after the takeover:", [(each.name, each.presence) for each in successor.seats.room.people])
            await close(successor)
            await page.element(".bill-tonight")
            await look("bill")


if __name__ == "__main__":
    asyncio.run(_play(sys.argv[1], Path(sys.argv[2])))
