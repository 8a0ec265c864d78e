"""Every kind of move, by its keys and by the arrows; and what lies on the table."""

import pytest

import thirtyone_protocol as wire
from tests.frontends.terminal.laptop import at_a_table, seated
from tests.presenter.players import Evening
from thirtyone_protocol import Move

SCAT = "Kh 9h 4c  2s 7d Jc  3d 8s Qc  6d Ah"
HOUSE = "Kh 9h 7c  8s 9s Jd  Tc 8d Qs  Ah 7d Js"


async def test_a_drawn_card_takes_the_fourth_place_and_enter_previews_the_throw():
    async with at_a_table("scat", 3, SCAT) as ann:
        assert ann.says("[5] Draw [6] Take")
        await ann.press("5", "1", "3")
        assert ann.says("[3] THROW [4] NEW")
        assert ann.says("Throw the 4♣ and keep K♥ 9♥ A♥ = 30?")
        assert ann.moves == [Move("draw")]
        await ann.press("ctrl+j")
        assert ann.state.view.cards == ("Kh", "9h", "Ah")


@pytest.mark.parametrize(
    ("rules", "keys", "move"),
    [
        ("house", "1 5 3 4 enter", Move("swap", ("7c",), ("Ah",))),
        ("house", "É . enter", Move("swap", ("9h",), ("Js",))),
        ("house", "P enter", Move("pass")),
        ("house", "right right right enter right enter enter", Move("swap", ("7c",), ("Ah",))),
        ("house", "right up right right right up enter", Move("swap", ("Kh",), ("Ah",))),
        ("house", "down enter enter", Move("swap_all")),
        ("house", "left enter enter", Move("knock")),
        ("house", "л enter", Move("knock")),
        ("house", "š č enter", Move("swap", ("7c",), ("Ah",))),
        ("schwimmen knock_after_swap=yes", "3 4 k enter", Move("swap", ("7c",), ("Ah",), knock=True)),
        ("schwimmen knock_after_swap=yes", "a k enter", Move("swap_all", knock=True)),
    ],
)
async def test_keys_and_arrows_reach_each_move_at_a_middle(rules, keys, move):
    async with seated(Evening(rules, 3, HOUSE).deal().play("keep").players[0]) as ann:
        await ann.press(*keys.split())
        assert ann.moves == [move]


async def test_arrows_alone_take_and_throw():
    async with at_a_table("scat", 3, SCAT) as ann:
        await ann.press("right", "right", "enter", "left", "enter")
        assert ann.moves == [Move("take"), Move("discard", ("4c",))]


async def test_esc_clears_the_picks_and_with_none_opens_the_menu():
    async with seated(Evening("house", 3, HOUSE).deal().play("keep").players[0]) as ann:
        await ann.press("1", "4", "escape", "enter")
        assert (ann.moves, ann.scene.dialog) == ([], None)
        await ann.press("escape")
        assert ann.says("► Totals")


async def test_a_remapped_key_works_and_is_what_the_labels_show():
    async with at_a_table(settings={"keys": {"pick_5": ("Z",), "chat": ("tab",)}}) as ann:
        assert ann.says("[Z] Draw")
        assert ann.says("[Tab] Chat")
        await ann.press("5")
        assert ann.moves == []
        await ann.press("z", "tab")
        assert (ann.moves, ann.scene.dialog.id) == ([Move("draw")], "chat")


async def test_the_coach_picks_its_move_and_enter_makes_it():
    async with at_a_table("scat", 3, SCAT, table={"coach": True}) as ann:
        await ann.press("5", "t", "enter")
        assert ann.moves == [Move("draw"), Move("discard", ("4c",))]


async def test_space_hides_my_cards_until_it_is_pressed_again():
    async with at_a_table("scat", 3, SCAT) as ann:
        await ann.press(" ", "5", "3")
        assert [words for words in ("K♥", "hearts", "4♣", "♥") if ann.says(words)] == []
        await ann.press("enter")
        assert not ann.says("K♥")
        await ann.press(" ")
        assert ann.says("K♥")


