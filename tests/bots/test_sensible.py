"""People judge a robot by its silliest move."""

from itertools import islice
from random import Random

import pytest

from tests.bots.positions import move, position, turns
from thirtyone_tui.bots import advise, choose, review
from thirtyone_tui.bots.tournament import advance, play, step
from thirtyone_tui.engine import Moved, new_game, view_for
from thirtyone_tui.rules import PRESETS, load, preset, score

ROBOTS = ("easy", "normal", "hard")
# The dealer keeps, which knocks. Seat 1 holds the 5, 6 and Horse of batons, with the 4 and the King on offer.
MISSED_SEQUENCE = "petrangola", "2d 3h 7s / 5c 6c Qc / Ah Kh 2s", "4c Kc 3d", "keep"


@pytest.mark.parametrize("level", ROBOTS)
def test_on_a_last_turn_a_robot_takes_the_sequence(level):
    assert choose(level, *position(*MISSED_SEQUENCE), Random(0)) == move("swap Qc 4c")


def test_the_coach_advises_the_sequence_and_a_replay_marks_missing_it():
    view, rules = position(*MISSED_SEQUENCE)
    assert advise(view, rules).move == move("swap Qc 4c")
    assert review(view, rules, move("swap 5c Kc")).move == move("swap Qc 4c")


def test_a_replay_marks_a_single_point_given_away_on_a_last_turn():
    view, rules = position("schwimmen", "Jc Jd Ts / Kh 7h 8c", "9h 8h 8d", "keep; knock")
    assert review(view, rules, move("swap 8c 8h")).move == move("swap 8c 9h")


@pytest.mark.parametrize("level", ROBOTS)
def test_on_a_last_turn_a_robot_draws_when_the_discard_is_no_help(level):
    setup = "scat knock_at_once=yes", "Kh 9h 8h / 5c 6c 8s", "2d", "knock"
    assert choose(level, *position(*setup), Random(0)) == move("draw")


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("level", ROBOTS)
def test_a_last_turn_ends_on_the_strongest_hand_within_reach(level, name):
    rules, rng = preset(name), Random(name)
    views = (view_for(game, game.turn) for game in turns(rules, 3, rng))
    last_turns = (view for view in views if view.knocker is not None and all(offer.value for offer in view.offers))
    for view in islice(last_turns, 25):
        reached = {offer.move: offer.value.strength for offer in view.offers}
        assert reached[choose(level, view, rules, rng)] == max(reached.values())


@pytest.mark.parametrize("level", ROBOTS)
def test_no_robot_breaks_up_three_aces(level):
    view, rules = position("petrangola", "2d 3h 7s / Ac Ad Ah / Kh 4d 2s", "4c Kc 3d", "switch")
    assert {choose(level, view, rules, Random(seed)) for seed in range(10)} == {move("knock")}


@pytest.mark.parametrize("name", ["scat", "house", "schwimmen"])
def test_easy_never_makes_its_hand_worse_when_it_need_not(name):
    rules, rng = preset(name), Random(1)
    for game in islice(turns(rules, 3, rng), 300):
        view = view_for(game, game.turn)
        kept = {offer.move: offer.value.strength for offer in view.offers if offer.value}
        held, picked = score(view.cards[:3], rules).strength, choose("easy", view, rules, rng)
        assert kept.get(picked, held) >= min(held, max(kept.values()))


@pytest.mark.parametrize("level", ROBOTS)
def test_a_robot_never_swaps_back_and_forth_while_a_person_passes(level):
    rules, rng = load("house", ["lives=99"]), Random(3)
    game, checked = new_game(rules, 5), 0
    while game.hands_dealt <= (8 if level == "hard" else 60):
        if game.turn == 0:
            game = step(game, Moved(0, move("switch" if game.hand.stage == "choice" else "pass")))
        else:
            game = advance(game, [level] * 5, rng)
        if game.showdown:
            swaps = [(event.seat, event.gave, event.took) for event in game.hand.history if event.kind == "swap"]
            assert len(set(swaps)) == len(swaps)
            checked += len(swaps)
            assert game.showdown.ending != "no_knock"
    assert checked > 10


@pytest.mark.parametrize("level", ROBOTS)
def test_after_three_swaps_that_gained_nothing_a_robot_that_cannot_pass_knocks(level):
    there, back = "swap 2d 2h; swap 3d 3h; swap 4d 4h", "swap 2h 2d; swap 3h 3d; swap 4h 4d"
    setup = "petrangola", "3d 6s 5c / 2d Ks Qs / 2h 3h 4h", "4d 7c Jc", f"switch; {there}; {back}; {there}"
    view, rules = position(*setup)
    assert choose(level, view, rules, Random(0)).kind in ("knock", "swap_all")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["scat", "petrangola", "schwimmen"])
def test_easy_loses_to_somebody_who_only_ever_takes_the_most_points(name):
    *_, tally = play(preset(name), ["easy", "baseline", "baseline"], 300, seed=1, cores=1)
    assert 0 < tally.wins["easy"] < 75


@pytest.mark.slow
@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("level", ROBOTS)
def test_robots_never_run_a_hand_to_the_limit_of_circuits(level, name):
    """`benchmarks.loops` counts far more hands."""
    rules, rng = preset(name), Random(1)
    for players in (rules.fewest_players, rules.most_players):
        for _ in range(4 if level == "hard" else 60):
            game = new_game(rules, players)
            while game.showdown is None:
                game = advance(game, [level] * players, rng)
            assert game.showdown.ending != "no_knock"
