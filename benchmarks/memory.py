"""What the app holds in memory at its fullest, and whether a screen that is left open swells."""

import asyncio
import json
import secrets
import threading
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from pathlib import Path

import aiohttp

from benchmarks.figures import Figure
from benchmarks.guests import ENDLESS_GAME, Guest, headless_host, play_until
from benchmarks.screens import YARDSTICK, next_turn
from benchmarks.yardstick import SEATS
from tests.processes.launching import THIRTYONE, environment, free_port, resident_mib
from tests.processes.terminal import GUARD_SECONDS, Terminal
from thirtyone_tui.frontends.web.messages import PAGE_VERSION

_TURNS = 8
_EARLY_HAND, _LATE_HAND = 100, 2000


def measure(folder: Path) -> Iterator[Figure]:
    with Terminal(YARDSTICK, environment(folder)) as terminal:
        terminal.until(lambda screen: "move 0" in screen)
        for _ in range(_TURNS * SEATS):  # as many moves as the app is shown
            terminal.press("d")
            terminal.watch(0.1)
        yardstick = resident_mib(terminal.pid)
    yield Figure("memory of `play`, with eleven `normal` robots", _solo(folder / "solo"), yardstick, "MiB", 1.6)
    yield Figure("memory of a host with `hard`, the coach and a phone", _host(folder / "host"), yardstick, "MiB", 2.5)
    early, late = _watcher(folder)
    yield Figure(f"memory of a watcher, hand {_LATE_HAND:,} beside {_EARLY_HAND}", late, early, "MiB", 1.1)


def _solo(home: Path) -> float:
    flags = ["--name", "Ann", "--bots", "11", "--pace", "0", "--set", "lives=20"]
    with Terminal([*THIRTYONE, "play", *flags], environment(home)) as app:
        _play(app, ask_coach=False)
        return resident_mib(app.pid)


def _host(home: Path) -> float:
    home.mkdir()
    (home / "settings.toml").write_text("[last_table]\ncoach = true\n", encoding="utf-8")
    port = free_port()
    flags = ["--name", "Ann", "--bots", "11", "--level", "hard", "--pace", "0", "--set", "lives=20"]
    with Terminal([*THIRTYONE, "host", *flags, "--port", "0", "--web", str(port)], environment(home)) as app:
        app.until(lambda screen: str(port) in screen)
        phone = threading.Thread(target=asyncio.run, args=[_watch_on_a_phone(port)], daemon=True)
        phone.start()
        for key in ("\x1b", "\r"):  # away from the QR code, and deal
            app.watch(GUARD_SECONDS)
            app.press(key)
        _play(app, ask_coach=True)
        if not phone.is_alive():
            raise ConnectionError("The phone did not stay at the table.")
        return resident_mib(app.pid)


def _play(app: Terminal, *, ask_coach: bool) -> None:
    for _ in range(_TURNS):
        next_turn([app])
        if ask_coach:
            app.press("t")
            app.until(lambda screen: "Coach:" in screen)
        for key in ("5", "1", "\r"):
            app.press(key)
            app.watch(GUARD_SECONDS)


async def _watch_on_a_phone(port: int) -> None:
    page = f"http://127.0.0.1:{port}"
    hello = {"type": "hello", "name": "Mia", "token": secrets.token_hex(32), "version": PAGE_VERSION, "watch": True}
    async with aiohttp.ClientSession(page, headers={"Origin": page}) as browser, browser.get("/table") as events:
        numbers = count()
        while event := await _next_event(events):
            message = json.loads(event.removeprefix(b"data: "))
            if message["type"] == "channel":
                path = f"/table/{message['id']}"
                await browser.post(f"{path}/{next(numbers)}", json=hello)
            elif message["type"] == "ping":
                await browser.post(f"{path}/{next(numbers)}", json={"type": "pong"})


async def _next_event(events: aiohttp.ClientResponse) -> bytes:
    """Empty once the host has been stopped."""
    try:
        return await events.content.readuntil(b"\n\n")
    except aiohttp.ClientPayloadError:
        return b""


def _watcher(folder: Path) -> tuple[float, float]:
    """The table waits at each showdown until the watcher has drawn that hand."""
    port, memory = free_port(), []
    watching = [*THIRTYONE, "join", f"127.0.0.1:{port}", "--watch", "--name", "Ann"]
    with headless_host(folder / "table", port, ENDLESS_GAME), Terminal(watching, environment(folder / "Ann")) as app:
        app.until(lambda screen: "Waiting to start" in screen)
        with closing((guest := Guest(port)).socket):
            guest.waits_at_showdowns = True
            for hand in range(1, _LATE_HAND + 1):
                play_until([guest], lambda: guest.last_showdown == hand)  # noqa: B023 - called at once
                app.skip_to(f"Hand {hand} ")
                if hand in (_EARLY_HAND, _LATE_HAND):
                    memory.append(resident_mib(app.pid))
                guest.go_on()
    return memory[0], memory[1]
