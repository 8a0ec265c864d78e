"""The robots under rules that no preset has."""

from random import Random

import pytest

from tests.bots.positions import move, position
from thirtyone_tui.bots import advise, choose
from thirtyone_tui.bots.hard import weigh
from thirtyone_tui.bots.history import still_to_play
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


def test_the_coach_says_that_a_31_leaves_last_turns_where_it_does():
    advice = advise(*position("schwimmen thirty_one=last_turns", "Kh Qh 7c / 7d 8d 9s", "Ah 8s 9c", "keep"))
    assert advice.why.endswith("That makes 31, which leaves the others one last turn.")


def test_after_a_dealt_31_only_later_seats_without_it_are_still_to_play():
    deal = "7c 8d 9s / Ah Kh Qh / 7d 8c Ts / 7h 9d Js"
    assert still_to_play(*position("house thirty_one=last_turns", deal, "7s 8s 9c", "keep")) == (2, 3)
    assert still_to_play(*position("house thirty_one=last_turns", deal, "7s 8s 9c", "keep; pass")) == (3,)


def test_the_coach_knows_that_30_loses_to_a_31_that_was_announced():
    view, rules = position("schwimmen thirty_one=last_turns", "Kd Qd Jd / Ah Kh Qh", "7s 8s 9c", "keep")
    assert "99 times in 100" in advise(view, rules).why


def test_with_a_pile_the_coach_gives_no_odds_of_surviving_a_31_that_was_announced():
    view, rules = position("scat thirty_one=last_turns", "Ah Kh 2c / Kd Qd Jd", "Qh 3s", "take; discard 2c; draw")
    assert view.announced == (0,)
    assert "lowest" not in advise(view, rules).why


def test_nobody_is_expected_to_take_a_middle_of_30_where_all_three_cannot_be_swapped():
    def risk_of_knocking(rules):
        view, rules = position(rules, "Kh Qh 8h / 7c 8d 9c", "Ks Qs Js", "keep")
        return weigh(view, rules, [offer for offer in view.offers if offer.move.kind == "knock"])[0].risk

    assert risk_of_knocking("schwimmen swap_all=no") < 0.5 < risk_of_knocking("schwimmen")


@pytest.mark.slow
@pytest.mark.parametrize(
    "settings", [FINAL, f"scat {AT_ONCE}", f"schwimmen {AT_ONCE}", "schwimmen swap_all=no thirty_one=last_turns"]
)
def test_normal_beats_the_baseline_under_the_variations_that_change_play_most(settings):
    name, *changes = settings.split()
    *_, tally = play(load(name, changes), ["normal", "baseline"], 300, seed=1, cores=1)
    assert tally.wins["normal"] > 165
