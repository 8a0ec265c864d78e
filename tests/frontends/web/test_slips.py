"""The one guard against slips. `test_scenes` and `test_evenings` double-tap every control."""

import pytest

import thirtyone_protocol as wire
from tests.frontends.web.browser import GUARD_MS, needs_chromium
from tests.frontends.web.tables import after_a_game, dealt, seated

pytestmark = [pytest.mark.slow, needs_chromium]


async def tap_at_once(mia, name):
    await mia.button(name).tap(force=True)
    await mia.settled()


async def test_a_double_tap_on_im_in_neither_sits_out_nor_deals():
    async with after_a_game() as (_, anna, mia):
        mia.taps_twice = True
        await mia.choose("ready")
        await anna.until(lambda: anna.state.room.people[1].ready)
        assert (anna.state.room.phase, anna.state.room.people[1].sitting_out) == ("over", False)


async def test_a_button_whose_meaning_somebody_else_has_changed_ignores_taps_for_600_ms():
    async with seated() as (_, anna, mia):
        await mia.wait(GUARD_MS)
        anna.send(wire.SetRules("scat", {"stake": "50"}))
        await mia.shows("The stake is $50")
        await mia.wait(GUARD_MS - 1)
        await tap_at_once(mia, "I'm ready")
        assert mia.choices == []
        await mia.wait(1)
        await tap_at_once(mia, "I'm ready")
        assert mia.choices == ["ready"]


async def test_quick_taps_in_different_places_all_count():
    async with dealt("house", "Kh 9h 7c 8d 9d 7s Ah 8c 9c", dealer_choice="none") as (_, _, mia):
        await mia.wait(GUARD_MS)
        for name in ("7 of clubs", "Ace of hearts"):
            await tap_at_once(mia, name)
            await mia.wait(100)
        await mia.page.locator(".dock .primary").tap(force=True)
        await mia.settled()
        assert mia.choices == ["ready", "pick_3", "pick_4", "confirm"]


async def test_enter_pressed_twice_or_held_asks_a_question_and_does_not_answer_it():
    async with dealt("scat", "Kh 9h 4c 2d 3d 7s", knock_at_once="yes") as (_, _, mia):
        await mia.wait(GUARD_MS)
        await mia.button("Knock").focus()
        await mia.page.keyboard.press("Enter")
        await mia.shows("Yes, knock")
        await mia.wait(150)
        await mia.page.keyboard.down("Enter")
        await mia.wait(2000)
        await mia.page.keyboard.down("Enter")  # a repeat, as the key is still down
        await mia.settled()
        assert mia.choices == ["ready", "knock"]
