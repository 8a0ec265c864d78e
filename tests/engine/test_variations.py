"""The further variations, each from a record."""

import pytest

from tests.engine.hands import lives, play, record, refusal, replayed, written_hand
from thirtyone_protocol import Move
from thirtyone_tui.engine import Dealt, Left, Moved, apply, legal_moves, new_game, next_dealer, stakes_paid, view_for
from thirtyone_tui.rules import load, score

BLIND = {"blind": "7c 8c 9h"}
PLAIN = "Ks Qs 7h / 7d 8h 9s / Kd Td 9d"  # 20, 9 and 29
KNOCK = "Cy: keep; Ann: knock; Ben: pass; Cy: pass"
DUTCH = "schwimmen pass_is_final=yes"


def strength(rules, cards):
    name, *settings = rules.split()
    return score(tuple(cards.split()), load(name, settings)).strength


def test_after_a_final_pass_a_player_is_skipped_and_the_last_gets_one_more_turn():
    moves = "Cy: keep; Ann: pass; Ben: swap 7d for 7c; Cy: swap 9d for 9h; Ben: swap 8h for 8c; Cy: pass"
    game = play(DUTCH, PLAIN, moves, **BLIND)
    assert (game.turn, view_for(game, None).passed, game.showdown) == (1, (0, 2), None)
    showdown = play(DUTCH, PLAIN, f"{moves}; Ben: swap 9s for 9d", **BLIND).showdown
    assert (showdown.ending, showdown.all_passed, showdown.lowest) == ("no_knock", True, (1,))


def test_swapping_all_three_is_a_final_pass_and_the_middle_is_never_replaced():
    game = play("house pass_is_final=yes", PLAIN, "Cy: keep; Ann: swap all; Ben: pass; Cy: pass", **BLIND)
    assert (game.hand.knocker, game.hand.middle, lives(game)) == (None, ("Ks", "Qs", "7h"), [4, 3, 5])


@pytest.mark.parametrize(
    ("move", "reason"),
    [("knock", "Nobody knocks"), ("swap all and knock", "Nobody knocks"), ("draw", "swap cards or pass")],
)
def test_nobody_knocks_where_a_pass_is_final(move, reason):
    assert reason in refusal(DUTCH, PLAIN, f"Cy: keep; Ann: {move}", **BLIND)


def test_final_passes_allow_passing_in_petrangola_and_keeping_does_not_knock():
    game = play("petrangola pass_is_final=yes", "Ks Qs 7h / 7d 2h 3s / Kd 2d 4d", "Cy: keep", blind="7c 2c 3h")
    kinds = {move.kind for move in legal_moves(game)}
    assert (game.hand.knocker, kinds) == (None, {"swap", "swap_all", "pass"})


def test_thirty_circuits_end_a_hand_in_which_some_have_passed_for_good():
    there, back = "Ben: swap 7d for 7c; Cy: swap 9d for 9h", "Ben: swap 7c for 7d; Cy: swap 9h for 9d"
    showdown = play(DUTCH, PLAIN, "; ".join(["Cy: keep; Ann: pass", *[there, back] * 15]), **BLIND).showdown
    assert (showdown.ending, showdown.all_passed) == ("no_knock", False)


@pytest.mark.parametrize("move", ["knock", "swap all"])
def test_a_knock_on_the_very_first_turn_may_end_the_hand_without_a_last_chance(move):
    game = play("house first_turn_knock_ends_hand=yes", PLAIN, f"Cy: keep; Ann: {move}", **BLIND)
    assert (game.showdown.ending, game.showdown.first_turn_knock, lives(game)) == ("knock", True, [4, 3, 5])


def test_a_later_knock_and_the_dealers_keeping_still_give_last_turns():
    assert play("house first_turn_knock_ends_hand=yes", PLAIN, "Cy: keep; Ann: pass; Ben: knock", **BLIND).turn == 2
    rules = "house first_turn_knock_ends_hand=yes dealer_choice=keeping_knocks"
    assert not play(rules, "Ks Qs 7h / 7d 8h 9s", "Ben: keep; Ann: pass", **BLIND).showdown.first_turn_knock


def test_a_tied_knocker_may_lose_two_while_the_other_loses_one():
    game = play("schwimmen knocker_tie=pays_two", "7s 8d 9d / 7h 9s 8s / Kd Td Jd", KNOCK, **BLIND)
    assert lives(game) == [2, 3, 4]


