"""A highlight is brief, any tap or key ends it, and a phone that wants less motion shows none."""

from contextlib import asynccontextmanager

import pytest

from tests.frontends.web.browser import GUARD_MS, needs_chromium, phone
from tests.frontends.web.showing import showing
from tests.presenter.players import Evening
from tests.presenter.test_highlights import THIRTY_ONE
from thirtyone_tui.frontends.web.phone import DEVICE

pytestmark = [pytest.mark.slow, needs_chromium]


@asynccontextmanager
async def after(*moves, place=0, motion="no-preference"):
    evening = Evening("scat lives=1 free_life=no knock_at_once=yes stake=1", 3, THIRTY_ONE, device=DEVICE).deal()
    async with phone(reduced_motion=motion) as screen, showing(screen) as show:
        await show(evening.players[place])
        await show(evening.play(*moves).players[place])
        yield screen


async def shown(screen):
    return await screen.page.locator(".highlight strong").all_text_contents()


async def test_a_31_then_the_cards_then_going_out_then_the_win_each_have_their_moment():
    async with after("draw", "discard 4c") as ann:
        seen = []
        for milliseconds in (1400, 1800, 1400, 0):
            seen.append(await shown(ann))
            await ann.wait(milliseconds)
        assert seen == [["Thirty-one! You have it."], [], ["Ben and Cy are out."], []]
        await ann.choose("see_results")
        assert await shown(ann) == ["You win $3"]
        await ann.wait(1400)
        await ann.choose("last_showdown")
        await ann.page.keyboard.press("x")
        await ann.choose(ann.scene["prompt"]["actions"][0]["id"])
        assert (ann.body["kind"], await shown(ann)) == ("results", [])


@pytest.mark.parametrize("by", ["tap", "key"])
async def test_any_tap_or_key_skips_a_highlight_and_does_nothing_else(by):
    async with after("draw", "discard 4c") as ann:
        await ann.wait(GUARD_MS)
        await (ann.control("see_results").tap(force=True) if by == "tap" else ann.page.keyboard.press("Enter"))
        await ann.settled()
        assert (await shown(ann), ann.choices) == ([], [])


async def test_a_knock_covers_no_card_and_the_tap_that_ends_it_still_plays():
    async with after("knock", place=1) as ben:
        assert await shown(ben) == ["Ann knocked"]
        strip, deck = [await ben.page.locator(part).bounding_box() for part in (".highlight", ".deck")]
        assert strip["height"] < deck["y"]
        await ben.tap("Draw")
        assert (await shown(ben), ben.choices) == ([], ["draw"])


async def test_with_reduced_motion_the_cards_show_at_once():
    async with after("draw", "discard 4c", motion="reduce") as ann:
        assert (await ann.page.locator(".headline").text_content(), await shown(ann)) == (
            "Thirty-one! You have it.",
            [],
        )
