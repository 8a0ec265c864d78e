"""The page in Chromium, at a table where the other seats are bare sessions."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect
from tests.frontends.terminal.play.sofa import Stacked

import thirtyone_protocol as wire
from tests.frontends.web.browser import needs_chromium, phone
from tests.frontends.web.serving import served
from thirtyone_tui.presenter.narration import CardNames
from thirtyone_tui.rules import build

pytestmark = [pytest.mark.slow, needs_chromium]
FRENCH, ITALIAN = CardNames(), CardNames("italian", horse=True)
MARKUP = "<img src=x onerror=a()>"


@asynccontextmanager
async def dealt(preset, deal, *, others=0, height=844, coach=False, **changes):
    """Anna deals, so Mia's phone plays first. `deal` is the top of the deck."""
    rules = build(preset, {"direction": "left", **changes})
    async with served(rules, rng=Stacked(1, rules.cards, 0, [deal]), coach=coach) as table, phone(height=height) as mia:
        anna = await table.sit("Anna", owner=True)
        await mia.sit(table.origin)
        await mia.shows("At the table: 2")
        table.others = [await table.sit(f"Great-aunt Wilhelmina {number}") for number in range(others)]
        anna.send(wire.Deal(0))
        await anna.until(lambda: anna.state.view)
        await mia.shows("Hand 1")
        yield table, anna, mia


def move(session, *fields):
    session.send(wire.Play(session.state.number, wire.Move(*fields)))


async def mias_last_move(anna):
    await anna.until(lambda: anna.state.view.turn != 1)
    return [event for event in anna.state.view.history if event.seat == 1][-1]


def plays(mia):
    return [message["move"] for message in map(json.loads, mia.sent) if message["type"] == "play"]


async def test_names_and_chat_stay_text_and_talk_goes_both_ways():
    async with served(title=MARKUP) as table, phone() as mia:
        anna = await table.sit(MARKUP, owner=True)
        await mia.sit(table.origin, "<b>Mia</b>")
        await expect(mia.page.locator(".people bdi")).to_have_text([MARKUP, "<b>Mia</b>"])
        anna.send(wire.Chat("<script>a()</script> {Kh}"))
        await expect(mia.page.get_by_role("log")).to_contain_text(f"{MARKUP}: <script>a()</script> {{Kh}}")
        await mia.tap("Chat, 1 unread")
        await mia.page.get_by_label("Say something").fill("<i>ok</i>")
        await mia.tap("Send", "clap")
        await anna.until(lambda: anna.state.lines[-1].kind == "reaction")
        assert [line.text for line in anna.state.lines][-2:] == ["<i>ok</i>", "clap"]
        await expect(mia.page.locator("body img, body script")).to_have_count(0)


async def test_a_hand_is_played_by_keys_alone_and_typing_is_no_move():
    async with dealt("scat", "Kh 9h 4c 2d 3d 7s 6s Ah", knock_at_once="yes") as (_, anna, mia):
        await mia.shows("Your turn")
        await mia.page.keyboard.type("ok\n")
        await mia.shows("Draw a card, take the")  # once the keys have rested
        await mia.page.keyboard.type("5\n")
        await mia.shows("Pick a card to throw.")
        await mia.page.keyboard.press("3")
        spoken = "Throw the 4 of clubs and keep King of hearts 9 of hearts Ace of hearts = 30?"
        await expect(mia.page.get_by_role("log")).to_contain_text(spoken)
        await mia.page.keyboard.press("Enter")
        assert (await mias_last_move(anna)).gave == ("4c",)
        assert plays(mia) == [{"kind": "draw"}, {"kind": "discard", "give": ["4c"]}]


async def test_a_double_tap_does_not_knock():
    async with dealt("scat", "Kh 9h 4c 2d 3d 7s", knock_at_once="yes") as (_, anna, mia):
        await mia.button("Knock").evaluate("knock => { knock.click(); document.getElementById('yes').click() }")
        await mia.shows("If that is lowest, you fold TWO corners.")
        await mia.tap("No", "Knock", "Yes, knock")
        assert (await mias_last_move(anna)).knock
        assert plays(mia) == [{"kind": "knock"}]


async def test_a_move_that_is_barred_says_why():
    async with dealt("scat", "Kh 9h 4c 2d 3d 7s") as (_, _, mia):
        await mia.button("Knock").tap(force=True)
        await mia.shows("You can knock once everyone has had a turn.")


async def test_two_italian_cards_are_swapped_with_a_knock():
    deal = "5d Ks 2c  2h 3h 4s  6d Qh 7d"
    changes = {"knock_after_swap": "yes", "fewest_players": "2", "dealer_choice": "none"}
    async with dealt("petrangola", deal, **changes) as (_, anna, mia):
        await mia.tap("5 of coins", "King of swords", "2 of batons", "6 of coins")  # the third pushes out the first
        await mia.shows("Now pick one from the monte.")
        await mia.tap("7 of coins")
        await mia.shows("= a sequence?")
        await mia.tap("And knock", "Swap and knock")
        assert await mias_last_move(anna) == wire.Event("swap", 1, ("Ks", "2c"), ("6d", "7d"), knock=True)


