"""What the players work out before they choose."""

from itertools import product

import numpy as np
import pytest

from tests.bots.positions import played, position
from thirtyone_tui.bots import hard
from thirtyone_tui.bots.habits import Habit, PlayedHand, after_hand
from thirtyone_tui.bots.history import known_cards, still_to_play, unseen_cards
from thirtyone_tui.bots.outcomes import gain
from thirtyone_tui.bots.prospects import BIT, GOALS, prospects
from thirtyone_tui.rules import preset


def cards(text):
    return sum(BIT[card] for card in text.split())


def test_the_outlook_of_a_hand_counts_every_card_that_helps():
    outlook = prospects(preset("scat")).outlook(("Kh", "Qh", "2c"))
    # Of 49 cards, the hearts from 2 to 9 add 44 points between them, the ten and jack 20 and the ace 11.
    assert outlook.after_draw == pytest.approx(20 + 75 / 49)
    assert outlook.outs[GOALS.index(30)] == cards("Th Jh Ah")


def test_a_pair_is_two_cards_from_three_of_a_kind():
    assert prospects(preset("scat")).outlook(("4h", "4s", "Kc")).outs[GOALS.index(30)] == cards("4c 4d")


def test_a_card_taken_in_the_open_is_known_until_it_is_given_up():
    setup = "scat", "Kh 3s 5c / 4c 6d 8s", "9h 2d Ah"
    moves = "take; discard 3s; draw; discard 2d"
    view, rules = position(*setup, moves)
    assert known_cards(view) == {0: ["9h"], 1: []}
    assert {*rules.cards} - {*unseen_cards(view, rules)} == {"9h", "3s", "2d", "Kh", "5c"}
    assert known_cards(position(*setup, f"{moves}; draw; discard 9h")[0])[0] == []


def test_habits_count_each_knock_with_its_points_and_each_later_turn_without_one():
    moves = "draw; discard 2d; draw; discard 3d; draw; discard 4d; knock; pass"
    game = played("scat", "Kh 9h 5c / Ac 6c 8s", "2c 2d 3d 4d", moves)
    once = after_hand({}, game.hand.history, game.showdown)
    hand = PlayedHand(game.hand.history, game.showdown.hands)
    assert once == {0: Habit(waits=1, hands=(hand,)), 1: Habit(knocks=1, points=17, hands=(hand,))}
    assert after_hand(once, game.hand.history, game.showdown)[1] == Habit(knocks=2, points=34, hands=(hand, hand))


def test_hard_expects_more_of_a_knock_from_somebody_who_has_always_knocked_on_much():
    moves = "draw; discard 2d; draw; discard 3d; draw; discard 4d; knock"
    view, rules = position("scat", "Kh 9h 5h / Ac 6c 8s", "2c 2d 3d 4d", moves)
    careful, hasty = (
        hard.weigh(view, rules, view.offers[:1], {1: habit})[0].risk for habit in (Habit(4, 116, 30), Habit(4, 84, 4))
    )
    assert careful > hasty + 0.2


def test_a_life_is_best_taken_from_the_leader():
    from_leader, from_straggler = gain(np.array([[3], [5], [2]]), np.array([[0, 0], [-1, 0], [0, -1]]), preset("scat"))
    assert from_leader > from_straggler > 0


@pytest.mark.parametrize("name", ["scat", "house", "petrangola"])
def test_whatever_the_score_a_life_lost_is_bad_and_one_taken_is_not(name):
    for lives in product((1, 2, 9, 10, 99), repeat=3):
        one, two, taken = gain(np.array(lives)[:, None], np.array([[-1, -2, 0], [0, 0, -1], [0, 0, 0]]), preset(name))
        assert two <= one == -1 < 0 <= taken


def test_a_failed_knock_costs_nothing_extra_on_a_last_life():
    one, two = gain(np.array([[1], [3]]), np.array([[-1, -2], [0, 0]]), preset("scat"))
    assert one == two == -1


@pytest.mark.parametrize(
    ("rules", "moves", "waiting"),
    [
        ("house", "keep; pass", (2, 0)),
        ("house", "keep; knock", (2, 0)),
        ("house", "keep; swap_all", (2,)),
        ("house", "keep; knock; pass; pass", ()),
        ("schwimmen", "keep; knock", (2,)),
        ("schwimmen", "keep; knock; pass", ()),
    ],
)
def test_who_still_plays_follows_from_the_kind_of_knock(rules, moves, waiting):
    assert still_to_play(*position(rules, "Jc Jd Ts / 7c 8d 7s / Qc Qd Js", "Kh 8h 9c", moves)) == waiting
