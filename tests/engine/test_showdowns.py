"""Who pays whom."""

import pytest

from tests.engine.hands import lives, play
from thirtyone_protocol import Attack, Payment, Split
from thirtyone_tui.engine import next_dealer

ANN_KNOCKS = "Ann: knock; Ben: pass; Cy: pass"
LOW = "7c 8c 9h"

ANN_BEST = "As Ks 3d / 7h 8h 2d / Qd 9d 4s"  # 21, 15, 19
ANN_LOWEST = "7h 8h 2d / As Ks 3d / Qd 9d 4s"  # 15, 21, 19
ANN_TIES_LOWEST = "7h 8h 2d / Ks 5s 3d / Qd 9d 4s"  # 15, 15, 19
OTHERS_TIE_LOWEST = "Qd 9d 4s / 7h 8h 2d / Ks 5s 3d"  # 19, 15, 15
TWO_BEST = "As Ks 3d / Ah Kh 2d / Qd 9d 4s"  # 21, 21, 19
ALL_TIE = "As Ks 3d / Ah Kh 2d / Ad Kd 4s"


@pytest.mark.parametrize(
    ("options", "deal", "after"),
    [
        ("", OTHERS_TIE_LOWEST, [5, 4, 4]),
        ("", ANN_LOWEST, [3, 5, 5]),
        ("failed_knock=1", ANN_LOWEST, [4, 5, 5]),
        ("knocker_tie=pays", ANN_TIES_LOWEST, [4, 4, 5]),
        ("knocker_tie=safe", ANN_TIES_LOWEST, [5, 4, 5]),
        ("knocker_tie=pays_alone", ANN_TIES_LOWEST, [4, 5, 5]),
        ("knocker_tie=safe", ANN_LOWEST, [3, 5, 5]),
        ("ties=cards", ANN_TIES_LOWEST, [3, 5, 5]),
        ("losers=all_but_best", ANN_BEST, [5, 4, 4]),
        ("losers=all_but_best", TWO_BEST, [5, 5, 4]),
        ("losers=all_but_best", ANN_LOWEST, [3, 5, 4]),
        ("losers=all_but_best", ALL_TIE, [5, 5, 5]),
        ("", ALL_TIE, [4, 4, 4]),
        ("all_tie=nobody_pays", ALL_TIE, [5, 5, 5]),
        ("pay=winner", ALL_TIE, [5, 5, 5]),
        ("pay=winner", ANN_LOWEST, [3, 7, 5]),
        ("pay=winner", OTHERS_TIE_LOWEST, [7, 4, 4]),
        ("pay=winner", TWO_BEST, [6, 5, 4]),
        ("lives=2", ANN_BEST, [3, 2, 3]),
        ("free_life=no", ANN_BEST, [4, 3, 4]),
        ("free_life=no welfare=yes", ANN_BEST, [5, 4, 5]),
    ],
)
def test_lives_after_ann_knocks_in_scat(options, deal, after):
    assert lives(play(f"scat knock_at_once=yes {options}", deal, ANN_KNOCKS, stock="5c")) == after


@pytest.mark.parametrize(
    ("options", "cy", "after"),
    [
        ("thirty_one=others_pay", "", [4, 5, 4]),
        ("thirty_one=showdown", "", [5, 5, 4]),
        ("thirty_one=plays_on", "; Cy: pass", [5, 5, 4]),
        ("thirty_one_costs_knocker_two=yes", "", [3, 5, 4]),
        ("thirty_one=showdown thirty_one_costs_knocker_two=yes", "", [3, 5, 4]),
        ("pay=winner", "", [4, 7, 4]),
    ],
)
def test_lives_after_ben_makes_31_on_his_last_turn(options, cy, after):
    moves = f"Ann: knock; Ben: take; Ben: discard 2d{cy}"
    assert lives(play(f"scat knock_at_once=yes {options}", TWO_BEST, moves, stock="Qh")) == after


