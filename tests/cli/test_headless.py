"""What a table without a screen remembers."""

import asyncio
import shutil
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest

import thirtyone_protocol as wire
from tests.net.loopback import eventually, laptop, unique
from thirtyone_tui.app.settings import LastTable
from thirtyone_tui.app.settings_file import SettingsFile
from thirtyone_tui.cli import headless
from thirtyone_tui.cli.arguments import parse

SCHWIMMEN = LastTable("schwimmen", "Schwimmen", {"stake": "0.50", "stake_unit": "sweets"}, turn_clock=30)


@asynccontextmanager
async def first_guest(*flags):
    title = unique()
    hosting = asyncio.create_task(headless.host(parse(["host", "--headless", "--port", "0", "--table", title, *flags])))
    try:
        async with laptop() as guest:
            yield await guest.join("Ann", title)
    finally:
        hosting.cancel()
        with suppress(asyncio.CancelledError):
            await hosting


async def test_what_people_chose_at_the_table_is_how_the_next_one_starts():
    async with first_guest() as ann:
        ann.send(wire.SetRules("schwimmen", {"stake": "0.50"}))
        ann.send(wire.SetTable(wire.TableSettings(turn_clock=30, locked=True)))
        await eventually(lambda: SettingsFile().settings.last_table.turn_clock)
    async with first_guest() as ann:
        book = ann.state.rulebook
        assert (book.preset, book.stake, book.stake_unit) == ("schwimmen", 50, "€")
        assert ann.state.room.settings == wire.TableSettings(turn_clock=30)


@pytest.mark.parametrize("flags", ["--games 9", "--start-at 5", "--rules scat", "--set lives=2"])
async def test_a_table_that_flags_have_set_up_neither_recalls_nor_remembers(flags):
    SettingsFile().change(last_table=SCHWIMMEN)
    async with first_guest(*flags.split()) as ann:
        assert (ann.state.rulebook.preset, ann.state.room.settings.turn_clock) == ("scat", 0)
        ann.send(wire.SetRules("house"))
        await ann.until(lambda: ann.state.rulebook.preset == "house")
    assert SettingsFile().settings.last_table == SCHWIMMEN


async def test_a_remembered_game_with_too_few_cards_for_tonights_robots_is_passed_over():
    SettingsFile().change(last_table=SCHWIMMEN)
    async with first_guest("--bots", "10") as ann:
        assert ann.state.rulebook.preset == "scat"


async def test_a_resumed_table_says_that_its_journal_had_lost_its_end(home, capsys):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "host-0.2.0", home, dirs_exist_ok=True)
    (journal,) = home.glob("evenings/*.journal")
    journal.write_bytes(b"".join(journal.read_bytes().splitlines(keepends=True)[:-1]))
    hosting = asyncio.create_task(headless.host(parse(["host", "--headless", "--port", "0", "--resume"])))
    await eventually(lambda: "The saved game has lost its end." in capsys.readouterr().out)
    hosting.cancel()
    with suppress(asyncio.CancelledError):
        await hosting