@pytest.mark.parametrize("worth", ["31", "31.5"])
def test_three_of_a_kind_worth_31_stops_play_wherever_31_does(worth):
    deal = "7s 7d 7h / Ks Qs 8h / Kd Td 9d"
    assert lives(play(f"scat three_of_a_kind={worth}", deal, stock="2c")) == [5, 4, 4]
    assert play(f"scat three_of_a_kind={worth} thirty_one=plays_on", deal, stock="2c").showdown is None
    game = play(f"schwimmen three_of_a_kind={worth}", PLAIN, "Cy: keep; Ann: swap all", blind="8s 8d 8c")
    assert (game.showdown.ending, lives(game)) == ("thirty_one", [4, 3, 4])


@pytest.mark.parametrize(
    ("rules", "better", "worse"),
    [
        ("scat three_of_a_kind=31.5", "2s 2d 2h", "As Ks Qs"),
        ("house three_of_a_kind=31.5", "As Ad Ah", "Ks Kd Kh"),
        ("scat ties=sets three_of_a_kind=30", "2s 2d 2h", "Ks Qs Js"),
        ("scat ties=sets three_of_a_kind=nothing", "Ts Td Th", "Kc Qd 2h"),
        ("scat ties=sets", "3s 3d 3h", "2s 2d 2h"),
        ("scat ties=sets best_set=low", "2s 2d 2h", "3s 3d 3h"),
        ("schwimmen ties=sets", "As Ad Ah", "Ac Kc Qc"),
        ("scat ties=suits three_of_a_kind=30", "2s 2d 2h", "Kc Qc Jc"),
        ("scat ties=suits", "Tc 9c 2h", "Ks 9s 2d"),
        ("scat ties=suits", "Ts 9s 2h", "Kh 9h 2d"),
        ("scat ties=suits", "Th 9h 2s", "Kd 9d 2c"),
        ("scat ties=suits", "Kd Tc 2h", "Ks Qh 2d"),
        ("scat ties=suits", "Kd Td 2h", "Kc 9c 2d"),
    ],
)
def test_the_better_hand_is_stronger(rules, better, worse):
    assert strength(rules, better) > strength(rules, worse)


@pytest.mark.parametrize(
    ("rules", "one", "other"),
    [
        ("scat ties=sets", "Kc 9c 2h", "Ts 9s 3d"),
        ("scat ties=suits", "Kc 8c 2h", "Tc 5c 3c"),
        ("scat three_of_a_kind=31", "2s 2d 2h", "As Ks Qs"),
    ],
)
def test_other_equal_points_still_tie(rules, one, other):
    assert strength(rules, one) == strength(rules, other)


def test_a_showdown_says_whether_a_set_or_a_suit_split_the_tie():
    deal = "Ks Kh Kc / 7d 8d Qh / Qd Td Jd / 7s 8s Th"
    game = play(
        "schwimmen ties=suits three_of_a_kind=30",
        deal,
        "Dee: keep; Ann: knock; Ben: pass; Cy: pass; Dee: pass",
        **BLIND,
    )
    assert [(split.winner, split.loser, split.by) for split in game.showdown.splits] == [(0, 2, "set"), (3, 1, "suit")]
    assert lives(game) == [4, 3, 4, 4]


@pytest.mark.parametrize(
    ("deal", "start", "dealer"),
    [
        (PLAIN, (), 1),
        (PLAIN, (4, 1, 4), 2),
        ("Ks Qs 7h / 7s 8d 9d / 7d 8h 9s", (), 2),
        ("Ks Qs 7h / 7d 8h Ts / 7s 8d Th", (), 1),
        ("Ks Qs 7h / Kh Qh 7s / Kd Qd 8s", (1, 1, 1), 0),
    ],
)
def test_the_loser_deals_or_the_next_who_is_in(deal, start, dealer):
    assert next_dealer(play("schwimmen dealer=loser", deal, KNOCK, start=start, **BLIND)) == dealer


FIRST = "schwimmen free_life_for=first"


def test_only_the_first_to_lose_their_last_life_gets_the_free_one():
    first = written_hand(PLAIN, KNOCK, **BLIND)
    second = written_hand(
        "Ks Qs 7h / Kd Td 9d / 7d 8h 9s", "Ann: keep; Ben: knock; Cy: pass; Ann: pass", dealer="Ann", **BLIND
    )
    game = replayed(record(FIRST, 3, first, start=(3, 1, 1)))
    assert (lives(game), game.players[1].free_life, view_for(game, None).free_life_gone) == ([3, 1, 1], True, True)
    assert [(paid.lost, paid.gained, paid.free_life) for paid in game.showdown.payments] == [
        (0, 1, True),
        (1, 0, False),
    ]
    assert lives(replayed(record(FIRST, 3, first, second, start=(3, 1, 1)))) == [3, 1, 0]


