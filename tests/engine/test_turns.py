"""What may be done on a turn, and when a hand ends."""

import pytest

from tests.engine.hands import lives, play, refusal
from thirtyone_protocol import Move
from thirtyone_tui.engine import legal_moves

SCAT = "As Ks 3d / 7h 8h 2d / Qd 9d 4s"  # 21, 15, 19
STOCK = "5c 2c 3c 4c 6c"
CIRCUIT = "Ann: draw; Ann: discard 2c; Ben: draw; Ben: discard 3c; Cy: draw; Cy: discard 4c"
HOUSE = "As Ks 7d / 7h 8h 9s / Qd 9d 7s"  # 21, 15, 19
LOW = "7c 8c 9h"
ITALIAN = "As Ks 3d / 7h 6h 2d / Qd 5d 4s"  # 21, 13, 15
MONTE = "2c 3c 5h"


@pytest.mark.parametrize(
    ("rules", "moves", "reason"),
    [
        ("scat", "Ann: pass", "You can pass only after somebody has knocked."),
        ("scat", "Ann: knock", "You can knock once everyone has had a turn."),
        ("scat", "Ann: draw; Ann: discard 2c; Ben: draw; Ben: discard 3c; Cy: knock", "everyone has had a turn."),
        ("scat", "Ann: take; Ann: discard 5c", "A card taken from the pile cannot go straight back."),
        ("scat", "Ann: discard 3d", "Start your turn by drawing a card or taking the discard."),
        ("scat", "Ann: swap all", "Start your turn by drawing a card or taking the discard."),
        ("scat", "Ann: draw; Ann: draw", "You hold four cards: discard one first."),
        ("scat", "Ann: draw; Ann: discard 7h", "You do not hold 7h."),
        ("scat", "Ann: draw; Ann: discard As Ks", "Discard exactly one card."),
        ("scat", f"{CIRCUIT}; Ann: knock; Ben: knock", "Somebody has already knocked."),
        ("scat", f"{CIRCUIT}; Ann: draw; Ann: discard 6c and knock", "Knocking is a turn of its own."),
        ("scat knock_after_swap=yes", f"{CIRCUIT}; Ann: draw and knock", "Knocking is a turn of its own."),
        ("scat knock_after_swap=yes", "Ann: draw; Ann: discard 2c and knock", "everyone has had a turn."),
        ("scat knock_minimum=22", f"{CIRCUIT}; Ann: knock", "You need at least 22 points to knock."),
    ],
)
def test_with_a_pile_this_is_refused(rules, moves, reason):
    assert refusal(rules, SCAT, moves, stock=STOCK).endswith(reason)


@pytest.mark.parametrize(
    ("rules", "moves", "reason"),
    [
        ("house", "Cy: pass", "As the dealer, first keep your cards or switch."),
        ("house", "Cy: keep; Ann: draw", "On your turn you swap with the middle, or knock."),
        ("house", "Cy: keep; Ann: swap As Ks for 7c 8c", "Swap one card for one, or all three."),
        ("house swap_two=yes", "Cy: keep; Ann: swap As Ks for 7c", "or two for two, or all three."),
        ("house", "Cy: keep; Ann: swap As for Ac", "Ac is not in the middle."),
        ("house", "Cy: keep; Ann: replace", "These rules do not let you replace the middle."),
        ("house replace_789=yes", "Cy: keep; Ann: swap As for 7c; Ben: replace", "7, 8 and 9 can be replaced."),
        ("house passing=no", "Cy: keep; Ann: pass", "You can pass only after somebody has knocked."),
        (
            "house knock_at_once=no",
            "Cy: keep; Ann: swap all",
            "counts as a knock. You can knock once everyone has had a turn.",
        ),
        ("house knock_minimum=16", "Cy: keep; Ann: swap all", "You need at least 16 points to knock."),
        ("house knock_after_swap=yes", "Cy: keep; Ann: swap all and knock", "is a knock by itself."),
        (
            "house knock_after_swap=yes knock_minimum=21",
            "Cy: keep; Ann: swap As for 7c and knock",
            "21 points to knock.",
        ),
        ("house dealer_choice=keeping_knocks knock_minimum=20", "Cy: keep", "20 points to knock."),
    ],
)
def test_with_a_middle_this_is_refused(rules, moves, reason):
    assert refusal(rules, HOUSE, moves, blind=LOW).endswith(reason)


