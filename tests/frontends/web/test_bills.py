"""The bills that a phone gets and keeps, in Chromium."""

import asyncio
import json
from pathlib import Path

import pytest
from playwright.async_api import expect

import thirtyone_protocol as wire
from tests.frontends.web.browser import needs_chromium, phone
from tests.frontends.web.serving import close, served
from tests.frontends.web.tables import after_a_game, dealt, move, presences
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.frontends.web import limits

pytestmark = [pytest.mark.slow, needs_chromium]

SAMPLES = Path(__file__).parents[2] / "samples"
WEEK_MS = 7 * 24 * 3600 * 1000
OUT_OF_DATE = "may be out of date"


def bill(mia):
    return mia.page.locator(".bill-tonight")


async def leave(mia):
    for action in ("menu", "leave", "leave_for_good"):
        await mia.choose(action)


async def test_a_phone_that_was_offline_through_the_last_hand_and_won_it_gets_the_true_bill_after_the_end():
    rules = {"lives": "1", "free_life": "no", "knock_at_once": "yes", "stake": "5"}
    async with dealt("scat", "Kd Qd Td 2h 9s 4c 6s 7c", **rules) as (table, anna, mia):
        await mia.play(wire.Move("knock"))
        await mia.cut_off()
        await move(anna, "draw")
        await move(anna, "discard", ("7c",))
        await close(table)
        assert table.gateway.awaited == ["Mia"], "what is written to a phone that is cut off has not arrived"
        serving = asyncio.create_task(table.gateway.serve_final_bill())
        await mia.back_in_range()
        await mia.waits_for("Anna pays you $5")
        await expect(bill(mia)).not_to_contain_text(OUT_OF_DATE)
        await serving
        assert table.gateway.awaited == []


async def test_the_host_learns_that_a_phone_has_its_bill_although_the_receipt_is_slow(monkeypatch):
    monkeypatch.setattr(limits, "FAREWELL_SECONDS", 60)

    async def hold_the_receipt(route):
        if "got_bill" in route.request.post_data:
            await expect(bill(mia)).to_contain_text("You pay Anna $5")
        await route.continue_()

    async with after_a_game() as (table, _, mia):
        await mia.page.route("**/table/*/*", hold_the_receipt)
        await close(table)
        assert table.gateway.awaited == []


async def test_a_phone_that_is_reloaded_after_the_end_gets_the_page_and_its_bill():
    async with after_a_game() as (table, _, mia):
        await mia.page.goto("about:blank")
        await close(table)
        serving = asyncio.create_task(table.gateway.serve_final_bill())
        await asyncio.sleep(0)
        await mia.page.goto(table.origin)
        await expect(bill(mia)).to_contain_text("You pay Anna $5")
        await serving


async def test_a_phone_that_missed_even_that_says_so_before_its_totals_and_sits_at_no_later_table_by_itself():
    async with after_a_game() as (table, _, mia):
        await mia.cut_off()
        await close(table)
        await mia.back_in_range()
        await mia.waits_for("The table has gone")
        shown = await bill(mia).inner_text()
        assert shown.index(OUT_OF_DATE) < shown.index("You pay Anna $5")
        sent = len(mia.sent)
        async with served(port=table.gateway.port) as later:
            await mia.waits_for("A new one is open here")
            await mia.page.reload()
            await mia.shows("A new one is open here")
            await expect(bill(mia)).to_contain_text("You pay Anna $5")
            assert mia.sent[sent:] == []
            dad = await later.sit("Dad", owner=True)
            await mia.sit(None)
            assert await dad.until(lambda: presences(dad) == {"Dad": "here", "Mia": "here"})
            assert mia.sent[sent]["token"] != mia.sent[0]["token"]


async def test_whoever_leaves_keeps_the_bill_through_a_reload_and_has_the_totals_back_with_a_seat():
    async with after_a_game() as (_, _, mia):
        await leave(mia)
        await expect(bill(mia)).to_contain_text("You pay Anna $5")
        await mia.page.reload()
        await expect(mia.page.get_by_text("You pay Anna $5")).to_be_visible()
        await mia.sit(None)
        await mia.choose("totals")
        await expect(mia.page.get_by_role("dialog")).to_contain_text("You pay Anna $5")


