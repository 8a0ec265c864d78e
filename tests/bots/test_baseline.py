from random import Random

import pytest

from tests.bots.positions import move, position
from thirtyone_tui.bots import choose
from thirtyone_tui.bots.tournament import play
from thirtyone_tui.rules import preset

A_CIRCUIT = "draw; discard 2d; draw; discard 3d"


def answer(*setup, level="baseline"):
    return choose(level, *position(*setup), Random(0))


@pytest.mark.parametrize(
    ("mine", "table", "moves", "expected"),
    [
        pytest.param("Kh 9h 4s", "2h", "", "take", id="takes for two more points"),
        pytest.param("Kh 9h 4h", "Qs", "", "draw", id="draws when the discard adds nothing"),
        pytest.param("Kh 9s 4c", "Qd", "", "draw", id="an equal score is no reason to take"),
        pytest.param("Kh Qh 7h", "2c", "", "draw", id="27 waits for the first circuit"),
        pytest.param("Kh Qh 7h", "2c 2d 3d", A_CIRCUIT, "knock", id="knocks at 27"),
        pytest.param("Kh Qh 6h", "2c 2d 3d", A_CIRCUIT, "draw", id="does not knock at 26"),
        pytest.param(
            "Kh Qh 7h", "2c 2d 8h", "draw; discard 2d; draw; discard 8h", "take", id="improves before knocking"
        ),
        pytest.param(
            "Kh Qh 7h", "2c 2d 3d 4d", f"{A_CIRCUIT}; draw; discard 4d; knock", "draw", id="draws after a knock"
        ),
        pytest.param("Kh 2h Qs", "2c 3h", "draw", "discard Qs", id="discards to leave the best score"),
        pytest.param("Kh Qh 9s", "2c 4d", "draw", "discard 4d", id="on a tie discards the lowest rank"),
        pytest.param("Kh Qh 4d", "2c 4s", "draw", "discard 4d", id="then diamonds before spades"),
        pytest.param("Kh 4c 4d", "2c 4s", "draw", "discard Kh", id="three of a kind is a score like any other"),
    ],
)
def test_baseline_in_scat(mine, table, moves, expected):
    assert answer("scat", f"{mine} / 5c 6d 8s", table, moves) == move(expected)


@pytest.mark.parametrize(
    ("rules", "cards", "expected"),
    [
        ("house", "Th 8h 7s", "keep"),
        ("house", "Th 7h 8s", "switch"),
        ("petrangola", "Ah 6h 2h", "keep"),
        ("petrangola", "Ah 7h 2s", "switch"),
        ("petrangola", "2h 2d 2s", "keep"),
        ("petrangola knock_minimum=25", "Ah Kh 2s", "switch"),
    ],
)
def test_the_dealer_keeps_18_or_19_where_keeping_is_a_knock(rules, cards, expected):
    assert answer(rules, f"Ac Kd Qs / Kc Qd Js / {cards}", "Qc Jd Ks") == move(expected)


@pytest.mark.parametrize(
    ("mine", "middle", "expected"),
    [
        pytest.param("7c 8d 7s", "Kh 9h 8s", "swap_all", id="19 in the middle beats any one swap"),
        pytest.param("7c 8d 7s", "Kh 8h 9d", "swap 7c 9d", id="18 in the middle is not worth the knock"),
        pytest.param("Ah Qh 7s", "Kh 9h 8h", "swap 7s Kh", id="one swap for 31 beats a middle of 27"),
        pytest.param("Kh 8c 7s", "9h 8d 7d", "swap 7s 9h", id="gives the card that leaves the best kicker"),
        pytest.param("Kh 8c 8s", "9h 8h 7d", "swap Kh 8h", id="makes three of a kind"),
        pytest.param("Kh 7s 7c", "9h 8d Td", "swap 7c 9h", id="on a tie gives the lowest card"),
        pytest.param("Kh 9h Qs", "7c 8d 9c", "knock", id="knocks at 19"),
        pytest.param("Kh 8h Qs", "7c 8d 9c", "pass", id="passes at 18"),
        pytest.param("Kh 9h Qs", "7c 8d Ac", "swap Qs Ac", id="a card that splits ties is an improvement"),
    ],
)
def test_baseline_in_house(mine, middle, expected):
    assert answer("house", f"{mine} / Jc Jd Ts", middle, "keep") == move(expected)


def test_after_a_knock_baseline_swaps_all_three_for_less_than_19():
    assert answer("house", "Jc Jd Ts / 7c 8d 7s / Qc Qd Js", "Kh 8h 9c", "keep; knock") == move("swap_all")


def test_on_a_tie_baseline_takes_the_highest_card():
    assert answer("schwimmen", "Kh 9h 7s / Jc Jd Ts", "Th Qh 8c", "keep") == move("swap 7s Qh")


def test_baseline_swaps_two_where_the_rules_allow():
    deal = "4c 5d 6s / Ah 2c 3d / Kh 7h 2s"
    assert answer("petrangola", deal, "Qc Jd Ks", "switch") == move("swap 2c 3d Kh 7h")


def test_without_passing_baseline_makes_the_swap_that_costs_least():
    deal = "4c 5d 6s / Kh 7h 2c / 3d 4s 5c"
    assert answer("petrangola", deal, "Qc Jd Ks", "switch") == move("swap 2c 5c")


@pytest.mark.parametrize(
    ("level", "mine", "expected"),
    [("baseline21", "Kh Ah 4s", "knock"), ("baseline24", "Kh Ah 4s", "draw"), ("baseline-never", "Kh Qh Jh", "draw")],
)
def test_a_cousin_knocks_at_its_own_score(level, mine, expected):
    assert answer("scat", f"{mine} / 5c 6d 8s", "2c 2d 3d", A_CIRCUIT, level=level) == move(expected)


@pytest.mark.slow
def test_hands_between_baselines_last_as_long_as_another_implementation_found():
    *_, two = play(preset("scat"), ["baseline"] * 2, 2000, seed=1)
    *_, four = play(preset("scat"), ["baseline"] * 4, 2000, seed=1)
    assert two.turns / two.hands == pytest.approx(11.0, abs=0.2)
    assert four.full_turns / four.full_hands == pytest.approx(16.6, abs=0.2)
    assert four.turns / four.hands == pytest.approx(15.3, abs=0.2)
