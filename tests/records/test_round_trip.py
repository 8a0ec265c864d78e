"""Game to record to game."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.strategies import random_table, rngs
from tests.records.games import CHRISTMAS_EVE, written
from thirtyone_tui.engine import CallLastHand
from thirtyone_tui.records.reading import parse_record
from thirtyone_tui.records.replaying import Playback, outcome
from thirtyone_tui.records.writing import RecordWriter
from thirtyone_tui.rules import build, preset

AWKWARD = ["a: b", 'say "hi"', "[/x]", "back\\slash", "O’Neil", "李", "👩‍👧", "1.5", "ann", "Ann", "# no", "x = y"]


def visible(steps):
    """All of each step but the order of cards that never came up, and the moment when last hand was called."""
    return [
        (game.players, game.showdown, game.winner, game.turn, hand and (hand.cards, hand.pile, hand.history))
        for _, happening, game in steps
        if not isinstance(happening, CallLastHand)
        for hand in [game.hand]
    ]


def check_round_trip(rng):
    rules, players = random_table(rng)
    steps, writer = written(rules, AWKWARD[:players], rng, interruptions=rng.random() < 0.7)
    record = parse_record(writer.text())
    assert (record.rules, record.players, record.started) == (rules, tuple(AWKWARD[:players]), CHRISTMAS_EVE)
    playback = Playback(record)
    replayed = list(playback)
    assert visible(replayed) == visible(steps)
    again = RecordWriter(rules, record.players, record.id, record.started)
    for step in replayed:
        again.note(*step, newcomer=playback.names[len(step.after.players) - 1])
    assert again.text() == writer.text()


@given(rngs)
@settings(max_examples=120)
def test_any_game_replays_step_for_step_and_is_written_again_the_same(rng):
    check_round_trip(rng)


@pytest.mark.slow
def test_a_thousand_more_games_make_the_round_trip():
    for seed in range(1000):
        check_round_trip(random.Random(seed))


@given(st.lists(st.text(max_size=80), min_size=2, max_size=4), st.text(max_size=50))
def test_any_names_and_title_make_a_record_that_replays(names, title):
    rules = build("scat", {"lives": 1, "free_life": "no", "knock_at_once": "yes"}, title)
    steps, writer = written(rules, names, random.Random(1))
    record = parse_record(writer.text())
    assert (record.rules, outcome(record)["winner"]) == (rules, record.players[steps[-1][2].winner])


def test_a_record_never_holds_the_hand_being_played():
    for most_steps in range(1, 60):
        steps, writer = written(preset("house"), ["Ann", "Ben"], random.Random(2), most_steps=most_steps)
        game = steps[-1][2]
        assert writer.text().count("[[hands]]") == game.hands_dealt - (game.showdown is None)


def test_a_game_from_a_position_notes_its_start():
    _, writer = written(preset("scat"), ["Ann", "Ben", "Cy"], random.Random(1), lives=[2, 5, 0])
    assert parse_record(writer.text()).start == {"Ann": 2, "Cy": 0}
