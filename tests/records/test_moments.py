"""A record as moments to step through."""

from pathlib import Path

from hypothesis import given, settings

from tests.engine.strategies import random_table, rngs
from tests.records.games import written
from thirtyone_tui.engine import Moved
from thirtyone_tui.records.moments import replay_of
from thirtyone_tui.records.reading import parse_record, read_record

CASES = Path(__file__).parent / "cases"


def test_a_draw_and_the_shuffle_that_completes_it_are_one_moment():
    draw = replay_of(read_record(CASES / "scat-new-stock.toml")).hands[0].moments[-3]
    assert ([event.kind for event in draw.events], draw.mover, draw.new_cards) == (["restock", "draw"], 0, ("Qs",))


def test_nobody_pays_before_the_showdowns_own_moment():
    moments = replay_of(read_record(CASES / "scat-welfare.toml")).hands[0].moments
    assert [[player.lives for player in moment.view.players] for moment in moments] == [[6, 6, 6], [6, 5, 5]]


@given(rngs)
@settings(max_examples=25)
def test_every_move_of_play_has_one_moment_and_was_on_offer(rng):
    rules, players = random_table(rng)
    steps, writer = written(rules, "ABCDEFGHIJKL"[:players], rng, interruptions=True)
    told = replay_of(parse_record(writer.text()))
    choices = [choice for hand in told.hands for moment in hand.moments if (choice := moment.choice())]
    moves = [each.move for before, each, _ in steps if isinstance(each, Moved) and not before.may_buy_back]
    assert [move for _, move in choices] == moves
    assert all(move in [offer.move for offer in view.offers] for view, move in choices)
    assert all(hand.moments[-1].shown for hand in told.hands)
