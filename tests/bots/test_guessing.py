"""The guesses at hidden cards, beside the cards that were really held."""

from itertools import count, islice
from random import Random
from statistics import mean

import pytest

from tests.bots.positions import position
from thirtyone_tui.bots import hard
from thirtyone_tui.bots.guessing import guess
from thirtyone_tui.bots.habits import NO_HABITS, after_hand
from thirtyone_tui.bots.hand_tables import hand_tables
from thirtyone_tui.bots.history import opponents
from thirtyone_tui.bots.tournament import advance
from thirtyone_tui.engine import new_game, view_for
from thirtyone_tui.rules import preset


def errors(rules, level):
    """For each opponent of whoever first moves after a knock: the points guessed, less those held."""
    tables = hand_tables(rules)
    for seed in count():
        game, rng = new_game(rules, 3), Random(seed)
        while game.showdown is None and (game.hand is None or game.hand.knocker is None):
            game = advance(game, [level] * 3, rng)
        if game.showdown is None:
            view = view_for(game, game.turn)
            for seat, hands in zip(opponents(view), guess(view, rules, 100).opponents, strict=True):
                held = tables.worth[tables.index(tables.places(game.hand.cards[seat]))]
                yield float(tables.worth[tables.index(hands)].mean() - held)


@pytest.mark.parametrize("level", ["baseline", "normal"])
@pytest.mark.parametrize("name", ["house", "schwimmen"])
def test_the_hands_guessed_are_on_average_as_strong_as_those_held(name, level):
    assert mean(islice(errors(preset(name), level), 200)) == pytest.approx(0, abs=0.6)


def habits_after(hands, rules, level, seed):
    habits, rng = NO_HABITS, Random(seed)
    for _ in range(hands):
        game = new_game(rules, 2)
        while game.showdown is None:
            game = advance(game, [level] * 2, rng)
        habits = after_hand(habits, game.hand.history, game.showdown)
    return habits


def test_a_knock_is_read_as_weaker_from_somebody_who_has_played_hastily():
    view, rules = position("house", "Kh 9h 8c / Ts 9s 7s", "7d 7c 8h", "keep; knock")
    stand = [offer for offer in view.offers if offer.move.kind == "pass"]
    careful, hasty = (
        mean(hard.weigh(view, rules, stand, habits_after(3, rules, level, seed))[0].risk for seed in range(10))
        for level in ("normal", "baseline")
    )
    assert careful > hasty + 0.1


def test_only_the_latest_hands_are_remembered_however_long_the_game():
    assert [len(habit.hands) for habit in habits_after(20, preset("house"), "baseline", 1).values()] == [10, 10]