def test_a_knocker_whose_hand_beats_the_31_does_not_pay_for_it():
    rules = "scat knock_at_once=yes sequence=beats_points thirty_one=showdown thirty_one_costs_knocker_two=yes"
    game = play(rules, "2s 3s 4s / Ah Kh 2d / Qd 9d 4c", "Ann: knock; Ben: take; Ben: discard 2d", stock="Jh")
    assert lives(game) == [5, 5, 4]


@pytest.mark.parametrize(
    ("options", "after"),
    [
        ("three_aces=31", [5, 5, 4]),
        ("three_aces=33 thirty_one=showdown pay=winner", [6, 5, 4]),
        ("three_aces=beats_all", [5, 5, 4]),
        ("three_aces=same", [4, 5, 4]),
        ("three_aces_cost_everyone=yes", [5, 4, 4]),
        ("three_aces=31 three_aces_gain_a_life=yes", [6, 5, 4]),
    ],
)
def test_lives_when_three_aces_and_a_31_are_dealt(options, after):
    assert lives(play(f"scat {options}", "As Ah Ad / Ac Kc Qc / Qd 9d 4s", stock="5c")) == after


def test_lives_never_go_below_zero():
    game = play("scat knock_at_once=yes", ANN_LOWEST, ANN_KNOCKS, stock="5c", start=(1,))
    assert (lives(game), game.players[0].status) == ([0, 5, 5], "out")
    assert game.showdown.payments == (Payment("failed_knock", 0, 1, None, 0),)


@pytest.mark.parametrize(("option", "winner", "after"), [("void", None, [1, 1, 1]), ("dealer_wins", 2, [0, 0, 0])])
def test_when_all_would_go_out(option, winner, after):
    game = play(f"scat knock_at_once=yes all_out={option}", ALL_TIE, ANN_KNOCKS, stock="5c", start=(1, 1, 1))
    assert (game.winner, lives(game), game.showdown.void) == (winner, after, winner is None)


def house(deal, options="", **keys):
    return play(f"house {options}", deal, f"Cy: keep; {ANN_KNOCKS}; Ann: pass", blind=LOW, **keys)


def test_the_winner_deals_next_unless_the_deal_rotates():
    deal = "7h 8h 9s / As Ks 7d / Qd 9d 7s"
    assert (next_dealer(house(deal)), next_dealer(house(deal, "dealer=rotate"))) == (1, 0)


def test_in_house_a_failed_knock_costs_no_more():
    assert lives(house("7h 8h 9s / As Ks 7d / Qd 9d 7s")) == [3, 5, 4]


def test_with_pay_pot_the_counter_leaves_the_game():
    assert lives(house("7h 8h 9s / As Ks 7d / Qd 9d 7s", "pay=pot")) == [3, 4, 4]


def test_a_winner_on_the_donkey_gains_the_counter():
    assert lives(house("As Ks 7d / 7h 8h 9s / Qd 9d 7s", start=(1,))) == [2, 3, 4]


def test_neither_the_donkey_nor_welfare_is_a_counter():
    assert lives(house("As Ks 7d / 7h 8h 9s / Qd 9d 7s", "welfare=yes", start=(5, 2))) == [5, 1, 5]


def test_of_exactly_equal_best_hands_the_first_in_turn_order_wins():
    moves = "Ann: keep; Ben: knock; Cy: pass; Ann: pass; Ben: pass"
    assert lives(play("house", "As Ks 7d / 7h 8h 9s / Ad Kd 7s", moves, blind=LOW, dealer="Ann")) == [4, 3, 5]


@pytest.mark.parametrize("pay", ["winner", "pot"])
def test_if_all_tie_in_house_nobody_pays_and_the_deal_moves_left(pay):
    game = house("As Ks 7d / Ah Kh 7s / Ad Kd 7h", f"pay={pay}")
    assert (lives(game), game.showdown.best, next_dealer(game)) == ([4, 4, 4], None, 0)


