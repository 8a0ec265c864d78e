"""What the players work out before they choose."""

import pytest

from tests.bots.positions import position
from thirtyone_tui.bots.prospects import BIT, GOALS, prospects
from thirtyone_tui.bots.tells import read
from thirtyone_tui.bots.turn_order import still_to_play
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
    tells, seen = read(position(*setup, moves)[0])
    assert (tells[0].known, tells[1].known) == (["9h"], [])
    assert seen == cards("9h 3s 2d Kh 5c")
    tells, _ = read(position(*setup, f"{moves}; draw; discard 9h")[0])
    assert tells[0].known == []


def test_taking_a_suit_points_to_it_and_refusing_one_points_away():
    tells, _ = read(position("scat", "Kh 3s 5c / 4c 6d 8s", "9h 2d", "take; discard 3s; draw; discard 2d")[0])
    assert tells[0].interest()["h"] > 0.8
    assert tells[1].interest()["s"] < 0.25 < tells[1].interest()["c"]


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
