"""Showdowns explain themselves, and a finished game offers another."""

import re

import pytest

import thirtyone_protocol as wire
from tests.frontends.terminal.play import scenes
from tests.frontends.terminal.play.sofa import NAMES, Evening, sofa
from tests.host.party import on_turn
from thirtyone_tui.frontends.terminal.look import Look

ONE_LIFE = {"lives": "1", "free_life": "no"}


def row(screen, name):
    return " ".join(next(line for line in screen.text.splitlines() if re.match(rf"\W*{name}\b.*\[", line)).split())


def short_game(players=2):
    """Anna is dealt 31, which takes everyone else's only life."""
    return Evening("scat", players, "Ah Kh Qh", **ONE_LIFE)


async def test_a_showdown_marks_what_scored_what_split_a_tie_and_who_pays_whom():
    async with sofa(scenes.house_showdown()[0]) as anna:
        assert "[ K♥* J♥ 10♥ ] 30 3 → 4 WINS" in row(anna, "Anna")
        assert "[ 9♣ 8♣ ] A♦ 17 3 → 2 LOWEST" in row(anna, "Grandpa")
        assert "Grandpa is lowest with 17 and pays you a counter." in anna.text
        assert "Level on 30: your K♥ beats Mia's Q♦." in anna.text


async def test_an_attack_is_counted_out_seat_by_seat_and_any_key_finishes_it():
    guest, _ = scenes.zombies_showdown()
    counted = guest.view.showdown.attack.counted
    async with sofa(guest, look=Look()) as anna:
        anna.clock.advance(0.7)
        for number, seat in enumerate(counted[:3], 1):
            anna.clock.advance(0.4)
            await anna.settle()
            assert f"( {number})" in row(anna, NAMES[seat])
        assert "BITTEN" not in anna.text
        await anna.press("enter", gap=0)
        assert "BITTEN" in anna.text
        assert anna.line.sent == []
        await anna.press("r")
        assert "BITTEN" not in anna.text


async def test_an_attack_among_twelve_fits_the_smallest_terminal():
    evening = Evening("zombies", 12, deck="52", lives="1", seed=3)
    async with sofa(scenes.until_attack(evening)) as anna:
        assert all(row(anna, name) for name in NAMES)
        assert re.search(r"The lowest card, \S+, counts \d+: it lands on .*\n +PLAYER +CARDS +POINTS +COUNT", anna.text)
        assert "marks what scored" in anna.text.splitlines()[16]


async def test_the_host_once_ready_can_deal_without_the_others():
    evening = Evening("scat", 3, "Ah Kh Qh")
    async with sofa(evening.anna) as anna:
        await anna.press("d")
        assert "First say that you are ready." in anna.text
        await anna.press("enter")
        assert "Waiting for Mia and Dad." in anna.text
        await anna.press("d")
        assert "Hand 2" in anna.text


async def test_the_last_showdown_comes_first_and_then_places_totals_and_debts():
    async with sofa(short_game(3).players[1]) as mia:
        assert "Thirty-one! Anna has it." in mia.text
        await mia.press("enter")
        await mia.press("enter", gap=0.1)
        text = " ".join(mia.text.split())
        for words in ("A N N A W I N S $ 3", "Anna winner 1 +$2", "Mia (YOU) 2nd 0 -$1", "YOU pay Anna $1"):
            assert words in text
        assert mia.line.sent == []
        await mia.press("v")
        assert "Thirty-one! Anna has it." in mia.text


async def test_a_rematch_is_dealt_when_everyone_is_in():
    evening = short_game()
    async with sofa(evening.anna) as anna:
        joe = evening.join("Uncle Joe")
        await anna.press("enter", "enter")
        assert "Uncle Joe will be dealt in." in anna.text
        evening.next_hand([evening.players[1], joe])
        await anna.settle()
        assert "YOUR HAND" in anna.text
        assert "Uncle Joe" in anna.text


async def test_a_player_can_sit_a_game_out_and_think_again():
    async with sofa(short_game(3).players[1]) as mia:
        await mia.press("enter", "right", "enter")
        assert "SIT OUT?" in mia.text
        await mia.press("enter")
        assert mia.guest.me.sitting_out
        await mia.press("enter")
        assert (mia.guest.me.sitting_out, mia.guest.me.ready) == (False, True)


async def test_only_the_host_can_go_back_for_a_different_game():
    evening = short_game()
    for guest, phase in ((evening.players[1], "over"), (evening.anna, "lobby")):
        async with sofa(guest) as player:
            await player.press("enter")
            assert ("[G] Different game" in player.text) == (phase == "lobby")
            await player.press("g", "enter")
            assert guest.room.phase == phase


async def test_words_typed_at_the_results_send_nobody_away():
    async with sofa(short_game(3).anna) as anna:
        await anna.press("enter")
        for words in ("gg", "good game", "so close"):
            anna.clock.advance(3)
            await anna.press(*words.replace(" ", ""), gap=0.2)
        assert anna.line.sent == []


async def test_a_move_that_counts_as_a_knock_has_its_risk_on_a_line_of_its_own():
    async with sofa(Evening("petrangola", 3, first_dealer=0).anna) as anna:
        await anna.press("k")
        assert re.search(r"║ +If that is lowest, you lose a token\. +║", anna.text)


async def test_a_television_moves_on_to_the_results_by_itself():
    async with sofa(short_game().join("TV", watch=True)) as watcher:
        watcher.clock.advance(10)
        await watcher.settle()
        assert "Tonight, after 1 game" in watcher.text


def keys_for(view):
    """Knocks as soon as it may, reading nothing but what the screen is given."""
    kinds = {offer.move.kind for offer in view.offers}
    keys = {"knock": "k", "switch": "a", "pass": "p", "stay_out": "s", "discard": "1", "swap": "14"}
    return next(([*keys[kind], "enter"] for kind in keys if kind in kinds), ["5"])


@pytest.mark.parametrize("preset", ["scat", "house", "zombies", "petrangola", "schwimmen"])
async def test_a_whole_game_is_played_by_keys_alone(preset):
    evening = Evening(preset, 3, lives="1", seed=7)
    async with sofa(evening.anna) as anna:
        while (view := evening.anna.view).stage != "over":
            if view.offers:
                await anna.press(*keys_for(view))
                assert evening.anna.view.number > view.number
            elif view.turn is not None:
                on_turn(evening.players).move()
            else:
                await anna.press("enter")
                evening.next_hand(evening.players[1:])
            await anna.settle()
        await anna.press("enter")
        assert re.search(rf"{NAMES[view.winner]}.* winner +1", anna.text)
        assert len(anna.moves) >= 2
        assert not any(isinstance(reply, wire.Refused) for reply in evening.anna.heard)
