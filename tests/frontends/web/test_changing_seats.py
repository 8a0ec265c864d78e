"""Seats that move to another phone, and phones that come back in another role."""

import pytest

import thirtyone_protocol as wire
from tests.frontends.web.browser import browser, needs_chromium, phone
from tests.frontends.web.serving import served
from tests.frontends.web.tables import after_a_game, dealt, move, presences
from tests.host.party import Party
from thirtyone_tui.host.table.play import dealing
from thirtyone_tui.host.table.seating import regathering

pytestmark = [pytest.mark.slow, needs_chromium]


async def say_yes(session):
    await session.until(lambda: [each for each in session.state.room.questions if each.to == session.state.you])
    (question,) = session.state.room.questions
    session.send(wire.Answer(question.id, "yes"))


async def test_a_phone_that_is_replaced_in_the_hand_that_puts_its_owner_out_can_buy_back_in():
    rules = {"lives": "1", "free_life": "no", "knock_at_once": "yes", "stake": "5", "buy_backs": "any"}
    deck = "2h 3s 4c Kh Qh Th Kd Qd Td 5s 7c 6d 8c"
    async with dealt("scat", deck, others=1, **rules) as (table, anna, mia), phone() as spare:
        await mia.play(wire.Move("knock"))
        await anna.until(lambda: anna.state.view.knocker is not None)
        await mia.page.close()
        await anna.until(lambda: presences(anna)["Mia"] == "away")
        await spare.sit(table.origin, "Mia")
        await spare.tap("Yes, I am Mia")
        await anna.until(lambda: "ask_confirm_person" in str(anna.state.room.questions))
        await say_yes(anna)
        await spare.shows("the seat is yours from the showdown")
        for session in (*table.others, anna):
            await move(session, "draw")
            await move(session, "discard", (session.state.view.cards[-1],))
        await spare.play(wire.Move("buy_back"))
        assert await anna.until(lambda: anna.state.view.players[1].buy_backs == 1)


async def test_a_phone_that_left_watches_or_sits_down_as_it_now_chooses():
    async with after_a_game() as (_, anna, mia):
        anna.send(wire.ToLobby())
        await mia.shows("Waiting to start")
        for watch, role in ((True, "watcher"), (False, "player")):
            for action in ("menu", "leave", "leave_for_good"):
                await mia.choose(action)
            await anna.until(lambda: presences(anna)["Mia"] == "left")
            await mia.sit(None, watch=watch)
            await anna.until(lambda: presences(anna)["Mia"] == "here")
            assert [(each.name, each.role) for each in anna.state.room.people] == [("Anna", "player"), ("Mia", role)]


async def test_a_seat_that_is_handed_to_another_phone_between_games_leaves_one_name():
    async with after_a_game() as (table, anna, mia), phone() as spare:
        await spare.sit(table.origin, "Mia")
        await mia.page.close()
        await anna.until(lambda: presences(anna) == {"Anna": "here", "Mia": "away", "Mia 2": "here"})
        anna.send(wire.HandOver(*(person.id for person in anna.state.room.people[1:])))
        await spare.until(lambda: "You pay Anna $5" in str(spare.scene["tonight"]))
        assert await anna.until(lambda: presences(anna) == {"Anna": "here", "Mia": "here"})


async def test_phones_that_come_by_name_to_a_headless_successor_confirm_each_other_and_play_the_hand():
    earlier = Party(headless=True, asks=True)
    people = [guest.you for guest in earlier.seat("Ann", "Ben")]

    def as_after_a_takeover(state):
        yield from dealing.start_game(state, people)
        yield from regathering.begin(state, ())

    async with served(past=earlier.journal, headless=True) as table, browser() as opened:
        table.server.thread.loop.call_soon_threadsafe(table.server.change, as_after_a_takeover)
        ann, ben = await opened.phone(), await opened.phone()
        for each, name in ((ben, "Ben"), (ann, "Ann")):
            await each.sit(table.origin, name)
            await each.tap(f"Yes, I am {name}")
        await ben.tap("Yes, it is Ann")
        await ben.shows("Waiting for Ann to answer.")
        await ann.tap("Yes, it is Ben")
        for each in (ann, ben):
            await each.until(lambda each=each: each.body.get("mine"))
        assert [len(each.body["mine"]["slots"]) >= 3 for each in (ann, ben)] == [True, True]
        assert not any("Yes, it is Ben" in frame for frame in ben.frames)