def test_the_showdown_names_the_cards_that_split_the_best_and_the_lowest():
    game = house("Ts Js Qs / Th Jh Kh / Jd Qd Kd")
    assert game.showdown.splits == (Split(2, "Qd", 1, "Jh"), Split(1, "Kh", 0, "Qs"))


def test_a_card_that_does_not_score_can_split_a_tie():
    game = house("As Ks 8d / Ah Kh 7s / Qd 9d 7h")
    assert (game.showdown.splits, lives(game)) == ((Split(0, "8d", 1, "7s"),), [5, 4, 3])


def test_in_schwimmen_equal_lowest_hands_both_lose_and_nobody_gains():
    game = play("schwimmen", "As Ks 7d / Kh 7h 8s / 9d 8d 7s", f"Cy: keep; {ANN_KNOCKS}", blind=LOW)
    assert (lives(game), next_dealer(game)) == ([4, 3, 3], 0)


def test_in_schwimmen_31_costs_only_the_lowest():
    assert lives(play("schwimmen", "As Ks Qs / 7h 8h 9s / Qd 9d 7s", "Cy: keep", blind=LOW)) == [4, 3, 4]


def zombies(deal, start, options=""):
    moves = "Dee: keep; Ann: knock; Ben: pass; Cy: pass; Dee: pass; Ann: pass"
    return play(f"zombies {options}", deal, "Dee: keep" if "As Ah Ad" in deal else moves, blind="8c 9c Jh", start=start)


REST = "8d 9h Ts / Kd Qd 8s / Kc Qc 9s"  # Ben is lowest.


def test_losing_the_donkey_makes_a_zombie():
    assert zombies(f"7s 7h 7d / {REST}", (4, 1)).players[1].status == "zombie"


def test_a_living_winner_does_not_attack():
    game = zombies(f"7s 7h 7d / {REST}", ())
    assert (lives(game), game.showdown.attack) == ([5, 3, 4, 4], None)


def test_a_picture_counts_ten_seats_the_zombies_own_among_them():
    game = zombies(f"Ks Qs Js / {REST}", (0,))
    assert game.showdown.attack == Attack(0, "Js", (1, 2, 3, 0, 1, 2, 3, 0, 1, 2))
    assert (lives(game), game.players[0].loot, next_dealer(game)) == ([0, 3, 3, 4], 2, 0)


def test_the_lowest_card_counts_even_when_it_does_not_score():
    assert zombies(f"As Ks 7c / {REST}", (0,)).showdown.attack.card == "7c"


def test_a_zombie_without_loot_pays_nothing():
    assert lives(zombies(f"7s 7h 7d / {REST}", (4, 0))) == [4, 0, 4, 4]


def test_whoever_has_just_lost_the_donkey_is_passed_over():
    # Dee is lowest and dies. Seven ends on her, and moves past zombie Ann to Ben.
    assert lives(zombies("7s 7h 7d / Kd Qd 8s / Kc Qc 9s / 8d 9h Ts", (0, 4, 4, 1))) == [0, 3, 4, 0]


def test_three_aces_go_round_the_table_again():
    assert lives(zombies(f"As Ah Ad / {REST}", (0, 0, 4, 4))) == [0, 0, 2, 3]


def test_attacks_stop_when_one_living_player_is_left():
    game = zombies(f"As Ah Ad / {REST}", (0, 0, 1, 1))
    assert (lives(game), game.winner) == ([0, 0, 0, 1], 3)


def test_there_is_no_attack_when_the_lowest_hand_ends_the_game():
    game = zombies(f"7s 7h 7d / {REST}", (0, 1, 0, 1))
    assert (game.showdown.attack, game.winner) == (None, 3)


def test_when_counters_leave_the_game_an_attack_brings_no_loot():
    game = zombies(f"7s 7h 7d / {REST}", (0,), "pay=pot")
    assert (lives(game), game.players[0].loot) == ([0, 3, 4, 3], 0)