async def test_cards_can_lie_face_down_between_turns_and_space_peeks():
    async with at_a_table("scat", 3, SCAT, settings={"hide_cards": True}) as ann:
        await ann.press("5", "3")
        assert ann.says("K♥")
        await ann.press("enter")
        assert not ann.says("K♥")
        await ann.press(" ")
        assert ann.says("K♥")
        ann.evening.play("take", "discard 2s", "take", "discard 3d")
        await ann.settle()
        await ann.press("5", "4", "enter")
        assert not ann.says("K♥")


async def test_talk_covers_no_card_and_fades_and_unread_chat_is_counted_until_it_is_read():
    async with at_a_table("scat", 3, SCAT) as ann:
        cards = ann.text.splitlines()[:18]
        ann.evening.players[1].request(wire.Chat("[b]hello[/b] {Kh}"))
        await ann.settle()
        assert ann.says("Ben: [b]hello[/b] {Kh}")
        assert ann.text.splitlines()[:18] == cards
        await ann.wait(30)
        assert not ann.says("hello")
        assert ann.says("[C] Chat (1)")
        await ann.press("c", "escape")
        assert ann.says("[C] Chat [H]")


async def test_a_watcher_guesses_with_the_arrows():
    evening = Evening("scat", 3, SCAT).deal()
    async with seated(evening.join("Wu", watch=True)) as wu:
        await wu.press("right", "right", "enter")
        assert wu.says("You guessed Ben.")


async def test_resizing_keeps_the_picks_and_uses_the_room():
    async with at_a_table("scat", 3, SCAT) as ann:
        await ann.press("5", "3")
        small = ann.text
        await ann.resize(120, 40)
        assert "╔═══════════╗" in ann.text
        assert ann.says("[3] THROW")
        await ann.resize(80, 24)
        assert ann.text == small


async def test_animations_end_on_the_still_picture_and_leave_no_timer_running():
    evening = Evening("scat", 3, "Ah Kh Qh", "2s 7d Jc  3d 8s Qc  Kh 9h 4c  6d").deal().next_hand()
    async with seated(evening.players[1], settings={"animation": True}) as ben:
        assert not ben.says("7♦")
        await ben.wait(1)
        evening.play("take", "discard 2s", "take")
        await ben.settle()
        moving = ben.text
        await ben.wait(60)
        assert moving.count("2♠") == ben.text.count("2♠") + 1
        assert ben.says("7♦")
        assert ben.clock.wishes == []


async def test_hiding_cards_between_turns_can_be_turned_on_in_the_middle_of_a_hand():
    async with at_a_table("scat", 3, SCAT, place=1) as ben:
        assert ben.says("J♣")
        await ben.press("escape")
        await ben.choose("settings", "hide_cards")
        await ben.press("escape", "escape")
        assert (ben.says("J♣"), ben.says("Show cards")) == (False, True)


@pytest.mark.parametrize(("key", "kind"), [("b", "buy_back"), ("s", "stay_out")])
async def test_enter_alone_neither_buys_back_in_nor_stays_out(key, kind):
    evening = Evening("petrangola lives=1 direction=left", 3, "2c 3d 5h  Ks Qs 4s  Ah Kh 2h").deal()
    async with seated(evening.play("keep", "pass", "pass").players[0]) as ann:
        await ann.press("enter")
        assert not ann.scene.prompt.is_asking
        await ann.press(key, "enter")
        assert ann.moves[1:] == [Move(kind)]


@pytest.mark.parametrize(
    ("key", "reason"),
    [("p", "You can pass only after somebody has knocked."), ("t", "The coach is off at this table.")],
)
async def test_the_key_of_a_move_that_is_not_shown_says_why(key, reason):
    async with seated(Evening("house passing=no", 3, HOUSE).deal().play("keep").players[0]) as ann:
        await ann.press(key)
        assert ann.says(reason)
        assert ann.moves == []
