"""Phones that lock, lose the Wi-Fi, leave, or outlast their table."""

import pytest
from playwright.async_api import expect

import thirtyone_protocol as wire
from tests.frontends.web.browser import needs_chromium, phone
from tests.frontends.web.serving import close, served
from tests.frontends.web.tables import after_a_game, dealt, presences, seated
from thirtyone_tui.frontends.web import limits

pytestmark = [pytest.mark.slow, needs_chromium]


async def test_a_phone_that_falls_silent_is_away_and_comes_back_by_itself(monkeypatch):
    async with dealt("scat", "Kh 9h 4c 2d 3d 7s") as (_, anna, mia):
        with monkeypatch.context() as impatient:
            impatient.setattr(limits, "SILENCE_SECONDS", 0.1)  # which is less than lies between two pings
            assert await anna.until(lambda: presences(anna)["Mia"] == "away")
        await mia.waits_until(lambda: presences(anna)["Mia"] == "here")
        await mia.play(wire.Move("draw"))
        await mia.shows("to throw")


async def test_a_move_and_a_line_of_chat_that_did_not_arrive_say_so_and_the_text_is_kept():
    async with dealt("scat", "Kh 9h 4c 2d 3d 7s") as (_, anna, mia):
        await mia.cut_off()
        await mia.choose("draw")
        await mia.waits_for("may not have reached the table")
        await mia.back_in_range()
        await mia.waits_until_true("!document.querySelector('.warning')")
        await mia.shows("may not have reached the table")
        assert anna.state.view.stage == "turn"

        await mia.tap("Chat")
        await mia.cut_off()
        await mia.choose("say", "Is anybody there?")
        await mia.waits_for("No contact with the table")
        await expect(mia.page.locator(".sheet .problem")).to_contain_text("may not have reached the table")
        await mia.tap("Send")
        await expect(mia.page.locator(".sheet .problem")).to_contain_text("That was not sent.")
        await mia.back_in_range()
        await mia.waits_until_true("!document.querySelector('.warning')")
        await mia.tap("Send")
        await anna.until(lambda: anna.state.lines[-1].kind == "chat")
        assert [line.text for line in anna.state.lines if line.kind == "chat"] == ["Is anybody there?"]


async def test_a_phone_that_knows_it_is_off_the_wifi_says_so_and_does_not_think_that_the_table_has_gone():
    async with seated() as (_, anna, mia):
        await mia.cut_off(knowingly=True)
        await mia.waits_for("This phone is off the Wi-Fi")
        for _ in range(5):  # twice as long as it takes to give a table up
            await mia.wait(5000)
        await mia.shows("This phone is off the Wi-Fi")
        await mia.back_in_range()
        await mia.waits_until_true("!document.querySelector('.warning')")
        assert await anna.until(lambda: presences(anna) == {"Anna": "here", "Mia": "here"})


async def test_a_name_that_is_typed_after_leaving_is_used():
    async with after_a_game() as (_, anna, mia):
        anna.send(wire.ToLobby())
        await mia.shows("Waiting to start")
        for action in ("menu", "leave", "leave_for_good"):
            await mia.choose(action)
        await mia.sit(None, "Dad")
        await expect(mia.page.get_by_role("dialog")).to_contain_text("Mia played on this device earlier.")
        await mia.tap("No, I am somebody else")
        assert await anna.until(lambda: presences(anna) == {"Anna": "here", "Mia": "left", "Dad": "here"})


async def test_somebody_whose_phone_has_died_gets_the_seat_back_on_another_by_name():
    async with after_a_game() as (table, anna, mia), phone() as spare:
        anna.send(wire.ToLobby())
        await mia.page.close()
        await anna.until(lambda: presences(anna)["Mia"] == "away")
        await spare.sit(table.origin, "mia")
        await spare.tap("Yes, I am Mia")
        await anna.until(lambda: [each for each in anna.state.room.questions if each.to == anna.state.you])
        (question,) = anna.state.room.questions
        anna.send(wire.Answer(question.id, "yes"))
        await spare.until(lambda: "You pay Anna $5" in str(spare.scene["tonight"]))
        assert presences(anna) == {"Anna": "here", "Mia": "here"}


async def test_a_phone_that_was_removed_is_offered_nothing_and_is_back_when_that_is_undone():
    async with seated() as (_, anna, mia):
        person = anna.state.room.people[1].id
        anna.send(wire.Remove(person))
        await mia.until(lambda: mia.goodbye)
        await mia.shows("removed")
        await expect(mia.page.locator("form")).to_have_count(0)
        anna.send(wire.Restore(person))
        await mia.waits_for("You have a seat")


async def test_a_request_for_a_seat_that_no_table_answers_is_given_up():
    async with served() as table, phone() as mia:
        await mia.page.goto(table.origin)
        await close(table)
        await mia.page.get_by_label("Your name").fill("Mia")
        await mia.tap("Sit down")
        await mia.waits_for("No table answers here")
        await expect(mia.button("Sit down")).to_be_visible()