async def test_whoever_leaves_the_first_game_is_told_of_the_stake_that_they_owe():
    async with dealt("scat", others=1, stake="5") as (_, _, mia):
        await leave(mia)
        await expect(bill(mia)).to_contain_text("$5")


@pytest.mark.parametrize("reloaded", [True, False], ids=["in a new page", "in the tab that was left open"])
async def test_a_week_later_one_tap_sits_down_and_the_bill_is_folded_away_under_its_date(reloaded):
    async with after_a_game() as (table, _, mia):
        await mia.page.set_viewport_size({"width": 320, "height": 568})
        await close(table)
        await expect(bill(mia)).to_contain_text("You pay Anna $5")
        await mia.page.clock.fast_forward(WEEK_MS)
        async with served(port=table.gateway.port):
            if reloaded:
                await mia.page.reload()
            await expect(mia.button("Sit down")).to_be_in_viewport(ratio=1)
            shown = (await mia.page.inner_text("#app")).lower()
            assert shown.index("sit down") < shown.index("january 15, 2027")
            assert "you pay" not in shown
            await mia.press(mia.page.locator("summary"))
            await expect(mia.page.get_by_text("You pay Anna $5")).to_be_visible()
            assert "tonight" not in (await mia.page.inner_text("#app")).lower()
            assert await mia.unreadable_text() == []
            await mia.tap("Sit down")
            await mia.shows("Waiting to start")


async def test_a_bill_is_deleted_only_after_a_question_that_a_double_tap_does_not_answer():
    async with after_a_game() as (_, _, mia):
        await leave(mia)
        await expect(bill(mia)).to_be_visible()
        await mia.page.reload()
        assert await mia.barriers() == []
        mia.taps_twice = True
        await mia.tap("Delete this bill", "Keep it", "Delete this bill")
        await mia.shows("You pay Anna $5")
        await mia.tap("Delete it")
        await expect(mia.page.locator("details")).to_have_count(0)
        assert "Anna" not in await mia.page.evaluate("localStorage['thirtyone.bills']")


async def restore(mia, table, version):
    """Gives the browser the storage that this version of the page left behind, and returns its seat."""
    sample = json.loads((SAMPLES / f"browser-{version}.json").read_text(encoding="utf-8"))
    await mia.page.goto(f"{table.origin}/icon.svg")
    await mia.page.evaluate("sample => Object.assign(localStorage, sample)", sample)
    return json.loads(sample["thirtyone.seat"])


@pytest.mark.parametrize("version", [1, 2])
async def test_a_seat_that_an_earlier_release_stored_is_taken_up_at_its_resumed_table(version):
    async with served() as table, phone() as mia:
        anna = await table.sit("Anna", owner=True)
        seat = await restore(mia, table, version)
        (await table.start(table.session(Ticket("Mia", bytes.fromhex(seat["token"]))))).close()
        await anna.until(lambda: presences(anna).get("Mia") == "away")
        await mia.page.goto(table.origin)
        assert await anna.until(lambda: presences(anna) == {"Anna": "here", "Mia": "here"})


@pytest.mark.parametrize("version", [1, 2, 3])
async def test_the_name_settings_and_bills_that_any_release_stored_open_at_a_later_table(version):
    async with served() as table, phone() as mia:
        await restore(mia, table, version)
        for _ in range(2):  # the first visit converts them
            await mia.page.goto(table.origin)
            await expect(mia.page.get_by_label("Your name")).to_have_value("Mia")
            await expect(mia.page.locator("body")).to_have_class("four-colours")
            await expect(mia.page.get_by_text("You pay Anna $5")).to_have_count(int(version > 1))
        await mia.sit(None)
        assert next(each for each in mia.sent[::-1] if "name" in each)["preferences"]["settings"]["suits"] == (
            "game" if version == 1 else "italian"
        )
