"""Slips must not cost a life, or deal a game."""

import pytest

from tests.frontends.terminal.laptop import at_a_table, seated
from tests.presenter.players import Evening
from thirtyone_protocol import AddRobot, Move, Ready

HOUSE = "Kh 9h 7c  8s 9s Jd  Tc 8d Qs  Ah 7d Js"


def house(*moves):
    """Ann holds K♥ 9♥ 7♣, and moves after the dealer has kept. The middle is A♥ 7♦ J♠."""
    return seated(Evening("house", 3, HOUSE).deal().play(*moves).players[0])


def sent(laptop, kind):
    return [request for request in laptop.services.seats[0].player.sent if isinstance(request, kind)]


async def test_keys_in_the_first_quarter_second_of_a_turn_are_dropped():
    async with at_a_table() as ann:
        await ann.press("5", gap=0.24)
        await ann.wait(5)
        assert ann.moves == []
        await ann.press("5")
        assert ann.moves == [Move("draw")]


async def test_keys_pressed_before_the_turn_are_never_queued():
    async with house() as ann:
        await ann.press("k")
        assert ann.says("Not yet: it is Cy's turn.")
        ann.evening.play("keep")
        await ann.settle()
        await ann.press("k", gap=0.2)
        await ann.press("enter")
        assert ann.moves == []


async def test_a_key_read_before_the_turn_was_drawn_is_dropped_however_late_it_is_handled():
    async with at_a_table() as ann:
        ann.clock.when = lambda _event: -1
        await ann.press("5")
        assert ann.moves == []


@pytest.mark.parametrize(("keys", "kind"), [("k", "knock"), ("a", "swap_all")])
async def test_enter_confirms_a_grave_move_only_after_400_ms_without_a_key(keys, kind):
    async with house("keep") as ann:
        await ann.press(*keys)
        await ann.press("enter", "enter", "enter", gap=0.39)
        assert ann.moves == []
        assert ann.says("Take a moment")
        await ann.press("enter", gap=0.41)
        assert ann.moves == [Move(kind)]


async def test_any_other_key_cancels_a_knock_and_does_nothing_else():
    async with house("keep") as ann:
        table = ann.text
        for other in ("k", "a", "1", "h", " ", "escape", "left", "7", "tab"):
            await ann.press("k")
            assert ann.says("KNOCK?")
            await ann.press(other)
            assert ann.text == table, other
        assert ann.moves == []


async def test_words_typed_into_a_closed_chat_make_no_move():
    async with house("keep") as ann:
        for words in ("ok", "k", "a", "aha", "kk", "pizza", "a pack", "back at 14", "go papa"):
            await ann.wait(3)
            await ann.press(*words, "enter", gap=0.15)
            assert ann.moves == [], words
            await ann.press("tab")


async def test_words_typed_at_the_results_send_nobody_away():
    evening = Evening("scat lives=1").deal().play_the_game()
    async with seated(evening.players[0]) as ann:
        await ann.press("enter")
        before = len(evening.players[0].sent)
        await ann.press(*"good game", "enter", gap=0.15)
        assert evening.players[0].sent[before:] == []


async def test_a_stray_letter_rests_the_keys_until_two_quiet_seconds():
    async with at_a_table() as ann:
        await ann.press("o")
        assert ann.says("ARE YOU TYPING?")
        await ann.press("5", " ", "backspace", "5", gap=1.9)
        assert ann.moves == []
        await ann.wait(2)
        assert ann.says("Hide cards")
        await ann.press("5", gap=0)
        assert ann.moves == [Move("draw")]


async def test_esc_ends_the_rest_at_once_without_opening_the_menu():
    async with at_a_table() as ann:
        await ann.press("o", "escape", "5", gap=0.3)
        assert ann.moves == [Move("draw")]


async def test_a_key_that_is_not_on_offer_says_why_until_the_next_key():
    async with at_a_table() as ann:
        for key, why in [
            ("k", "You can knock once everyone has had a turn."),
            ("1", "First draw a card, or take the discard."),
            ("!", "That key does nothing just now."),
        ]:
            await ann.press(key)
            assert ann.says(why)
        await ann.press("right")
        assert not ann.says("does nothing")
        assert ann.moves == []


async def test_a_paste_is_never_a_move():
    async with house("keep") as ann:
        await ann.press("k")
        await ann.paste("14\nk\n")
        assert ann.says("Nothing can be pasted here")
        await ann.press("enter")
        assert ann.moves == []


async def test_a_double_press_acts_once_even_before_the_table_answers():
    async with at_a_table("scat", 3, "Kh 9h 4c") as ann:
        await ann.press("5", "5", "6", deliver=False)
        await ann.settle()
        await ann.press("5", "3")
        await ann.press("enter", "enter", deliver=False)
        await ann.press("enter")
        assert ann.moves == [Move("draw"), Move("discard", ("4c",))]


async def test_the_enter_that_ends_a_hand_does_not_also_skip_the_showdown():
    async with house("keep", "knock", "pass", "pass") as ann:
        await ann.press("p", "enter")
        await ann.press("enter", gap=0.15)
        assert ann.says("[Enter] Ready")
        assert sent(ann, Ready) == []


@pytest.mark.parametrize(("gap", "ready"), [(0.15, True), (0.59, True), (0.61, False)])
async def test_enter_on_a_control_that_has_just_changed_its_meaning_waits_600_ms(gap, ready):
    async with seated(Evening().players[1]) as ben:
        await ben.press("enter")
        await ben.press("enter", gap=gap)
        assert ben.state.me.ready == ready


async def test_a_double_enter_does_not_answer_the_question_that_it_opened():
    async with seated(Evening().players[0]) as ann:
        await ann.press("enter")
        await ann.press("enter", gap=0.15)
        assert (ann.scene.dialog.is_question, ann.state.room.phase) == (True, "lobby")


async def test_a_double_enter_in_a_menu_does_not_reach_the_screen_under_it():
    async with seated(Evening(players=1).players[0]) as ann:
        await ann.press("b", "enter")
        await ann.press("enter", gap=0.15)
        assert (len(sent(ann, AddRobot)), ann.state.room.phase) == (1, "lobby")


async def test_an_enter_that_is_held_down_acts_once():
    async with seated(Evening().players[1]) as ben:
        await ben.press("enter")
        await ben.press(*["enter"] * 12, gap=0.1)
        assert len(sent(ben, Ready)) == 1


async def test_an_arrow_and_then_enter_need_no_wait():
    async with seated(Evening().players[0]) as ann:
        await ann.press("escape", "down", "enter", gap=0.05)
        assert ann.scene.dialog.id != "menu"
