"""Slips must not cost a life."""

import pytest
from textual import events

from tests.frontends.terminal.play.sofa import Evening, sofa
from thirtyone_protocol import Move, Ready

HOUSE = "Kh 9h 7c  8s 9s Jd  Tc 8d Qs  Ah 7d Js"


def house():
    """Anna holds K♥ 9♥ 7♣ and is to move. The middle is A♥ 7♦ J♠."""
    return Evening("house", 3, HOUSE).play("keep")


async def test_keys_in_the_first_quarter_second_of_a_turn_are_dropped():
    async with sofa(Evening().anna) as anna:
        await anna.press("5", gap=0.24)
        anna.clock.advance(5)
        await anna.settle()
        assert anna.moves == []
        await anna.press("5")
        assert anna.moves == [Move("draw")]


async def test_keys_pressed_before_the_turn_are_never_queued():
    evening = Evening("house", 3, HOUSE)
    async with sofa(evening.anna) as anna:
        await anna.press("k")
        assert "Not yet: it is Dad's turn." in anna.text
        evening.play("keep")
        await anna.settle()
        await anna.press("k", gap=0.2)
        await anna.press("enter")
        assert anna.moves == []


async def test_a_key_read_before_the_turn_was_drawn_is_dropped_however_late_it_is_handled():
    async with sofa(Evening().anna) as anna:
        anna.clock.when = lambda event: -1
        await anna.press("5")
        assert anna.moves == []


@pytest.mark.parametrize(("key", "kind"), [("k", "knock"), ("a", "swap_all")])
async def test_enter_confirms_only_after_400_ms_without_a_key(key, kind):
    async with sofa(house().anna) as anna:
        await anna.press(key)
        await anna.press("enter", "enter", "enter", gap=0.39)
        assert anna.moves == []
        assert "Take a moment" in anna.text
        await anna.press("enter", gap=0.41)
        assert anna.moves == [Move(kind)]


async def test_any_other_key_cancels_a_knock_and_does_nothing_else():
    async with sofa(house().anna) as anna:
        for other in ("k", "a", "1", "h", "space", "escape", "left", "7", "tab"):
            await anna.press("k")
            assert "KNOCK?" in anna.text
            await anna.press(other, "enter")
            assert "KNOCK?" not in anna.text
        assert (anna.moves, anna.app.opened, anna.app.cards_covered) == ([], [], False)


async def test_words_typed_into_a_closed_chat_make_no_move():
    async with sofa(house().anna) as anna:
        for words in ("ok", "k", "a", "aha", "kk", "pizza", "a pack", "back at 14", "go papa"):
            anna.clock.advance(3)
            await anna.press(*("space" if char == " " else char for char in words), "enter", gap=0.15)
            assert anna.moves == [], words
            await anna.press("tab")


async def test_a_stray_letter_rests_the_keys_until_two_quiet_seconds():
    async with sofa(Evening().anna) as anna:
        await anna.press("o")
        assert "ARE YOU TYPING?" in anna.text
        await anna.press("5", "space", "backspace", "5", gap=1.9)
        assert (anna.moves, anna.app.cards_covered) == ([], False)
        anna.clock.advance(2)
        await anna.settle()
        assert "ARE YOU TYPING?" not in anna.text
        await anna.press("5", gap=0)
        assert anna.moves == [Move("draw")]


async def test_esc_ends_the_rest_at_once_without_opening_the_menu():
    async with sofa(Evening().anna) as anna:
        await anna.press("o", "escape", "5", gap=0.3)
        assert (anna.moves, anna.app.opened) == ([Move("draw")], [])


async def test_a_game_key_that_is_not_available_only_says_why():
    async with sofa(Evening().anna) as anna:
        for key, why in [
            ("k", "You can knock once everyone has had a turn."),
            ("p", "You can pass only after somebody has knocked."),
            ("1", "First draw a card, or take the discard."),
            ("t", "The coach is off at this table."),
        ]:
            await anna.press(key)
            assert why in anna.text
        await anna.press("6", "4", gap=0.1)
        assert "A card taken from the pile cannot go straight back." in anna.text
        assert anna.moves == [Move("take")]


async def test_a_paste_is_never_a_move():
    async with sofa(house().anna) as anna:
        await anna.press("k")
        anna.app.post_message(events.Paste("14\nk\n"))
        await anna.settle()
        assert "Nothing can be pasted here" in anna.text
        await anna.press("enter")
        assert anna.moves == []


async def test_a_double_press_acts_once_even_before_the_table_answers():
    async with sofa(Evening("scat", 3, "Kh 9h 4c").anna) as anna:
        await anna.press("5", "5", "6", deliver=False)
        await anna.settle()
        await anna.press("5", "3")
        await anna.press("enter", "enter", deliver=False)
        await anna.press("enter")
        assert anna.moves == [Move("draw"), Move("discard", ("4c",))]


async def test_the_enter_that_ends_a_hand_does_not_also_skip_the_showdown():
    async with sofa(Evening("house", 3, HOUSE).play("keep", "knock", "pass", "pass").anna) as anna:
        await anna.press("p", "enter")
        await anna.press("enter", gap=0.1)
        assert "[Enter] Ready" in anna.text
        assert not any(isinstance(request, Ready) for request in anna.line.sent)


async def test_a_move_lost_with_the_connection_can_be_made_again():
    evening = Evening()
    async with sofa(evening.anna) as anna:
        await anna.press("5", deliver=False)
        anna.line.unsent.clear()
        evening.anna.drop()
        anna.line.status = "reconnecting"
        await anna.press("5")
        assert "WAITING FOR THE TABLE" in anna.text
        assert "YOUR TURN" not in anna.text
        assert "[5]" not in anna.text
        anna.line.status = "seated"
        evening.anna.connect()
        await anna.settle()
        assert "Draw a card or take" in anna.text
        await anna.press("5")
        assert len(evening.anna.view.cards) == 4
