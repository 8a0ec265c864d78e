"""How soon a phone is in its seat at a laptop that has taken over, with Chromium in a third network namespace."""

import asyncio
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.async_api import Browser, Page, async_playwright

from benchmarks.figures import Figure
from tests.frontends.web.browser import chromium_in
from tests.processes.lan import Lan, can_make_namespaces
from tests.processes.screenless import Screenless
from tests.processes.terminal import GUARD_SECONDS

_PROMISED_SECONDS = 5.0
_GONE_SECONDS = 52.0
"""The half minute before a guest is offered the table, and time to think."""


def measure(folder: Path) -> Iterator[Figure]:
    if not can_make_namespaces():
        raise SystemExit("The following benchmark needs root and iproute2, for its network namespaces.")
    with Lan(3) as lan:
        lan.drop(3, "tcp flags & rst == rst")  # as if the laptops ran Windows, which refuses no call
        awake, woken = asyncio.run(_take_over(lan, folder))
    yield Figure("a phone in its seat after a new host opens, beside the promise", awake, _PROMISED_SECONDS, "s", 1)
    yield Figure("the same after being unlocked", woken, _PROMISED_SECONDS, "s", 1)


async def _take_over(lan: Lan, folder: Path) -> tuple[float, float]:
    joining = ["join", "10.31.0.1", "--bot", "baseline", "--name", "Ben"]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium_in(lan.on(3), folder))
        with Screenless(["host", "--headless", "--web"], folder / "Ann", lan.on(1)) as first:
            first.says("On a phone")
            with Screenless(joining, folder / "Ben", lan.on(2)):
                first.says("Ben is here")
                await _sit(browser, "Awake")
                locked = await _sit(browser, "Locked")
                tools = await locked.context.new_cdp_session(locked)
                await tools.send("Debugger.enable")
                await tools.send("Debugger.pause")
                lan.cut(1)
                await asyncio.sleep(_GONE_SECONDS)
        with Screenless(["host", "--headless", "--resume"], folder / "Ben", lan.on(2)) as second:
            opened = second.says("is resumed")
            awake = second.says("Awake is here") - opened
            unlocked = time.monotonic()
            await tools.send("Debugger.disable")
            woken = second.says("Locked is here") - unlocked
        await browser.close()
    return awake, woken


async def _sit(browser: Browser, name: str) -> Page:
    page = await browser.new_page()
    await page.goto("http://10.31.0.1:3180/")
    await page.locator("[name=name]").fill(name)
    await asyncio.sleep(GUARD_SECONDS)
    await page.locator("form .primary").click()
    await page.locator(".dock").wait_for()
    return page
