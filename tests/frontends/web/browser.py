"""Phones: pages of headless Chromium, worked by taps."""

import asyncio
import json
import os
import re
import shlex
import shutil
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.async_api import Error, async_playwright, expect

from tests.frontends.web.serving import PageState

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"))), None
)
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
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE ::1, EXCLUDE 10.31.0.*",
]
_PATIENCE_MS = 60_000
GUARD_MS = 600
_START = 1_800_000_000

UNREADABLE_TEXT = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
_CONTROLS = """() => [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("[data-action]")]
    .filter((control) => control.checkVisibility()).map((control) => control.dataset.action)"""
_OPEN = (
    """() => [...document.querySelectorAll("#sheet-title, [aria-expanded=true] b")].map((each) => each.textContent)"""
)
# Reports each message on the console. A channel that is cut stays cut, or what was on its way would arrive later.
_CUTTABLE = """window.uncut = new Set();
window.EventSource = class extends EventSource {
    constructor(url) {
        super(window.isCutOff ? "/nowhere" : url);
        uncut.add(this);
        this.addEventListener("error", (event) => uncut.has(this) || event.stopImmediatePropagation());
        this.addEventListener("message", (event) =>
            uncut.has(this) ? console.debug(`received ${event.data}`) : event.stopImmediatePropagation());
    }
};
window.fetch = ((fetch) => (url, options) => {
    if (window.isCutOff || (options?.body && !uncut.size)) return new Promise(() => {});
    if (options?.body) console.debug(`sent ${options.body}`);
    return fetch(url, options);
})(window.fetch)"""
# Chromium's own answer depends on whether this machine has a network beside loopback.
_ON_WIFI = """Object.defineProperty(navigator, "onLine", { get: () => !window.isOffWifi })"""
_BARRIERS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    const small = [...document.querySelectorAll("button, input")]
        .filter((control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44);
    return [
        ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html.slice(0, 80)}`)),
        ...small.map((control) => `too small ${control.outerHTML.slice(0, 80)}`),
    ];
}"""

expect.set_options(timeout=_PATIENCE_MS)


class Phone(PageState):
    """Its clock stands still until `wait` turns it, so that no test depends on how fast the machine is."""

    def __init__(self, page):
        super().__init__()
        self.page = page
        self.frames, self.sent, self.fetched, self.answered, self.errors = [], [], [], [], []
        self.taps_twice = False
        self._changed = asyncio.Event()
        page.set_default_timeout(_PATIENCE_MS)
        page.on("request", lambda request: self.fetched.append(request.url))
        page.on("response", lambda response: self.answered.append(response.url))
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda message: self._note(message.text))

    def _note(self, logged):
        kind, _, message = logged.partition(" ")
        if kind == "received":
            self.receive(message)
        elif kind == "sent":
            self.sent.append(json.loads(message))
        elif "Content Security" in logged:
            self.errors.append(logged)

    def receive(self, frame):
        self.frames.append(frame)
        self.hear(json.loads(frame))
        self._changed.set()

    @property
    def choices(self):
        return [message["id"] for message in self.sent if message["type"] == "choose"]

    async def until(self, condition):
        async with asyncio.timeout(_PATIENCE_MS / 1000):
            while not condition():
                self._changed.clear()
                await self._changed.wait()
        return True

    async def wait(self, milliseconds):
        await self.page.clock.run_for(milliseconds)

    async def waits_for(self, text):
        """Turns the clock meanwhile, for what the page does by itself."""
        await self.waits_until_true(f"document.getElementById('app').textContent.includes({json.dumps(text)})")

    async def waits_until(self, condition):
        async with asyncio.timeout(_PATIENCE_MS / 1000):
            while not condition():
                await self._pass_time()

    async def _pass_time(self):
        """Slowly enough for the gateway to answer a call before the page gives up on it."""
        await self.wait(500)
        await asyncio.sleep(0.05)

    async def waits_until_true(self, expression):
        async with asyncio.timeout(_PATIENCE_MS / 1000):
            while not await self.page.evaluate(expression):
                await self._pass_time()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def control(self, action_id):
        """Once the page has drawn the scene that it was last sent."""
        within, meaning = "dialog" if self.scene.get("dialog") else "#app", self.scene["meanings"][action_id]
        drawn = "" if action_id == "back" else f'[data-meaning="{meaning}"]'
        return self.page.locator(f'{within} [data-action="{action_id}"]{drawn}').first

    async def controls(self):
        """The ids of the actions that can be reached."""
        return set(await self.page.evaluate(_CONTROLS))

    async def unreadable_text(self, size=100, *, may_break_words=False):
        """With the text at that percentage of its usual size, where a word may be wider than the screen."""
        await self.page.evaluate(f"document.documentElement.style.fontSize = '{size}%'")
        return await self.page.evaluate(UNREADABLE_TEXT, may_break_words or size > 100)

    async def barriers(self):
        """What axe-core objects to, and the controls that are too small to tap. It sets the clock going."""
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE_SCRIPT)
        await self.page.clock.resume()  # axe waits on timers
        return await self.page.evaluate(_BARRIERS)

    async def press(self, control, *, patience=_PATIENCE_MS):
        """After a pause, as somebody who means it. Returns once the gateway has answered what it sent."""
        await control.scroll_into_view_if_needed(timeout=patience)
        await self.wait(GUARD_MS)
        if (box := await control.bounding_box(timeout=patience)) is None:
            raise Error("The control has gone.")
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        await self.page.touchscreen.tap(*middle)
        await self.settled()
        if self.taps_twice:
            sent, shown = len(self.choices), await self.page.evaluate(_OPEN)
            await self.wait(150)
            await self.page.touchscreen.tap(*middle)
            await self.settled()
            assert self.choices[sent:] == [], f"The second tap on {self.choices[sent - 1]} did something."
            assert await self.page.evaluate(_OPEN) == shown, "The second tap opened or closed something."

    async def settled(self):
        await self.page.evaluate("0")  # whatever the page has sent is reported before this returns
        await self.until(lambda: self.goodbye or len(self.answers) >= len(self.choices))

    async def tap(self, *names):
        for name in names:
            await self.press(self.button(name))

    async def choose(self, action_id, value=None):
        """Through whichever controls the page has for it."""
        await self.until(lambda: action_id in self.scene.get("meanings", ()))
        row = self.control(action_id)
        if value is None:
            return await self.press(row)
        await row.wait_for()
        if await row.get_attribute("aria-expanded") == "false":
            await self.press(row)
        around = row.locator("xpath=ancestor::*[self::li or self::dialog][1]")
        chip = around.locator(f'[data-value="{value}"]')
        if await chip.count():
            return await self.press(chip)
        await around.locator("input").fill(value)
        return await self.press(around.locator("form button"))

    async def choose_unless_gone(self, action_id):
        """For what the table does not wait for, such as Ready once a countdown runs. Returns when it has gone."""
        meaning = self.scene["meanings"].get(action_id)

        def has_gone():
            return meaning is None or self.goodbye or self.scene["meanings"].get(action_id) != meaning

        async with asyncio.timeout(_PATIENCE_MS / 1000):
            while not has_gone():
                with suppress(Error):
                    await self.press(self.control(action_id), patience=1000)
                    await self.until(has_gone)

    async def play(self, move):
        """Any `Move` that is on offer, by its cards and buttons."""
        await self.until(lambda: self.scene.get("your_turn"))
        await self.begin(move)
        if move.kind not in ("draw", "take"):
            await self.choose("confirm")

    async def begin(self, move):
        """Up to the question."""
        groups = self.body.get("mine"), *self.body.get("table", ())
        slots = [slot for group in groups if group for slot in group["slots"] if slot["action"]]
        picks = {slot["card"]: slot["action"]["id"] for slot in slots}
        for action_id in (
            [picks[card] for card in move.give + move.take] if move.kind in ("swap", "discard") else [move.kind]
        ):
            await self.choose(action_id)
        if move.knock:
            await self.choose("and_knock")

    async def cut_off(self, *, knowingly=False):
        """As on leaving the Wi-Fi: the channel stays open, and nothing passes."""
        await self.page.evaluate("off => { window.isCutOff = true; window.isOffWifi = off; uncut.clear() }", knowingly)

    async def back_in_range(self):
        await self.page.evaluate("window.isCutOff = window.isOffWifi = false")

    async def shows(self, text):
        await expect(self.page.locator("#app")).to_contain_text(text, ignore_case=True)

    async def sit(self, url, name="Mia", *, watch=False):
        """Without a `url`, from the page as it is."""
        self.scene, self.goodbye = {}, None
        if url:
            await self.page.goto(url)
        await self.page.locator("[name=name]").fill(name)
        await self.press(self.page.locator("form .quiet" if watch else "form .primary"))
        await self.until(lambda: self.scene or self.goodbye)

    async def holds(self, names):
        cards = self.page.locator(".mine .card")
        await expect(cards).to_have_count(len(names))
        for index, name in enumerate(names):
            await expect(cards.nth(index)).to_have_accessible_name(re.compile(f"^{name}", re.IGNORECASE))

    async def reload(self):
        self.scene = {}
        await self.page.reload()
        await self.until(lambda: self.scene or self.goodbye)


class Browser:
    def __init__(self, chromium):
        self._chromium = chromium
        self.phones = []

    async def phone(self, *, width=390, height=844, scale=1, locale="en-GB", **options):
        """With a storage of its own."""
        options = {"is_mobile": True, "has_touch": True, "reduced_motion": "reduce"} | options
        screen = {"viewport": {"width": width, "height": height}, "device_scale_factor": scale}
        page = await self._chromium.new_page(**screen, locale=locale, **options)
        await page.add_init_script(_CUTTABLE)
        await page.add_init_script(_ON_WIFI)
        await page.clock.install(time=_START)
        await page.clock.pause_at(_START + 3600)
        self.phones.append(Phone(page))
        return self.phones[-1]


def chromium_in(namespace: list[str], folder: Path) -> Path:
    """Writes a script that runs Chromium behind the command of a network namespace."""
    script = folder / "chromium"
    script.write_text(f'#!/bin/sh\nexec {shlex.join([*namespace, str(CHROMIUM)])} "$@"\n', encoding="utf-8")
    script.chmod(0o700)
    return script


@asynccontextmanager
async def browser(*flags, program=CHROMIUM):
    """Fails if a page threw an error or broke its own content security policy."""
    assert CHROMIUM, "Chromium is not on the PATH."
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=program, args=[*_OFFLINE, *flags])
        opened = Browser(chromium)
        try:
            yield opened
        finally:
            await chromium.close()
            assert [error for each in opened.phones for error in each.errors] == []


@asynccontextmanager
async def phone(**options):
    async with browser() as opened:
        yield await opened.phone(**options)
