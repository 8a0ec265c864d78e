"""The further variations, each from a record."""

import pytest

from tests.engine.hands import lives, play, record, refusal, replayed, written_hand
from thirtyone_tui.engine import legal_moves, next_dealer, stakes_paid, view_for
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
