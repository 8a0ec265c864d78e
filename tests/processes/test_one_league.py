"""Three laptops and a phone, two evenings, and one league."""

import asyncio
import json
import re
import subprocess
from contextlib import asynccontextmanager

import pytest

from tests.frontends.web.browser import needs_chromium, phone
from tests.frontends.web.serving import next_taps
from tests.processes.launching import environment
from tests.processes.screenless import Screenless
from tests.records.games import new_game
from tests.seeded import THIRTYONE

pytestmark = [pytest.mark.slow, needs_chromium]

SHORT_GAME = ("--set", "lives=1", "--set", "free_life=no", "--bots", "1", "--pace", "0", "--port", "0", "--web", "0")
PATIENCE_SECONDS = 120


@asynccontextmanager
async def laptop(folder, name, *arguments):
    with Screenless([*arguments, "--plain", "--name", name], folder / name, program=THIRTYONE) as person:
        yield person
        person.process.terminate()
        await asyncio.to_thread(person.exit_code)


def hears(person, pattern):
    return asyncio.to_thread(person.matches, pattern)


async def shares_with(person, names):
    """One question covers both of the others."""
    await hears(person, rf"^2\. Yes, share with {names}")
    person.types("2")


async def plays_to_the_results(person):
    while (await hears(person, r"^1\. |^Tonight, after"))[0] == "1. ":
        person.types("1")


async def invitations(host):
    """Where laptops join, and where phones do."""
    while not (
        (address := re.search(r"thirtyone join (127\S+\d)", host.output))
        and (url := re.search(r"http://\S+\w", host.output))
    ):
        await hears(host, ".")
    return address[1], url[0]


async def taps_to_the_results(dee):
    def onward():
        return next(filter(dee.offers, ("ready", "go_on", "see_results")), None)

    while dee.body["kind"] != "results":
        await dee.until(lambda: dee.scene["your_turn"] or onward())
        if not dee.scene["your_turn"]:
            await dee.choose_unless_gone(onward())
            continue
        number = dee.scene["number"]
        for action_id in next_taps(dee.scene):
            await dee.choose(action_id)
        await dee.until(lambda: dee.scene["number"] != number)  # noqa: B023


async def play(host, guests, dee):
    await dee.choose("ready")
    for guest in guests:
        guest.types("1")
    await hears(host, "Everyone is ready")
    host.types("deal")
    await dee.until(lambda: dee.body["kind"] != "lobby")
    async with asyncio.TaskGroup() as playing:
        for each in (host, *guests):
            playing.create_task(plays_to_the_results(each))
        await taps_to_the_results(dee)


async def have_games(folder, names, count):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while any(len(list(folder.glob(f"{name}/games/*.toml"))) < count for name in names):  # noqa: ASYNC110
            await asyncio.sleep(0.1)


def stats(home, *flags):
    command = [*THIRTYONE, "stats", "--json", *flags]
    return json.loads(subprocess.run(command, env=environment(home, "127.0.0.1"), capture_output=True).stdout)


async def test_two_evenings_with_different_hosts_and_somebody_missing_leave_one_league(tmp_path):
    async with phone() as dee:
        async with laptop(tmp_path, "Ann", "host", *SHORT_GAME) as ann:
            address, url = await invitations(ann)
            async with laptop(tmp_path, "Ben", "join", address) as ben:
                await hears(ben, r"^1\. ")
                await dee.sit(url, "Dee")
                await play(ann, [ben], dee)
                await have_games(tmp_path, ["Ann", "Ben"], 1)
        assert "Share your league" not in ann.output + ben.output
        (tmp_path / "Ann/games/practice.toml").write_text(new_game(1, "Ann Max*"))
        stats(tmp_path / "Ben", "--same", "Gran", "Dee")

        async with laptop(tmp_path, "Cy", "host", *SHORT_GAME) as cy:
            address, url = await invitations(cy)
            async with laptop(tmp_path, "Ann", "join", address) as ann:
                await hears(ann, r"Share your league with Cy\?")
                async with laptop(tmp_path, "Ben", "join", address) as ben:
                    await asyncio.gather(
                        shares_with(cy, "Ann and Ben"), shares_with(ann, "Cy and Ben"), shares_with(ben, "Cy and Ann")
                    )
                    await hears(cy, "1 game has come into your league from")
                    await dee.sit(url, "Dee")
                    await play(cy, [ann, ben], dee)
                    await have_games(tmp_path, ["Ben", "Cy"], 2)
                    await have_games(tmp_path, ["Ann"], 3)
                    for action_id in ("menu", "league"):
                        await dee.choose(action_id)
                    await dee.until(lambda: dee.scene["dialog"]["status"] == "2 games")
                    on_the_phone = [(item["label"], item["value"]) for item in dee.scene["dialog"]["items"]]

    leagues = [stats(tmp_path / name, "--kind", "table") for name in ("Ann", "Ben", "Cy")]
    assert leagues[0] == leagues[1] == leagues[2]
    players = {row["name"]: row["games"] for row in leagues[0]["players"]}
    assert players == {"Ann": 2, "Ben": 2, "Gran": 2, "Cy": 1, "Leo": 2}
    assert sum(row["winnings"].get("$", 0) for row in leagues[0]["players"]) == 0
    assert on_the_phone[:4] == [(f"{row['rank']}. {row['name']}", f"{row['score']}%") for row in leagues[0]["ranking"]]
    assert [stats(tmp_path / name)["games"] for name in ("Ann", "Ben", "Cy")] == [3, 2, 2]
