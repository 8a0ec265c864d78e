"""Every kind of host says whose phone has missed the final bill, and goes on serving it."""

import asyncio
from contextlib import suppress
from random import Random
from types import SimpleNamespace

import aiohttp
import pytest

import thirtyone_protocol as wire
from tests.frontends.lines.conversation import conversation
from tests.frontends.web.serving import dial, next_taps
from tests.frontends.web.terminal import hosted
from tests.processes.launching import free_port
from tests.processes.screenless import Screenless
from tests.seeded import THIRTYONE
from tests.takeover.laptops import quick_move

pytestmark = pytest.mark.slow

ONE_HAND = "--set lives=1 --set free_life=no --set stake=5 --set knock_at_once=yes --start-at 2".split()  # noqa: SIM905
NOTICE = "The final bill has not reached the phone of Mia."


def page_at(address):
    return SimpleNamespace(origin=f"http://{address}")


async def play_on_phone(phone):
    """Until the game is over."""
    while await phone.until(lambda: phone.scene["your_turn"] or phone.scene["totals"]["payments"]):
        if phone.scene["totals"]["payments"]:
            return
        for action in next_taps(phone.scene):
            number = phone.scene["number"]
            await phone.choose(action)
        await phone.until(lambda number=number: phone.scene["number"] > number)


async def end_without_mia(http, laptop):
    """The host plays a game with Mia, whose phone then drops, and ends the evening. Returns that phone."""

    def play(_reply):
        if (view := session.state.view) and view.offers:
            session.send(wire.Play(view.number, quick_move(view, Random(1))))

    session = laptop.seats[0]
    session.subscribe(play)
    await play_on_phone(mia := await dial(http, page_at(laptop.phones.address)))
    mia.events.close()
    await session.until(lambda: session.state.room.people[1].presence == "away")
    session.send(wire.EndEvening())
    return mia


async def gets_the_bill(http, mia):
    again = None
    while again is None:  # as the page does, since the port is closed for a moment
        with suppress(aiohttp.ClientConnectorError):
            again = await dial(http, mia, token=mia.token)
    return await again.hung_up() == "closed" and "$5" in again.goodbye["bill"]["payments"][0]["text"]


async def test_a_terminal_says_so_until_the_phone_has_had_it():
    async with hosted(*ONE_HAND) as anna, aiohttp.ClientSession() as http:
        mia = await end_without_mia(http, anna.services)
        await anna.until(NOTICE)
        assert await gets_the_bill(http, mia)
        await anna.until(lambda: not anna.says(NOTICE))


async def test_the_plain_front_end_says_so_and_does_not_quit_meanwhile():
    async with conversation("host", "--web", "0", "--port", "0", *ONE_HAND) as ann, aiohttp.ClientSession() as http:
        await ann.hears("http://127.0.0.1")
        mia = await end_without_mia(http, ann.services)
        await ann.hears(NOTICE)
        assert await gets_the_bill(http, mia)


async def test_a_headless_host_says_so_and_exits_when_the_phone_has_had_it(tmp_path):
    port = free_port()
    flags = "--headless", "--web", str(port), "--port", "0", "--pace", "0", *ONE_HAND
    with Screenless(["host", *flags], tmp_path, program=THIRTYONE) as host:
        await asyncio.to_thread(host.says, "On a phone")
        async with aiohttp.ClientSession() as http:
            dad, mia = [await dial(http, page_at(f"127.0.0.1:{port}"), name) for name in ("Dad", "Mia")]
            await asyncio.gather(play_on_phone(dad), play_on_phone(mia))
            mia.events.close()
            for action in ("menu", "end_evening", "yes"):
                await dad.choose(action)
            await dad.hung_up()
            await asyncio.to_thread(host.says, NOTICE)
            assert await gets_the_bill(http, mia)
        assert host.exit_code() == 0