def test_a_drawn_card_may_go_straight_back():
    game = play("scat", SCAT, "Ann: draw; Ann: discard 2c", stock=STOCK)
    assert (game.hand.cards[0], game.hand.pile) == (("As", "Ks", "3d"), ("2c", "5c"))


def test_a_taken_card_fills_the_slot_of_the_discard():
    game = play("scat", SCAT, "Ann: take; Ann: discard Ks", stock=STOCK)
    assert (game.hand.cards[0], game.hand.pile) == (("As", "5c", "3d"), ("Ks",))


def test_knocking_at_once_needs_no_circuit_and_the_knocker_gets_no_further_turn():
    assert lives(play("scat knock_at_once=yes", SCAT, "Ann: knock; Ben: pass; Cy: pass", stock=STOCK)) == [5, 4, 5]


def test_exactly_the_least_score_is_enough_to_knock():
    assert play("scat knock_minimum=21", SCAT, f"{CIRCUIT}; Ann: knock", stock=STOCK).hand.knocker == 0


def test_a_hand_that_beats_all_points_may_always_knock():
    game = play("petrangola knock_minimum=25", "As Ks 3d / 7h 6h 2d / 2s 3s 4s", "Cy: keep", blind=MONTE)
    assert game.hand.knocker == 2


def test_a_player_may_knock_with_a_discard_where_that_is_allowed():
    moves = f"{CIRCUIT}; Ann: draw; Ann: discard 6c and knock; Ben: pass; Cy: pass"
    assert lives(play("scat knock_after_swap=yes", SCAT, moves, stock=STOCK)) == [5, 4, 5]


def test_knocking_with_a_swap_earns_the_last_chance():
    moves = "Cy: keep; Ann: swap 7d for 7c and knock; Ben: pass; Cy: pass"
    game = play("house knock_after_swap=yes", HOUSE, moves, blind=LOW)
    assert (game.hand.knocker, game.turn) == (0, 0)


def test_a_last_chance_can_be_added_to_a_game_with_a_pile():
    assert play("scat last_chance=yes", SCAT, f"{CIRCUIT}; Ann: knock; Ben: pass; Cy: pass", stock=STOCK).turn == 0


def test_after_thirty_circuits_there_is_a_showdown_without_a_knocker():
    passes = ["Ann: pass", "Ben: pass", "Cy: pass"] * 30
    assert play("scat passing=yes", SCAT, "; ".join(passes[:-1]), stock=STOCK).showdown is None
    game = play("scat passing=yes", SCAT, "; ".join(passes), stock=STOCK)
    assert (game.showdown.ending, lives(game)) == ("no_knock", [5, 4, 5])


def test_a_knock_on_the_last_turn_of_the_thirtieth_circuit_still_gives_last_turns():
    moves = ["Ann: pass", "Ben: pass", "Cy: pass"] * 29 + ["Ann: pass", "Ben: pass", "Cy: knock"]
    assert play("scat passing=yes", SCAT, "; ".join(moves), stock=STOCK).turn == 0


def test_play_can_go_to_the_right():
    assert play("scat direction=right", SCAT, stock=STOCK).hand.order == (1, 0, 2)


def test_four_cards_that_hold_31_wait_for_the_discard():
    assert play("scat", SCAT, "Ann: take", stock="Qs").showdown is None
    assert lives(play("scat", SCAT, "Ann: take; Ann: discard 3d", stock="Qs")) == [5, 4, 4]


def test_the_dealer_who_switches_turns_up_the_cards_seen():
    hand = play("house", HOUSE, "Cy: switch", blind=LOW).hand
    assert (hand.cards[2], hand.middle, hand.knocker) == (("7c", "8c", "9h"), ("Qd", "9d", "7s"), None)


def test_without_a_dealers_choice_the_blind_is_the_middle():
    game = play("house dealer_choice=none", HOUSE, blind=LOW)
    assert (game.hand.middle, game.turn) == (("7c", "8c", "9h"), 0)


