"""Playing on the page, in Chromium."""

import asyncio

import pytest
from playwright.async_api import expect

import thirtyone_protocol as wire
from tests.frontends.web.browser import GUARD_MS, needs_chromium, phone
from tests.frontends.web.serving import served
from tests.frontends.web.tables import dealt, move

pytestmark = [pytest.mark.slow, needs_chromium]
MARKUP = "<img src=x onerror=a()>"


async def mias_last_move(anna):
    await anna.until(lambda: anna.state.view.turn != 1)
    return [event for event in anna.state.view.history if event.seat == 1][-1]


async def test_names_and_chat_stay_text_and_talk_goes_both_ways():
    async with served(title=MARKUP) as table, phone() as mia:
        anna = await table.sit(MARKUP, owner=True)
        await mia.sit(table.origin, "<b>Mia</b>")
        await expect(mia.page.locator(".people bdi")).to_have_text([MARKUP, "<b>Mia</b>"])
        await mia.wait(GUARD_MS)  # until the last announcement is over
        anna.send(wire.Chat("<script>a()</script> {name} $&"))
        await expect(mia.page.get_by_role("log")).to_contain_text(f"{MARKUP}: <script>a()</script> {{name}} $&")
        await mia.tap("Chat, unread: 1")
        await mia.page.get_by_label("Your message").fill("<i>ok</i>")
        await mia.tap("Send", "Clap")
        await anna.until(lambda: anna.state.lines[-1].kind == "reaction")
        assert [line.text for line in anna.state.lines][-2:] == ["<i>ok</i>", "clap"]
        await expect(mia.page.get_by_label("Your message")).to_be_empty()
        await expect(mia.page.locator("#app img, #app script, dialog img, dialog script")).to_have_count(0)


async def test_a_hand_is_played_by_keys_alone_on_any_layout_and_typing_is_no_move():
    async with dealt("scat", "Kh 9h 4c 2d 3d 7s 6s Ah", knock_at_once="yes") as (_, anna, mia):
        await mia.wait(GUARD_MS)
        await mia.page.keyboard.type("ok\n")
        await mia.shows("Typing?")
        await mia.wait(2000)
        await mia.page.dispatch_event("body", "keydown", {"key": "л", "code": "KeyK"})
        await mia.shows("Yes, knock")
        for key, then in [("Escape", "Take"), ("5", "to throw"), ("3", "Throw the")]:
            await mia.wait(GUARD_MS)
            await mia.page.keyboard.press(key)
            await mia.shows(then)
        await mia.wait(GUARD_MS)
        await mia.page.keyboard.press("Enter")
        assert (await mias_last_move(anna)).gave == ("4c",)
        assert mia.choices == ["ready", "knock", "cancel", "draw", "pick_3", "confirm"]


async def test_a_move_that_is_barred_says_why():
    async with dealt("scat", "Kh 9h 4c 2d 3d 7s") as (_, _, mia):
        await mia.tap("Knock")
        await mia.shows("You can knock once everyone has had a turn.")


async def test_two_italian_cards_are_swapped_with_a_knock():
    deal = "5d Ks 2c  2h 3h 4s  6d Qh 7d"
    changes = {"knock_after_swap": "yes", "fewest_players": "2", "dealer_choice": "none"}
    async with dealt("petrangola", deal, **changes) as (_, anna, mia):
        await mia.tap("King of swords", "2 of batons", "6 of coins")
        await mia.shows("Pick 1 card from the monte.")
        await mia.tap("7 of coins", "And knock")
        await mia.choose("confirm")
        assert await mias_last_move(anna) == wire.Event("swap", 1, ("Ks", "2c"), ("6d", "7d"), knock=True)


async def test_a_phone_that_goes_out_can_buy_back_in():
    deal = "2d 3s 2c  Ah Kh 7h  As Ks 7s  6d Qh 7d"
    async with dealt("petrangola", deal, others=1, lives="1", dealer_choice="none") as (table, anna, mia):
        await mia.play(wire.Move("knock"))
        for other in (*table.others, anna):
            await move(other, "pass")
        await mia.shows("Buy back in for €1, with 1 token?")
        await mia.play(wire.Move("buy_back"))
        assert await anna.until(lambda: anna.state.view.players[1].buy_backs == 1)


async def test_hidden_cards_leave_the_page_with_their_score_and_stay_hidden_after_a_reload():
    async with dealt("scat", "Kh 9h 4c 2d 3d 7s 6s", knock_at_once="yes") as (_, _, mia):
        await mia.shows("19 in hearts")
        await mia.tap("Hide cards")
        await mia.shows("hidden")
        await mia.reload()
        await mia.tap("Knock")
        assert "hearts" not in await mia.page.locator("#app").inner_html() + await mia.page.inner_text("#spoken")
        await mia.tap("Show cards")
        await mia.holds(["King of hearts", "9 of hearts", "4 of clubs"])


async def test_the_coach_picks_a_move_and_the_player_makes_it():
    async with dealt("scat", "Kh Qh 4c 2d 3d 7s Ah", coach=True) as (_, anna, mia):
        await mia.tap("Coach")
        await mia.shows("Coach:")
        assert anna.state.view.turn == 1
        await mia.choose("confirm")
        assert await anna.until(lambda: anna.state.view.history[-1] == wire.Event("take", 1, took=("Ah",)))


async def test_a_watcher_types_the_code_guesses_and_nudges():
    async with served(code="ABCD2345") as table, phone() as joe:
        anna, _ = await table.sit("Anna", owner=True), await table.sit("Dad")
        anna.send(wire.Deal(0))
        await joe.sit(f"{table.origin}/#STALE", "Joe", watch=True)
        await joe.page.get_by_label("Code").fill("abcd 2345")
        await joe.tap("Just watch")
        await joe.press(joe.page.get_by_role("list", name="Players").get_by_role("button", name="Dad"))
        await expect(joe.page.locator(".guessers li")).to_contain_text("Dad")
        await joe.tap("Nudge")
        assert await anna.until(lambda: anna.state.lines[-1].kind == "nudge")


@pytest.mark.parametrize("height", [844, 664], ids=["the whole screen", "under the browser's bars"])
async def test_twelve_seats_fit_without_scrolling(height):
    async with dealt("petrangola", "5d Ks 2c", others=10, screen={"height": height}, dealer_choice="none") as (
        _,
        _,
        mia,
    ):
        await mia.shows("Your turn")
        for selector, count in [(".seat", 12), (".card", 6), (".dock button", 2)]:
            await expect(mia.page.locator(selector)).to_have_count(count)
            await asyncio.gather(
                *(expect(each).to_be_in_viewport(ratio=0.99) for each in await mia.page.locator(selector).all())
            )
        assert await mia.page.evaluate("document.getAnimations().length") == 0, "motion was asked to be reduced"


@pytest.mark.parametrize(("direction", "order"), [("left", ["Anna", "Mia"]), ("right", ["Mia", "Anna"])])
async def test_seats_read_in_playing_order_whichever_way_play_goes(direction, order):
    async with dealt("scat", direction=direction) as (_, _, mia):
        await expect(mia.page.locator(".seat bdi")).to_have_text(order)
