"""Every kind of move, by its keys and by the arrows."""

import pytest

from tests.frontends.terminal.play.sofa import Evening, sofa
from thirtyone_protocol import Move

SCAT = "Kh 9h 4c  2s 7d Jc  3d 8s Qc  6d Ah"
HOUSE = "Kh 9h 7c  8s 9s Jd  Tc 8d Qs  Ah 7d Js"
PETRANGOLA = "5d Ks 2c  3s 4h Jc  6d Qh 7d  2h 4s Ac"


async def test_a_drawn_card_takes_the_fourth_place_and_enter_previews_the_throw():
    async with sofa(Evening("scat", 3, SCAT).anna) as anna:
        assert "[5] DRAW" in anna.text
        assert "[6] TAKE" in anna.text
        await anna.press("5", "1", "3")
        assert "[5]" not in anna.text
        assert "[3] THROW" in anna.text
        assert "[4] NEW" in anna.text
        assert "Throw the 4♣ and keep K♥ 9♥ A♥ = 30?" in anna.text
        assert anna.moves == [Move("draw")]
        await anna.press("enter")
        assert anna.guest.view.cards == ("Kh", "9h", "Ah")


async def test_the_knock_states_its_risk():
    evening = Evening("scat", 3, SCAT).play("draw", "discard 4c", "take", "discard 2s", "take", "discard 3d")
    async with sofa(evening.anna) as anna:
        await anna.press("K")
        assert "You keep 30 in hearts. If that is lowest, you fold TWO corners." in anna.text
        await anna.press("ctrl+j")
        assert "* YOU KNOCKED *" in anna.text


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        ("4 3 enter", Move("swap", ("7c",), ("Ah",))),
        ("1 5 3 4 enter", Move("swap", ("7c",), ("Ah",))),
        ("É . enter", Move("swap", ("9h",), ("Js",))),
        ("p enter", Move("pass")),
        ("right right right enter right enter enter", Move("swap", ("7c",), ("Ah",))),
        ("right up right right right up enter", Move("swap", ("Kh",), ("Ah",))),
        ("down enter enter", Move("knock")),
        ("down right enter enter", Move("swap_all")),
        ("left enter enter", Move("pass")),
    ],
)
async def test_keys_and_arrows_reach_each_move_at_a_middle(keys, move):
    async with sofa(Evening("house", 3, HOUSE).play("keep").anna) as anna:
        await anna.press(*keys.split())
        assert anna.moves == [move]


async def test_arrows_alone_take_and_throw():
    async with sofa(Evening("scat", 3, SCAT).anna) as anna:
        await anna.press("right", "right", "enter", "left", "enter")
        assert anna.moves == [Move("take"), Move("discard", ("4c",))]


async def test_esc_clears_the_picks_and_with_none_opens_the_menu():
    async with sofa(Evening("house", 3, HOUSE).play("keep").anna) as anna:
        await anna.press("1", "4", "escape", "enter")
        assert (anna.moves, anna.app.opened) == ([], [])
        await anna.press("escape", "?", "H", "l", "c")
        assert anna.app.opened == ["menu", "help", "help", "log", "chat"]


@pytest.mark.parametrize(("key", "kind"), [("k", "keep"), ("a", "switch")])
async def test_the_dealer_chooses_without_seeing_the_other_hand(key, kind):
    async with sofa(Evening("house", 3, HOUSE, first_dealer=0).anna) as anna:
        assert "THE OTHER HAND" in anna.text
        assert "Ace" not in anna.text
        await anna.press(key, "enter")
        assert anna.moves == [Move(kind)]


async def test_two_cards_swap_only_for_two():
    async with sofa(Evening("petrangola", 3, PETRANGOLA, direction="left").play("switch").anna) as anna:
        assert "Horse" in anna.text
        assert "swords" in anna.text
        await anna.press("2", "6", "3", "enter")
        assert "Pick one more from the monte." in anna.text
        await anna.press("4")
        assert "= a sequence?" in anna.text
        await anna.press("enter")
        assert anna.moves == [Move("swap", ("Ks", "2c"), ("6d", "7d"))]


async def test_picking_all_six_is_a_swap_of_all_three_with_its_guard():
    async with sofa(Evening("petrangola", 3, PETRANGOLA, direction="left").play("switch").anna) as anna:
        await anna.press(*"123456")
        await anna.press("enter", gap=0.1)
        assert anna.moves == []
        await anna.press("enter")
        assert anna.moves == [Move("swap_all")]


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        ("3 4 k enter", Move("swap", ("7c",), ("Ah",), knock=True)),
        ("a k enter", Move("swap_all", knock=True)),
        ("down right right enter enter", Move("swap_all", knock=True)),
    ],
)
async def test_a_swap_can_carry_a_knock_where_the_rules_allow(keys, move):
    async with sofa(Evening("schwimmen", 3, HOUSE, knock_after_swap="yes").play("keep").anna) as anna:
        await anna.press(*keys.split())
        assert anna.moves == [move]


async def test_a_middle_of_7_8_9_can_be_replaced():
    evening = Evening("schwimmen", 2, "Kh Th Qc  As Ks Jd  7h 8d 9c", replace_789="yes").play("keep")
    async with sofa(evening.anna) as anna:
        assert "[X] New middle" in anna.text
        await anna.press("x", "enter")
        assert anna.moves == [Move("replace")]
        assert "YOUR TURN" in anna.text
        assert "[X]" not in anna.text


@pytest.mark.parametrize(("keys", "status"), [("b enter", "in"), ("s enter", "out"), ("right enter enter", "in")])
async def test_a_player_who_is_out_is_offered_a_way_back(keys, status):
    evening = Evening("petrangola", 3, "2c 3d 5h  Ks Qs 4s  Ah Kh 2h", direction="left", lives="1")
    async with sofa(evening.play("keep", "pass", "pass").anna) as anna:
        assert "Buy back in for €1, with 1 token?" in anna.text
        await anna.press("enter")
        assert anna.moves == []
        await anna.press(*keys.split())
        assert len(anna.moves) == 1
        assert anna.guest.view.players[0].status == status


async def test_a_remapped_key_works_and_is_what_the_labels_show():
    async with sofa(Evening().anna, keys={"pick_5": ["Z"]}) as anna:
        assert "[Z] DRAW" in anna.text
        await anna.press("5")
        assert anna.moves == []
        await anna.press("z")
        assert anna.moves == [Move("draw")]