def test_a_dealt_31_waits_for_the_dealers_choice_and_can_be_switched_away():
    deal = "As Ks 7d / 7h 8h 9s / Ad Kd Qd"
    assert play("house", deal, blind=LOW).showdown is None
    assert play("house", deal, "Cy: switch", blind=LOW).showdown is None


def test_31_in_the_middle_counts_once_taken():
    assert play("house", HOUSE, "Cy: keep", blind="Ac Kc Qc").showdown is None
    assert play("house", HOUSE, "Cy: keep; Ann: swap all", blind="Ac Kc Qc").showdown.ending == "thirty_one"


def test_swapping_all_three_after_a_knock_does_not_move_the_end():
    game = play("house", HOUSE, "Cy: keep; Ann: knock; Ben: swap all; Cy: pass; Ann: swap all", blind=LOW)
    assert (game.hand.knocker, game.showdown.ending) == (0, "knock")


def test_a_swap_interrupts_the_run_of_passes():
    game = play("house", HOUSE, "Cy: keep; Ann: pass; Ben: swap 9s for 9h; Cy: pass; Ann: pass", blind=LOW)
    assert game.hand.middle == ("7c", "8c", "9s")


def test_passes_after_a_knock_never_replace_the_middle():
    game = play("house", HOUSE, "Cy: keep; Ann: knock; Ben: pass; Cy: pass; Ann: pass", blind=LOW)
    assert game.hand.middle == ("7c", "8c", "9h")


# Of the twenty cards in the stock, six middles leave two.
WHOLE_STOCK = "Ac Ad Ah Kc Kd Kh Qc Qh Qs Jc Jd Jh Js Tc Td 8d 9c Th"
ALL_PASS = "; Ann: pass; Ben: pass; Cy: pass"


def test_when_all_pass_and_too_few_cards_are_left_there_is_a_showdown():
    assert play("house", HOUSE, "Cy: keep" + ALL_PASS * 6, blind=LOW, stock=WHOLE_STOCK).showdown is None
    game = play("house", HOUSE, "Cy: keep" + ALL_PASS * 7, blind=LOW, stock=WHOLE_STOCK)
    assert (game.showdown.ending, lives(game)) == ("no_cards", [5, 3, 4])


def test_a_middle_of_7_8_9_is_replaced_without_using_the_turn():
    game = play("schwimmen replace_789=yes", HOUSE, "Cy: keep; Ann: replace", blind=LOW, stock="Ac Kc Jh")
    assert (game.hand.middle, game.turn) == (("Ac", "Kc", "Jh"), 0)


def test_7_8_9_stays_when_the_stock_is_too_short():
    moves = "Cy: keep" + ALL_PASS * 6 + "; Ann: swap 7d for Th; Ben: replace"
    reason = refusal("house replace_789=yes", HOUSE, moves, blind=LOW, stock=WHOLE_STOCK)
    assert reason.endswith("Too few cards are left to replace it.")


def test_in_petrangola_swapping_all_three_knocks_and_there_is_no_passing():
    game = play("petrangola", ITALIAN, "Cy: switch; Ben: swap all; Ann: pass; Cy: pass", blind=MONTE)
    assert (game.hand.knocker, lives(game)) == (1, [3, 3, 2])
    assert "only after" in refusal("petrangola", ITALIAN, "Cy: switch; Ben: pass", blind=MONTE)


def test_a_last_turn_in_petrangola_swaps_none_to_three_cards():
    moves = legal_moves(play("petrangola", ITALIAN, "Cy: keep", blind=MONTE))
    assert [(move.kind, len(move.give)) for move in moves] == (
        [("swap", 1)] * 9 + [("swap", 2)] * 9 + [("swap_all", 0), ("pass", 0)]
    )


def test_in_petrangola_neither_31_nor_three_aces_stops_play():
    assert play("petrangola", "As Ah Ac / 7h 6h 2d / Ad Kd Jd", "Cy: keep", blind=MONTE).showdown is None


def test_the_dealer_may_keep_and_so_knock_even_where_knocking_waits_for_a_circuit():
    assert legal_moves(play("petrangola knock_at_once=no", ITALIAN, blind=MONTE)) == [Move("keep"), Move("switch")]


def test_a_dealer_below_the_least_score_can_only_switch():
    assert legal_moves(play("petrangola knock_minimum=17", ITALIAN, blind=MONTE)) == [Move("switch")]