def test_lives_leave_the_free_one_out_until_it_is_granted():
    game = play(FIRST, PLAIN, KNOCK, **BLIND)
    assert (lives(game), game.free_life_gone) == ([3, 2, 3], False)


def test_several_in_one_hand_all_get_the_free_life():
    assert lives(play(FIRST, "Ks Qs 7h / 7d 8h Ts / 7s 8d Th", KNOCK, start=(1, 1, 1), **BLIND)) == [1, 1, 1]


def test_losing_two_with_one_left_uses_the_free_life_up_at_once():
    game = play(f"{FIRST} failed_knock=2", "7d 8h 9s / Ks Qs 7h / Kd Td 9d", KNOCK, start=(1, 3, 3), **BLIND)
    assert (lives(game), game.free_life_gone) == ([0, 3, 3], True)


def test_the_free_lifes_holder_keeps_it_under_the_counters_won_later():
    loses = written_hand(PLAIN, KNOCK, **BLIND)
    wins = written_hand(
        "7d 8h 9s / Kd Td 9d / Ks Qs 7h", "Ann: keep; Ben: knock; Cy: pass; Ann: pass", dealer="Ann", **BLIND
    )
    game = replayed(record(f"{FIRST} pay=winner", 3, loses, wins, start=(3, 1, 3)))
    assert (lives(game), game.players[1].free_life) == ([2, 2, 4], True)


COIN = "schwimmen stake=1 stake_per=life"


@pytest.mark.parametrize(("start", "paid"), [((4, 4, 4), 1), ((4, 2, 4), 1), ((4, 1, 4), 0)])
def test_a_life_costs_a_stake_but_the_free_one_does_not(start, paid):
    game = play(COIN, PLAIN, KNOCK, start=start, **BLIND)
    assert (stakes_paid(game, range(3)), game.stakes) == ({0: 0, 1: paid, 2: 0}, paid)


def test_a_counter_is_worth_the_stake_between_people_and_nothing_with_a_robot():
    game = play(f"{COIN} pay=winner", PLAIN, KNOCK, **BLIND)
    assert (stakes_paid(game, range(3)), game.stakes) == ({0: 0, 1: 1, 2: -1}, 0)
    assert (stakes_paid(game, [0, 1]), stakes_paid(game, [0, 2])) == ({0: 0, 1: 0}, {0: 0, 2: 0})


def test_a_leaver_pays_for_the_counters_still_held_and_a_buy_back_costs_one_stake():
    game = play(f"{COIN} buy_backs=one", PLAIN, KNOCK, start=(3, 1, 4), rebuys=["Ben"], seating=["Ann: leave"], **BLIND)
    assert (stakes_paid(game, range(3)), game.stakes) == ({0: 2, 1: 1, 2: 0}, 3)


def test_a_stake_for_the_game_is_paid_once_however_many_lives_are_lost():
    assert stakes_paid(play("schwimmen stake=1", PLAIN, KNOCK, **BLIND), [0, 1]) == {0: 1, 1: 1}


@pytest.mark.parametrize("before", ["", "Ann: knock; "])
def test_nobody_swaps_all_three_where_that_is_off_not_even_on_a_last_turn(before):
    mover = "Ben" if before else "Ann"
    reason = refusal("house swap_all=no", PLAIN, f"Cy: keep; {before}{mover}: swap all", **BLIND)
    assert "do not let you swap all three" in reason


def test_without_swapping_all_three_a_wrong_swap_names_only_what_is_allowed():
    reason = refusal("house swap_all=no", PLAIN, "Cy: keep; Ann: swap Ks Qs for 7c 8c", **BLIND)
    assert reason.endswith("Swap one card for one.")


LAST_TURNS = "house thirty_one=last_turns"
ACE = {"blind": "As 8c 9h"}
MAKES_31 = "Cy: keep; Ann: swap 7h for As"


def test_a_31_that_is_announced_gives_each_other_player_one_turn_and_its_holder_no_last_chance():
    game = play(LAST_TURNS, PLAIN, f"{MAKES_31}; Ben: pass", **ACE)
    assert (game.hand.knocker, view_for(game, None).announced, game.turn) == (0, (0,), 2)
    game = play(LAST_TURNS, PLAIN, f"{MAKES_31}; Ben: pass; Cy: pass", **ACE)
    assert (game.showdown.ending, lives(game)) == ("knock", [5, 3, 4])


