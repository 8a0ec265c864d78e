"""The page as a screen reader meets it: Chromium's accessibility tree, the focus and the live regions."""

import pytest
from playwright.async_api import expect

import thirtyone_protocol as wire
from tests.frontends.web.browser import GUARD_MS, needs_chromium
from tests.frontends.web.tables import after_a_game, dealt, move

pytestmark = [pytest.mark.slow, needs_chromium]
BATCH_MS = 350
DEAL = "Kh 9h 4c 2d 3d 7s 6s Ah 8c"


async def tree(phone):
    """Role and name of each node that a screen reader can reach, and the one that has the focus."""
    devtools = await phone.page.context.new_cdp_session(phone.page)
    nodes = [node for node in (await devtools.send("Accessibility.getFullAXTree"))["nodes"] if not node["ignored"]]
    named = [(node["role"]["value"], node.get("name", {}).get("value", "")) for node in nodes]
    focused = [each for each, node in zip(named, nodes, strict=True) if "'focused'" in str(node.get("properties"))]
    return named, focused[-1]


async def spoken(phone):
    """Each announcement so far, once those that are waiting have been made."""
    await phone.wait(BATCH_MS)
    await phone.wait(BATCH_MS)
    return await phone.page.locator("[aria-live] p").all_text_contents()


async def test_moves_are_announced_once_and_together_in_order_and_the_focus_stays_put_meanwhile():
    async with dealt("scat", DEAL) as (_, anna, mia):
        await mia.play(wire.Move("draw"))
        await mia.play(wire.Move("discard", ("4c",)))
        await mia.shows("Anna's turn")
        await mia.button("King of hearts").focus()
        before = len(await spoken(mia))
        await move(anna, "take")
        await mia.shows("Anna took")
        anna.send(wire.Chat("Thanks"))
        await expect(mia.page.locator("#toasts")).to_contain_text("Anna: Thanks")
        await move(anna, "discard", ("7s",))
        await mia.shows("You may draw")
        assert (await spoken(mia))[before:] == [
            "Anna took the 4 of clubs.",
            "Anna: Thanks. Anna threw the 7 of spades. Your turn. You may draw a card, take the 7 of spades or knock.",
        ]
        assert (await tree(mia))[1] == ("button", "King of hearts")


async def test_the_showdown_and_the_result_are_announced():
    async with after_a_game() as (_, _, mia):
        said = " ".join(await spoken(mia))
        news = ["Anna wins with 30 in diamonds.", "You lose this hand.", "Anna wins $10."]
        assert sorted(news, key=said.index) == news


async def test_the_drawn_card_is_called_new_and_no_half_is_left_for_a_screen_reader_to_misread():
    async with dealt("scat", "Kh Ks 4c 2d 3d 7s 6s Kc") as (_, _, mia):
        await mia.play(wire.Move("draw"))
        await mia.shows("30½")
        assert "new: King of clubs. three Kings, 30.5." in " ".join(await spoken(mia))
        assert await mia.page.locator(".mine").get_by_role("img", name="30.5").count() == 1


async def test_the_buttons_lie_in_nothing_that_has_a_name_or_takes_the_focus_so_each_is_read_alone():
    async with dealt("scat", DEAL) as (_, _, mia):
        await mia.press(mia.page.locator(".dock [data-action=draw]"))
        await expect(mia.page.locator(".dock .rest")).to_be_focused()
        assert await mia.page.locator(":is([aria-label], [tabindex]):has(.buttons)").count() == 0


async def test_a_sheet_holds_the_focus_is_all_that_can_be_reached_still_speaks_and_gives_the_focus_back():
    async with dealt("scat", DEAL) as (_, anna, mia):
        await mia.button("Menu").focus()
        await mia.wait(GUARD_MS)
        await mia.page.keyboard.press("Enter")
        await expect(mia.page.get_by_role("dialog", name="Menu")).to_be_visible()
        nodes, focused = await tree(mia)
        assert focused == ("heading", "Menu")
        assert ("button", "King of hearts") not in nodes
        for _ in range(15):
            await mia.page.keyboard.press("Tab")
            assert await mia.page.evaluate("!document.getElementById('app').contains(document.activeElement)")
        await spoken(mia)
        anna.send(wire.Chat("Hello"))
        await expect(mia.page.get_by_role("dialog").get_by_role("log")).to_have_text("Anna: Hello.")
        await mia.page.keyboard.press("Escape")
        await expect(mia.page.get_by_role("dialog")).to_have_count(0)
        assert (await tree(mia))[1] == ("button", "Menu")
