"""The robots under rules that no preset has."""

from random import Random

import pytest

from tests.bots.positions import move, position
from thirtyone_tui.bots import advise, choose
from thirtyone_tui.bots.tournament import play
from thirtyone_tui.rules import load

FINAL = "schwimmen pass_is_final=yes"
AT_ONCE = "knock_at_once=yes first_turn_knock_ends_hand=yes"


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("setup", "expected"),
    [
        pytest.param((FINAL, "Kh Qh Jh / 7c 8d 9s", "7d 8s 9c", "keep"), "pass", id="passes for good on 30"),
        pytest.param((FINAL, "Jc Jd Ts / Kh 7h 8c", "9h 7s 8d", "keep; pass"), "swap 8c 9h", id="the one turn left"),
        pytest.param((f"scat {AT_ONCE}", "Kh Qh 2c / 5c 6d 8s / 3c 4d 9s", "3h"), "knock", id="ends a hand on 20"),
        pytest.param((f"house {AT_ONCE}", "Kh Qh 7h / 7d 8c 9s / 7s 9c Td", "8d 8s 9d", "keep"), "knock", id="on 27"),
        pytest.param(("scat three_of_a_kind=31.5", "4h 4s Kc / 5c 6d 8s", "4d"), "take", id="a set stops play"),
        pytest.param(
            ("schwimmen ties=suits", "Jc Jd Ts / Kd Kc 7s", "9d 9c 7h", "keep; knock"), "9c", id="the higher suit"
        ),
    ],
)
def test_the_better_levels_play_to_the_variation(level, setup, expected):
    picked = choose(level, *position(*setup), Random(0))
    assert picked == move(expected) or picked.take == (expected,)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_no_robot_passes_for_good_on_a_poor_hand(level):
    view, rules = position(FINAL, "Kh 7c 8d / Jc Jd Ts", "7s 8s 9s", "keep")
    assert move("pass") not in {choose(level, view, rules, Random(seed)) for seed in range(5)}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_no_robot_ends_the_hand_at_once_on_a_poor_one(level):
    view, rules = position(f"scat {AT_ONCE}", "7h 3s 2c / 5c 6d 8s", "3d")
    assert choose(level, view, rules, Random(0)) != move("knock")


def test_the_coach_gives_the_risk_of_a_pass_that_is_final():
    assert advise(*position(FINAL, "Kh Qh Jh / 7c 8d 9s", "7d 8s 9c", "keep")).why.startswith(
        "Pass. You will be lowest"
    )


@pytest.mark.slow
@pytest.mark.parametrize("settings", [FINAL, f"scat {AT_ONCE}", f"schwimmen {AT_ONCE}"])
def test_normal_beats_the_baseline_under_the_variations_that_change_play_most(settings):
    name, *changes = settings.split()
    *_, tally = play(load(name, changes), ["normal", "baseline"], 300, seed=1, cores=1)
    assert tally.wins["normal"] > 165
