import subprocess
import sys
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from tests.bots.positions import move, position, turns
from tests.engine.strategies import random_table, reshuffled
from tests.presenter.players import Evening
from thirtyone_tui import bots
from thirtyone_tui.bots import LEVELS, advise, choose
from thirtyone_tui.bots.tournament import advance, play
from thirtyone_tui.engine import new_game, view_for
from thirtyone_tui.rules import PRESETS, load, preset


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("level", LEVELS)
def test_reshuffling_the_hidden_cards_changes_no_decision(level, name):
    rules, rng = preset(name), Random(name)
    for number, game in enumerate(islice(turns(rules, 4, rng), 40 if level == "hard" else 150)):
        other = reshuffled(game, game.turn, rng)
        assert other.hand != game.hand
        decisions = {choose(level, view_for(world, game.turn), rules, Random(number)) for world in (game, other)}
        assert len(decisions) == 1


@pytest.mark.parametrize("seed", range(12))
def test_every_level_and_the_coach_pick_an_offer_wherever_random_play_leads(seed):
    rng = Random(seed)
    rules, players = random_table(rng)
    for game in islice(turns(rules, players, rng), 40):
        view = view_for(game, game.turn)
        picked = [choose(level, view, rules, rng) for level in (*LEVELS, "baseline-never")]
        assert {*picked, advise(view, rules).move} <= {offer.move for offer in view.offers}


@pytest.mark.parametrize("seed", [*range(3), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(3, 20))])
@pytest.mark.parametrize("level", LEVELS)
def test_a_table_of_one_level_finishes_a_game_under_any_rules(level, seed):
    rng = Random(seed)
    rules, players = random_table(rng)
    # Circulating counters make an honest game at a big table last for thousands of hands.
    players = min(players, 4) if rules.pay == "winner" else players
    game = new_game(replace(rules, lives=min(rules.lives, 2)), players)
    while game.winner is None:
        game = advance(game, [level] * players, rng)
        assert game.hands_dealt < 2000


@pytest.mark.parametrize("level", LEVELS)
def test_a_robot_buys_back_in_once_so_that_the_game_ends(level):
    rules, rng = load("petrangola", ["buy_backs=any", "lives=1"]), Random(1)
    game = new_game(rules, 5)
    while game.winner is None:
        game = advance(game, [level] * 5, rng)
    assert max(player.buy_backs for player in game.players) == 1


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("setup", "expected"),
    [
        pytest.param(("scat", "Kh Qh Jh / 5c 6d 8s", "Ah"), "take", id="takes the card for 31"),
        pytest.param(("scat", "Kh Qh 2c / 5c 6d 8s", "3d Ah", "draw"), "discard 2c", id="keeps 31"),
        pytest.param(("scat", "Kh 9h 5c / 4c 6d 8s", "Qh"), "take", id="takes ten points"),
        pytest.param(("scat", "4h 4s Kc / 5c 6d 8s", "4d"), "take", id="takes for three of a kind"),
        pytest.param(("scat", "3h 9s 5c / 4c 6d 8s", "2d"), "draw", id="leaves a useless card"),
        pytest.param(("house", "Kh Qh 7c / Jc Jd Ts", "Ah 8s 9d", "keep"), "swap 7c Ah", id="swaps for 31"),
        pytest.param(("house", "Jc Jd Ts / Kh Qh 9h", "Ah 8s 9d"), "keep", id="keeps a dealt 29"),
        pytest.param(("house", "Jc Jd Ts / 7h 8s 9d", "Ah 8c 9c"), "switch", id="switches from a dealt 9"),
        pytest.param(("schwimmen", "Jc Jd Ts / Kh 7h 8c", "9h 7s 8d", "keep; knock"), "swap 8c 9h", id="last turn"),
    ],
)
def test_the_better_levels_make_the_obvious_move(level, setup, expected):
    assert choose(level, *position(*setup), Random(0)) == move(expected)


def test_normal_draws_rather_than_take_two_points():
    assert choose("normal", *position("scat", "Kh 3s 5c / 4c 6d 8s", "2h"), Random(0)) == move("draw")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_better_levels_knock_early_on_less_than_the_baseline_needs(level):
    setup = "scat", "Kh 9h 7h / 5c 6d 8s", "2c 2d 3d", "draw; discard 2d; draw; discard 3d"
    assert choose(level, *position(*setup), Random(0)) == move("knock")


@pytest.mark.parametrize(
    ("stronger", "weaker", "games", "least"), [("baseline", "easy", 60, 0.7), ("hard", "baseline", 100, 0.7)]
)
def test_the_levels_are_in_order(stronger, weaker, games, least):
    *_, tally = play(preset("scat"), [stronger, weaker], games, seed=1, cores=1)
    assert tally.wins[stronger] >= least * games


def test_an_unknown_level_is_an_error_and_not_a_silent_baseline():
    with pytest.raises(ValueError, match="expert"):
        choose("expert", *position("scat", "Kh 3s 5c / 4c 6d 8s", "2h"), Random(0))


def test_only_hard_loads_numpy():
    program = """
import sys
from thirtyone_tui.bots.tournament import play
from thirtyone_tui.rules import preset
for seats in (["easy", "normal", "baseline"], ["hard", "easy"]):
    list(play(preset("scat"), seats, 1, seed=1))
    print("numpy" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, encoding="utf-8", check=True)
    assert done.stdout.split() == ["False", "True"]


def test_a_table_tells_its_robots_the_habits_of_the_hands_played_so_far(monkeypatch):
    told = []
    monkeypatch.setattr(bots, "choose", lambda *arguments: told.append(arguments[4]) or choose(*arguments))
    evening = Evening("schwimmen", 1, robots=("normal",)).deal()
    while evening.on_turn:
        evening.play(next(kind for kind in ("keep", "knock", "pass") if kind in evening.on_turn.offered))
    first_hand = len(told)
    evening.next_hand()
    while len(told) == first_hand:
        evening.play(next(kind for kind in ("keep", "knock") if kind in evening.on_turn.offered))
    assert told[0] == {}
    assert sum(habit.knocks for habit in told[-1].values()) == 1