async def test_a_phone_that_goes_out_can_buy_back_in():
    deal = "2d 3s 2c  Ah Kh 7h  As Ks 7s  6d Qh 7d"
    async with dealt("petrangola", deal, others=1, lives="1", dealer_choice="none") as (table, anna, mia):
        await mia.play(wire.Move("knock"), ITALIAN)
        for other in (*table.others, anna):
            await other.until(lambda other=other: other.state.view and other.state.view.offers)
            move(other, "pass")
        await mia.shows("Buy back in for €1, with 1 token?")
        await mia.play(wire.Move("buy_back"), ITALIAN)
        assert await anna.until(lambda: anna.state.view.players[1].buy_backs == 1)


async def test_hidden_cards_leave_the_page_with_their_score_and_stay_hidden_after_a_reload():
    async with dealt("scat", "Kh 9h 4c 2d 3d 7s 6s", knock_at_once="yes") as (_, _, mia):
        await mia.shows("19 in hearts")
        await mia.tap("Hide")
        await mia.page.reload()
        await mia.tap("Knock")
        assert "hearts" not in await mia.page.locator("#app").inner_html() + await mia.page.inner_text("#spoken")
        await mia.tap("Show")
        await mia.holds(["King of hearts", "9 of hearts", "4 of clubs"])


async def test_the_coach_picks_a_move_and_the_player_makes_it():
    async with dealt("scat", "Kh Qh 4c 2d 3d 7s Ah", coach=True) as (_, anna, mia):
        await mia.tap("Hint")
        await expect(mia.page.locator(".hint")).not_to_be_empty()
        assert plays(mia) == []
        await mia.tap("Take it")
        assert await anna.until(lambda: anna.state.view.history[-1] == wire.Event("take", 1, took=("Ah",)))


async def test_a_locked_phone_is_away_and_comes_back_by_itself():
    async with dealt("scat", "Kh 9h 4c 2d 3d 7s") as (_, anna, mia):
        debugger = await mia.page.context.new_cdp_session(mia.page)
        await debugger.send("Debugger.enable")
        await debugger.send("Debugger.pause")  # as a lock does, this stops the script and leaves the socket open
        assert await anna.until(lambda: anna.state.room.people[1].presence == "away")
        await debugger.send("Debugger.resume")
        assert await anna.until(lambda: anna.state.room.people[1].presence == "here")
        await mia.play(wire.Move("draw"), FRENCH)
        await mia.shows("Pick a card to throw.")


async def test_a_watcher_types_the_code_guesses_nudges_and_leaves():
    async with served(code="ABCD2345") as table, phone() as joe:
        anna, _ = await table.sit("Anna", owner=True), await table.sit("Dad")
        anna.send(wire.Deal(0))
        await joe.sit(f"{table.origin}/#STALE", "Joe", "Just watch")
        await joe.page.get_by_label("Code").fill("abcd 2345")
        await joe.tap("Just watch")
        await joe.page.get_by_role("list", name="Players").get_by_role("button", name="Dad").tap()
        await joe.shows("You think that Dad will lose this hand.")
        await joe.tap("Nudge")
        assert await anna.until(lambda: anna.state.lines[-1].kind == "nudge")
        await joe.tap("Menu", "Leave the table", "Leave the table")
        await joe.shows("You have left the table.")
        await joe.page.reload()
        await joe.shows("There is a seat for you.")


async def test_a_phone_in_charge_of_a_headless_table_deals():
    async with served(headless=True) as table, phone() as mia:
        await mia.sit(table.origin)
        await mia.tap("Add a robot")
        await mia.shows("At the table: 2")
        await mia.tap("Menu", "Play House")
        await mia.shows("3 counters")
        await mia.tap("Deal")
        await mia.shows("Hand 1")


@pytest.mark.parametrize("height", [844, 664], ids=["the whole screen", "under the browser's bars"])
async def test_twelve_seats_fit_and_every_button_is_named_and_big_enough_to_tap(height):
    async with dealt("petrangola", "5d Ks 2c", others=10, height=height, dealer_choice="none") as (_, _, mia):
        await mia.shows("Your turn")
        for selector, count in [(".seat", 12), (".card", 6), (".dock button", 2)]:
            await expect(mia.page.locator(selector)).to_have_count(count)
            await asyncio.gather(
                *(expect(each).to_be_in_viewport(ratio=0.99) for each in await mia.page.locator(selector).all())
            )
        for button in await mia.page.get_by_role("button").all():
            box = await button.bounding_box()
            assert min(box["width"], box["height"]) >= 44
            await expect(button).not_to_have_accessible_name("")
        assert await mia.page.evaluate("document.getAnimations().length") == 0, "motion was asked to be reduced"
