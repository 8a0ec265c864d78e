"""From opening the address on a phone until a name can be typed and sent, over slow Wi-Fi, in Chromium."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from aiohttp import web
from playwright.async_api import Browser, async_playwright

from benchmarks.figures import Figure
from tests.frontends.web.browser import CHROMIUM
from tests.processes.launching import free_port
from tests.processes.screenless import Screenless

_VISITS = 15
_SLOW_WIFI = {"offline": False, "latency": 60, "downloadThroughput": 1_000_000, "uploadThroughput": 1_000_000}
_NAME_FIELD_ONLY = """<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Thirty-one</title><form><input name="name"><button>Sit down</button></form>"""
# Our form is made by the script that sends it, so it works as soon as it is there.
_WHEN_READY = """window.ready = new Promise((resolve) => {
    const look = () => document.querySelector("form:has([name=name]) > button")
        ? setTimeout(() => resolve(performance.now())) // after this frame has been painted
        : requestAnimationFrame(look);
    requestAnimationFrame(look);
})"""


def measure(folder: Path) -> Iterator[Figure]:
    port = free_port()
    with Screenless(["host", "--headless", "--port", "0", "--web", str(port)], folder) as host:
        host.says("On a phone")
        ours, yardstick = asyncio.run(_visit_both(f"http://127.0.0.1:{port}/"))
    yield Figure("a phone's first visit, beside a page with only a name field", ours, yardstick, "ms", 3)


async def _visit_both(url: str) -> tuple[float, float]:
    async def answer(_request: web.BaseRequest) -> web.Response:
        return web.Response(text=_NAME_FIELD_ONLY, content_type="text/html")

    port = free_port()
    plain = await asyncio.get_running_loop().create_server(web.Server(answer), "127.0.0.1", port)
    async with plain, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-background-networking"])
        pairs = [
            (await _visit(browser, url), await _visit(browser, f"http://127.0.0.1:{port}/")) for _ in range(_VISITS)
        ]
        await browser.close()
    return median(ours for ours, _ in pairs), median(yardstick for _, yardstick in pairs)


async def _visit(browser: Browser, url: str) -> float:
    """Returns the milliseconds that it took, in a browser with nothing cached."""
    page = await browser.new_page(viewport={"width": 390, "height": 844}, is_mobile=True)
    await page.add_init_script(_WHEN_READY)
    tools = await page.context.new_cdp_session(page)
    await tools.send("Network.enable")
    await tools.send("Network.emulateNetworkConditions", _SLOW_WIFI)
    await page.goto(url, wait_until="commit")
    milliseconds = float(await page.evaluate("ready"))
    await page.close()
    return milliseconds
