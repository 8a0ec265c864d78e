import re

import pytest

import thirtyone_protocol as wire
from tests.frontends.terminal.laptop import seated, started
from tests.presenter.players import Evening

A_SUIT = re.compile("clubs|diamonds|hearts|spades")  # every card that lies face up names its suit


def shown(laptop, player):
    """How many of this player's cards are on the screen."""
    signs = dict(zip("cdhs", "♣♦♥♠", strict=True))
    corners = {"T": "█ ▄█▀█▄"}  # a ten's large figures leave no room for small ones
    return sum(laptop.says(corners.get(card[0], card[0]) + signs[card[1]]) for card in player.state.view.cards)


def two(rules="scat"):
    return seated(*Evening(rules, 2).deal().players)


@pytest.mark.parametrize("first", [0, 1], ids=["at the host", "at a guest"])
async def test_each_player_sees_their_own_cards_behind_the_curtain_and_never_the_others(first):
    evening = Evening().deal()
    ours = evening.players[first : first + 2]
    async with seated(*ours) as laptop:
        for _ in range(4):
            if (mover := evening.on_turn) not in ours:
                assert [shown(laptop, each) for each in ours] == [0, 0]
                evening.play("draw").play(f"discard {mover.state.view.cards[-1]}")
                await laptop.settle()
                continue
            assert laptop.says(f"Pass the laptop to {mover.state.me.name}")
            assert not A_SUIT.search(laptop.text)
            assert not laptop.says("You drew")
            await laptop.press("enter")
            assert [shown(laptop, each) for each in ours] == [3 * (each is mover) for each in ours]
            await laptop.press("5", "4", "enter")
        assert len(laptop.moves) >= 4


async def test_the_menu_leads_to_a_shared_laptop_where_one_enter_deals():
    async with started() as laptop:
        await laptop.choose("share")
        await laptop.type("Zoe")
        await laptop.press("enter", "enter")
        assert laptop.says("Pass the laptop")


async def test_a_doubled_or_held_enter_lifts_no_curtain():
    async with two() as laptop:
        await laptop.press("enter", gap=0.5)
        await laptop.press(*["enter"] * 10, gap=0.1)
        await laptop.press(" ", "5")
        assert laptop.says("Pass the laptop")
        await laptop.press("enter")
        assert laptop.says("YOUR HAND")


async def test_one_enter_at_the_showdown_makes_everyone_ready_and_the_next_hand_is_behind_the_curtain():
    async with two() as laptop:
        laptop.evening.play_the_hand()
        await laptop.settle()
        assert laptop.says("Showdown")
        assert not re.search(r"\bYou\b|\bYOU\b", laptop.text)
        await laptop.press("enter")
        assert (laptop.state.view.hand, laptop.says("Pass the laptop")) == (2, True)


async def test_the_last_one_at_this_laptop_to_hold_cards_needs_no_curtain():
    evening = Evening().deal()
    ann, ben, _cy = evening
    async with seated(ann, ben) as laptop:
        ann.request(wire.SitOut())
        evening.play_the_hand().next_hand()
        await laptop.settle()
        assert shown(laptop, ben) == 3


async def test_a_seat_that_cannot_be_added_says_why():
    async with seated(Evening("house", 1, robots=("easy",) * 8).players[0]) as laptop:
        await laptop.type("aZoe")
        await laptop.press("enter")
        assert laptop.says("This table is full")
