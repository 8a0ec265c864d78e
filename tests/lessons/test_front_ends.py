"""The way into a lesson and out of it on each front end."""

import re
from functools import partial

import aiohttp
import pytest

import thirtyone_protocol as wire
from tests.frontends.lines.test_processes import piped
from tests.frontends.terminal.laptop import started
from tests.frontends.web.serving import dial, served
from thirtyone_tui.app.own_seats import lesson_session


async def test_in_the_terminal_the_guide_names_each_key():
    async with started() as laptop:
        await laptop.choose("learn")
        await laptop.press("right", "enter")
        pressed = []
        while key := re.search(r"Press\s+\[(\w+)\]\.", laptop.text):
            pressed.append(key[1])
            await laptop.press(key[1].lower())
        assert pressed == ["3", "4", "Enter", "K", "Enter", "P", "Enter"]
        await laptop.wait(10)
        assert laptop.says("on the donkey")
        await laptop.press("escape")
        await laptop.choose("end_lesson")
        assert laptop.says("Host a table")


@pytest.fixture
async def phone_in_a_lesson():
    async with served(lessons=partial(lesson_session, pace=0)) as table, aiohttp.ClientSession() as http:
        anna, phone = await table.sit("Anna", owner=True), await dial(http, table)
        for action in ("learn", "start_lesson", "draw"):
            assert await phone.choose(action)
        assert phone.scene["title"] == "Lesson: Scat"
        yield anna, phone


async def test_a_phone_takes_a_lesson_without_leaving_the_lobby(phone_in_a_lesson):
    anna, phone = phone_in_a_lesson
    assert [(person.name, person.presence) for person in anna.state.room.people] == [("Anna", "here"), ("Mia", "here")]
    assert anna.state.view is None
    await anna.until(lambda: anna.state.room.people[1].learning)
    for action in ("menu", "end_lesson"):
        assert await phone.choose(action)
    assert await phone.until(lambda: phone.body["kind"] == "lobby")
    await anna.until(lambda: not anna.state.room.people[1].learning)


async def test_a_real_deal_ends_a_phones_lesson(phone_in_a_lesson):
    anna, phone = phone_in_a_lesson
    anna.send(wire.Deal(0))
    assert await phone.until(lambda: phone.scene["title"] == "Scat" and not phone.scene["guide"])
    assert phone.scene["talk"][-1]["text"] == "The real game has begun, so Mia's lesson is over."


@pytest.mark.slow
def test_in_plain_lines_answering_1_plays_a_whole_lesson():
    said = piped("--plain", typed="learn\nAnn\nschwimmen\n" + "1\n" * 7)  # five moves, and Ready twice
    assert "Feuer! Three aces stop play" in said
