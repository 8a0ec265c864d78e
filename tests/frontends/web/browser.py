"""A phone: headless Chromium at 390x844, worked through the names that a screen reader would give."""

import os
import re
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
needs_chromium = pytest.mark.skipif(
    CHROMIUM is None and os.environ.get("CI") != "true", reason="Chromium is not on the PATH"
)

_OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_PATIENCE_MS = 60_000
_LABELS = {"swap_all": "All three", "buy_back": "Buy back in", "stay_out": "Stay out", "pass": "Pass|Stand"}

expect.set_options(timeout=_PATIENCE_MS)


class Phone:
    def __init__(self, page):
        self.page = page
        self.frames, self.sent, self.fetched, self.errors = [], [], [], []
        page.set_default_timeout(_PATIENCE_MS)
        page.on("websocket", self._listen)
        page.on("request", lambda request: self.fetched.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda message: "Content Security" in message.text and self.errors.append(message.text))

    def _listen(self, socket):
        socket.on("framereceived", lambda frame: self.frames.append(frame))
        socket.on("framesent", lambda frame: self.sent.append(frame))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    async def tap(self, *names):
        for name in names:
            await self.button(name).tap()

    async def shows(self, text):
        await expect(self.page.locator("#app")).to_contain_text(text)

    async def sit(self, url, name="Mia", button="Sit down"):
        await self.page.goto(url)
        await self.page.get_by_label("Your name").fill(name)
        await self.tap(button)

    async def holds(self, names):
        cards = self.page.get_by_role("region", name="Your hand").locator(".card")
        await expect(cards).to_have_count(len(names))
        for index, name in enumerate(names):
            await expect(cards.nth(index)).to_have_accessible_name(re.compile(f"^{name}"))

    async def choose(self, move, names):
        """As far as the question."""
        for card in move.give + move.take:
            await self.page.get_by_role("button", name=re.compile(f"^{names.full(card)}")).tap()
        if not move.give:
            label = _LABELS.get(move.kind, move.kind.title())
            await self.page.get_by_role("button", name=re.compile(f"^({label})$")).tap()
        if move.knock:
            await self.tap("And knock")

    async def play(self, move, names):
        await self.choose(move, names)
        await self.page.locator("#yes").tap()


@asynccontextmanager
async def phone(scale=1, height=844):
    """Fails if the page threw an error or broke its own content security policy."""
    assert CHROMIUM, "Chromium is not on the PATH."
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
        try:
            screen = {"viewport": {"width": 390, "height": height}, "device_scale_factor": scale}
            opened = Phone(await browser.new_page(**screen, is_mobile=True, has_touch=True, reduced_motion="reduce"))
            yield opened
            assert opened.errors == []
        finally:
            await browser.close()
