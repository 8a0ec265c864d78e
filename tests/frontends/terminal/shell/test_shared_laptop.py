import re
from contextlib import asynccontextmanager

import pytest

import thirtyone_protocol as wire
from tests.frontends.terminal.shell.stage import Parlour, hosting, new_table, staged, visiting
from tests.host.party import on_turn

SUIT_AFTER_RANK = re.compile(r"(10|[2-9JQKA]) ?[♣♦♥♠]")


def shows(stage, seat):
    """Which of this seat's cards are on the screen."""
    signs = dict(zip("cdhs", "♣♦♥♠", strict=True))
    faces = {card: f"{card[0].replace('T', '10')} ?{signs[card[1]]}" for card in seat.state.view.cards}
    return {card for card, face in faces.items() if re.search(face, stage.text)}


async def add(stage, name):
    await stage.type(name)
    await stage.press("enter")


@asynccontextmanager
async def offline(**changes):
    async with staged(services=Parlour(new_table("scat", changes))) as stage:
        await stage.choose("Share this laptop")
        await add(stage, "Zoe")
        await stage.press("enter")
        yield stage


@asynccontextmanager
async def as_host():
    async with hosting("Dad") as stage:
        await stage.press("a")
        await add(stage, "Zoe")
        await stage.press("enter")
        stage.others = stage.guests
        yield stage


@asynccontextmanager
async def as_guest():
    async with visiting() as stage:
        await stage.press("a")
        await add(stage, "Zoe")
        await stage.press("enter")
        assert all(person.ready for person in stage.host.room.people[1:])
        stage.host.send(wire.Deal(0))
        await stage.settle()
        stage.others = [stage.host]
        yield stage


@pytest.mark.parametrize("place", [offline, as_host, as_guest])
async def test_each_player_sees_their_own_cards_behind_the_curtain_and_never_the_others(place):
    async with place() as stage:
        seats, turns = stage.services.seats, []
        while len(turns) < 3:
            mover = next((seat for seat in seats if seat.state.view.offers), None)
            if mover is None:
                assert not any(shows(stage, seat) for seat in seats)
                on_turn(stage.others).move()
                await stage.settle()
                continue
            assert stage.says(f"Pass the laptop to {mover.state.me.name}")
            assert not SUIT_AFTER_RANK.search(stage.text)
            await stage.press("enter")
            assert [len(shows(stage, seat)) for seat in seats] == [3 * (seat is mover) for seat in seats]
            await stage.press("5", "4", "enter")
            turns.append(mover)
        assert turns[0] is turns[2] is not turns[1]


async def test_a_doubled_or_held_enter_lifts_no_curtain():
    async with offline() as stage:
        await stage.press("enter", gap=0.5)
        await stage.press(*["enter"] * 10, gap=0.1)
        await stage.press("space", "5")
        assert stage.says("Pass the laptop")
        await stage.press("enter")
        assert stage.says("YOUR HAND")


async def test_one_enter_at_the_showdown_speaks_for_everyone_and_the_next_hand_is_behind_the_curtain():
    async with offline() as stage:
        stage.table.play_hand([seat.guest for seat in stage.services.seats])
        await stage.settle()
        assert stage.says("Showdown")
        await stage.press("enter")
        assert stage.state.view.hand == 2
        assert stage.says("Pass the laptop")


async def test_the_last_one_at_this_laptop_to_hold_cards_needs_no_curtain():
    async with as_host() as stage:
        anna, zoe = stage.services.seats
        everyone = [anna.guest, zoe.guest, *stage.others]
        anna.send(wire.SitOut())
        stage.table.play_hand(everyone)
        stage.table.next_hand(everyone)
        await stage.settle()
        assert len(shows(stage, zoe)) == 3


async def test_the_second_player_can_leave_alone():
    async with hosting("Dad") as stage:
        await stage.press("a")
        await add(stage, "Zoe")
        await stage.press("escape")
        await stage.choose("People", "Zoe", "Leave the table", "Zoe leaves")
        assert [person.name for person in stage.state.room.people] == ["Anna", "Dad"]
        assert stage.says("► Dad")


async def test_a_seat_that_cannot_be_added_says_why():
    async with hosting(services=Parlour(new_table("house", robots=("easy",) * 8))) as stage:
        await stage.press("a")
        await add(stage, "Zoe")
        assert stage.says("This table is full: House seats 9.")


async def test_what_everyone_reads_together_names_people_and_calls_nobody_you():
    async with offline(lives="1") as stage:
        stage.table.play_game([seat.guest for seat in stage.services.seats])
        await stage.settle()
        for key, words in (("l", "What happened"), ("escape", "is lowest"), ("enter", "pays")):
            await stage.press(key)
            assert stage.says(words)
            assert not re.search(r"\bYou\b|\bYOU\b", stage.text)
