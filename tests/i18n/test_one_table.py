"""An English terminal, a German player in plain lines and an Italian phone, at one table."""

import asyncio
import os
import re
from functools import cache
from random import Random
from subprocess import PIPE, STDOUT

import polib
import pytest

from tests.frontends.web.browser import needs_chromium, phone
from tests.frontends.web.serving import next_taps
from tests.frontends.web.terminal import hosted, press_move
from tests.processes.launching import THIRTYONE
from thirtyone_protocol.requests import EndEvening
from thirtyone_tui import bots
from thirtyone_tui.i18n.catalogues import LOCALES, available_languages
from thirtyone_tui.rules import PRESETS, from_rulebook

pytestmark = [pytest.mark.slow, needs_chromium]

NAMES = ["Anna", "Oma", "Nonna", "thirtyone join", *PRESETS, *(name for _code, name in available_languages())]
GERMAN_LINES = "regeln\ntisch\nhilfe\nmenü\n1\n" + "1\n1\nhand\n1\ntisch\n1\nleben\n" * 500
SPOKEN = "() => [...document.querySelectorAll('[aria-label]')].map((each) => each.ariaLabel).join(' ')"


def words(text):
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"\{\w*\}", " ", text).lower()))


@cache
def vocabulary(code):
    entries = polib.pofile(str(LOCALES / f"{'de' if code == 'en' else code}.po"))
    if code == "en":
        return words(" ".join(f"{entry.msgid} {entry.msgid_plural}" for entry in entries))
    return words(" ".join(" ".join([entry.msgstr, *entry.msgstr_plural.values()]) for entry in entries))


def foreign_words(text, code):
    """Those that another language's catalogue has and this one's has not."""
    assert len(words(text) & vocabulary(code)) > 50
    others = set().union(*map(vocabulary, {"en", "de", "it"} - {code}))
    return words(text) & others - vocabulary(code) - words(" ".join(NAMES))


async def step_at_the_terminal(anna):
    if anna.scene.your_turn:
        await press_move(anna, bots.choose("baseline", anna.state.view, from_rulebook(anna.state.rulebook), Random(0)))
    elif anna.scene.dialog or any(action.primary for action in anna.scene.prompt.actions):
        await anna.press("enter")


async def step_on_the_phone(nonna):
    if nonna.scene["your_turn"]:
        for action in next_taps(nonna.scene):
            await nonna.choose(action)
    elif action := next((each for each in ("go_on", "ready") if nonna.offers(each)), None):
        await nonna.choose_unless_gone(action)


@pytest.mark.usefixtures("no_mdns")  # or the lobby would name other tests' guests
@pytest.mark.parametrize("game", PRESETS)
async def test_each_reads_only_their_own_language_from_the_lobby_to_the_totals(game, tmp_path):
    flags = ("--rules", game, "--set", "lives=1", "--set", "hands=2", "--set", "stake=€2")
    async with hosted(*flags) as anna, phone(locale="it-IT") as nonna:
        english, italian = [], []

        async def look():
            await anna.settle()
            english.append(anna.text)
            italian.extend([await nonna.page.locator("body").inner_text(), await nonna.page.evaluate(SPOKEN)])

        joining = ["join", anna.state.room.addresses[0], "--plain", "--name", "Oma", "--language", "de"]
        environment = os.environ | {"THIRTYONE_HOME": str(tmp_path / "oma"), "PYTHONIOENCODING": "utf-8"}
        oma = await asyncio.create_subprocess_exec(
            *THIRTYONE, *joining, stdin=PIPE, stdout=PIPE, stderr=STDOUT, env=environment
        )
        german = asyncio.create_task(oma.communicate(GERMAN_LINES.encode()))
        try:
            await anna.until(lambda: len(anna.state.room.people) == 2)  # the order of the seats decides the cards
            await nonna.sit(anna.url, "Nonna")
            await look()
            await nonna.choose("help")
            await look()
            await nonna.choose("back")
            await nonna.choose("ready")
            await anna.until(lambda: sum(person.ready for person in anna.state.room.people) == 2)
            state, seen = anna.state, None
            while not state.room.games:
                await step_at_the_terminal(anna)
                await step_on_the_phone(nonna)
                await asyncio.sleep(0.02)
                if seen != (seen := state.number):
                    await look()
            anna.services.seats[0].send(EndEvening())  # with `--games 1` it could close under a slow tap
            await nonna.until(lambda: nonna.goodbye)
            await look()
            said = (await german)[0].decode()
        finally:
            if oma.returncode is None:
                oma.kill()
        assert await nonna.page.evaluate("document.documentElement.lang") == "it"
    assert oma.returncode == 0
    assert re.search(r"\d €", said)
    assert foreign_words(said, "de") == set()
    assert foreign_words(" ".join(italian), "it") == set()
    assert foreign_words(" ".join(english), "en") == set()
