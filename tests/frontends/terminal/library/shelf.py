"""Saved games for the replay and league screens, and a way to open those screens."""

import asyncio
import random
import re
from contextlib import asynccontextmanager
from datetime import datetime, timedelta

from tests.records.games import played
from thirtyone_tui.frontends.terminal.screens.replay import ReplayScreen
from thirtyone_tui.frontends.terminal.shell import OneScreen
from thirtyone_tui.records.moments import replay_of
from thirtyone_tui.records.reading import parse_record
from thirtyone_tui.records.saved_games import games_folder

FAMILY = ("Anna", "Mia", "Dad", "Grandpa", "Nonna", "Leo", "Giulia", "Paolo", "Sofia", "Luca", "Rosa", "Marco")


def save_evenings(count, names=FAMILY[:6]):
    """Two games each Friday. The dates have no offset, so they read the same in every time zone."""
    games_folder().mkdir(parents=True, exist_ok=True)
    for number in range(count):
        rng = random.Random(number)
        present = [name for index, name in enumerate(names) if index < 3 or rng.random() < 0.75]
        preset = ("scat", "scat", "schwimmen", "scat", "zombies")[number % 5]
        when = datetime(2026, 1, 2, 19, 30) + timedelta(weeks=number // 2, minutes=number % 2 * 50 + rng.randrange(20))
        text = re.sub("date = .*", f"date = {when.isoformat()}", played(preset, present, number, lives=2))
        (games_folder() / f"{number:016x}.toml").write_text(text, encoding="utf-8")


@asynccontextmanager
async def showing(make_screen, size=(80, 24)):
    """Yields `press`, which sends keys and waits for what they start in the background. `press.app` is the app."""
    app = OneScreen(make_screen)
    async with app.run_test(size=size) as pilot:

        async def press(*keys):
            for key in keys:
                await pilot.press(key)
            await pilot.pause()
            while busy := [worker for worker in app.workers if not worker.is_finished]:
                await asyncio.gather(*(worker.wait() for worker in busy), return_exceptions=True)
                await pilot.pause()

        press.app = app
        await press()
        yield press


def replaying(text, size=(80, 24)):
    return showing(lambda: ReplayScreen(replay_of(parse_record(text))), size)