def test_a_knock_with_the_swap_that_makes_31_earns_no_last_chance_either():
    game = play(f"{LAST_TURNS} knock_after_swap=yes", PLAIN, f"{MAKES_31} and knock; Ben: pass; Cy: pass", **ACE)
    assert game.showdown.ending == "knock"


def test_a_31_on_the_very_first_turn_leaves_last_turns_even_where_a_knock_would_not():
    assert play(f"{LAST_TURNS} first_turn_knock_ends_hand=yes", PLAIN, MAKES_31, **ACE).turn == 1


def test_a_31_after_a_knock_is_announced_and_does_not_move_the_end_of_the_hand():
    moves = "Cy: keep; Ann: pass; Ben: knock; Cy: pass; Ann: swap 7h for As"
    game = play(LAST_TURNS, PLAIN, moves, **ACE)
    assert (game.hand.knocker, game.hand.announced, game.turn) == (1, [0], 1)
    assert play(LAST_TURNS, PLAIN, f"{moves}; Ben: pass", **ACE).showdown.ending == "knock"


@pytest.mark.parametrize(
    ("deal", "knocker", "moves"),
    [
        ("As Ks Qs / 7d 8h 9s / Kd Td 9d", 0, "Ben: pass; Cy: pass"),
        ("7d 8h 9s / As Ks Qs / Kd Td 9d", 1, "Ann: pass; Cy: pass"),
        ("7d 8h 9s / Kd Td 9d / As Ks Qs", 2, "Ann: pass; Ben: pass"),
        ("7d 8h 9s / As Ks Qs / Ad Kd Td", 1, "Ann: pass; Cy: pass"),
    ],
)
def test_of_dealt_31s_the_first_in_turn_order_has_knocked_and_gets_no_turn(deal, knocker, moves):
    game = play(LAST_TURNS, deal, f"Cy: keep; {moves}", **BLIND)
    assert (game.hand.knocker, game.showdown.ending, game.showdown.first_turn_knock) == (knocker, "knock", False)


def test_an_announced_31_that_is_lowest_costs_one_life_and_is_no_failed_knock():
    rules = "scat thirty_one=last_turns three_of_a_kind=31.5"
    game = play(rules, "As Ks Qs / 4d 4h 9s", "Ben: take; Ben: discard 9s", stock="4c")
    assert ([payment.reason for payment in game.showdown.payments], lives(game)) == (["lowest"], [4, 5])


def test_three_aces_that_cost_everyone_stop_play_where_31_is_only_announced():
    game = play("schwimmen thirty_one=last_turns", "Ac Ad 7h / 7d 8h 9s / Kd Td 9d", MAKES_31, **ACE)
    assert (game.showdown.ending, lives(game)) == ("three_aces", [4, 3, 3])


def test_31_cannot_be_a_knock_where_nobody_knocks():
    assert "because then nobody knocks" in refusal(f"{DUTCH} thirty_one=last_turns", PLAIN, **BLIND)


EVERYONE_BACK = "schwimmen all_out=everyone_back"
LAST_TWO_TIE = ("Ks Qs 7h / - / Kd Td 7s / -", "Cy: keep; Ann: knock; Cy: pass")


def test_a_hand_that_puts_everyone_out_gives_one_life_to_all_also_to_those_who_were_out():
    game = play(EVERYONE_BACK, *LAST_TWO_TIE, start=(1, 0, 1, 0), **BLIND)
    assert (lives(game), game.living, game.winner) == ([1, 1, 1, 1], [0, 1, 2, 3], None)
    assert game.showdown.everyone_back


def test_when_everyone_is_back_no_stake_is_paid_for_it_and_the_deal_moves_on():
    rules = f"{EVERYONE_BACK} stake=1 buy_backs=any dealer=loser"
    game = play(rules, *LAST_TWO_TIE, start=(1, 0, 1, 0), **BLIND)
    assert (game.stakes, game.may_buy_back, next_dealer(game)) == (4, (), 3)


def test_somebody_who_has_left_does_not_come_back():
    game = apply(new_game(load("schwimmen", ["all_out=everyone_back"]), 3, (1, 1, 1)), Left(1))
    held = (("Ks", "Qs", "7h"), (), ("Kd", "Td", "7s"))
    rest = tuple(card for card in game.rules.cards if card not in held[0] + held[2])
    game = apply(game, Dealt(2, held, rest[:3], rest[3:]))
    for seat, kind in ((2, "keep"), (0, "knock"), (2, "pass")):
        game = apply(game, Moved(seat, Move(kind)))
    assert [player.status for player in game.players] == ["in", "left", "in"]
