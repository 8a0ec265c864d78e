"""What the last release stored, written by that release itself and opened by the working tree."""

import re
import tomllib

import pytest

from tests.compatibility.wire import WireGuest
from tests.frontends.web.browser import needs_chromium, phone
from tests.processes.launching import free_port
from tests.processes.terminal import GUARD_SECONDS

pytestmark = pytest.mark.slow

# These run in the release, whose internals can no longer change.
SAVE_RULES = """
from thirtyone_tui.rules import load, save_rules
save_rules("Sunday at Nonna's", load("house", ["lives=7", "stake=3 sweets", "pay=pot"]))
"""
SAVE_SETTINGS = """
from thirtyone_tui.client.settings import LastTable
from thirtyone_tui.client.settings_file import SettingsFile
from thirtyone_tui.ui.keys import DEFAULT_KEYS
keys = {action: keys for scope in DEFAULT_KEYS.values() for action, keys in scope.items()}
print(*keys)
keys |= {"help": ("y",), "no_such_action": ("w",)}
last = LastTable("house", "Nonna's rules", {"lives": "7"}, turn_clock=30)
SettingsFile().change(name="Zoë", theme="contrast", animation=False, keys=keys, last_table=last)
"""


def test_an_evening_is_resumed_mid_turn_with_the_same_cards_and_the_same_seats(old, new, start):
    port = free_port()
    flags = "host", "--headless", "--port", port, "--pace", 0, "--games", 1
    host = start(old, "host", *flags, "--start-at", 2, "--set", "lives=1")
    host.says("thirtyone join")
    with WireGuest(port, "Mia") as mia:
        bob = start(old, "bob", "join", f"127.0.0.1:{port}", "--bot", "baseline", "--name", "Bob")
        mia.play("draw")
        before = mia.view
        host.kill()
        bob.kill()

    host = start(new, "host", *flags, "--resume")
    host.says("thirtyone join")
    with WireGuest(port, "Mia") as mia:
        mia.until(lambda: mia.view and mia.view.offers)
        assert len(before.cards) == 4
        assert (mia.view.cards, mia.view.hand, mia.view.offers) == (before.cards, before.hand, before.offers)
        start(new, "bob", "join", f"127.0.0.1:{port}", "--bot", "baseline", "--name", "Bob").says("Bob sat down")
        mia.play("discard")
        mia.until(lambda: mia.view.offers or mia.view.showdown)  # Bob has moved
        assert [person.name for person in mia.room.people] == ["Mia", "Bob"]


def test_a_guest_who_upgrades_gets_their_stored_seat_back(old, new, start):
    port = free_port()
    host = start(old, "host", "host", "--headless", "--port", port, "--bots", 1, "--start-at", 2, "--pace", 60)
    host.says("thirtyone join")
    joining = "join", f"127.0.0.1:{port}", "--bot", "easy", "--name", "Mia"
    mia = start(old, "mia", *joining)
    mia.says("sat down")
    host.says("The cards are dealt")
    host.kill()
    mia.kill()
    host = start(new, "host", "host", "--headless", "--port", port, "--resume")
    host.says("thirtyone join")
    start(new, "mia", *joining)
    host.says("Mia is here")
    assert set(re.findall(r"(Mia.*) is here", host.output)) == {"Mia"}


@needs_chromium
async def test_a_phone_that_reloads_after_the_host_has_upgraded_gets_its_stored_seat_back(old, new, start):
    port, web_port = free_port(), free_port()
    flags = "host", "--headless", "--port", port, "--web", web_port, "--pace", 60
    host = start(old, "host", *flags, "--bots", 1, "--start-at", 2)
    host.says("On a phone")
    async with phone() as mia:
        await mia.page.goto(f"http://127.0.0.1:{web_port}/")
        await mia.page.get_by_label("Your name").fill("Mia")
        await mia.page.get_by_role("button", name="Sit down").tap()
        await mia.page.get_by_role("region", name="Your hand").wait_for()
        await mia.page.goto("about:blank")
        host.kill()

        host = start(new, "host", *flags, "--resume")
        host.says(f"http://127.0.0.1:{web_port}")
        await mia.page.goto(f"http://127.0.0.1:{web_port}/")
        await mia.page.get_by_text("Leo").first.wait_for()
        with WireGuest(port, "Dad", watch=True) as dad:
            dad.until(lambda: dad.room)
            assert {person.name: person.presence for person in dad.room.people} == {
                "Leo": "here",
                "Mia": "here",
                "Dad": "here",
            }


def test_settings_still_apply_and_every_released_key_action_is_known(old, new, start_in_terminal, tmp_path):
    actions = old.run_python("-c", SAVE_SETTINGS, home=tmp_path / "zoe").split()
    app = start_in_terminal(new, "zoe", "host", "--port", 0)
    # The one unknown action comes last. The warning about it shows that the others would have been named.
    app.until(lambda screen: "no_such_action" in screen)
    assert [action for action in actions if re.search(rf"""['"“‘]{action}['"”’]""", app.text)] == []
    app.watch(GUARD_SECONDS)
    app.press("\r")
    app.until(lambda screen: all(text in screen for text in ("Zoë", "[Y] Help", "Nonna's rules", "30")))


def test_saved_rules_and_printed_rules_files_keep_every_value(old, new, home, tmp_path):
    old.run_python("-c", SAVE_RULES, home=home)
    sources = ["Sunday at Nonna's"]
    for preset in ("scat", "house", "zombies", "petrangola", "schwimmen"):
        sources.append(tmp_path / f"{preset}.toml")
        sources[-1].write_text(old.run("rules", preset, "--toml", home=home), encoding="utf-8")
    for source in sources:
        was, now = (tomllib.loads(version.run("rules", source, "--toml", home=home)) for version in (old, new))
        del was["format"]
        assert {key: now.get(key) for key in was} == was, source
