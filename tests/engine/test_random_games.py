"""What holds in every game, under any valid options and at any table size."""

import random
from itertools import combinations, islice, product
from typing import get_args

import pytest
from hypothesis import given, settings

from tests.engine.strategies import random_steps, random_table, reshuffled, rngs
from thirtyone_protocol import Move, MoveKind, ReplyDecoder, Update, encode
from thirtyone_tui import engine
from thirtyone_tui.engine import Moved, Refusal
from thirtyone_tui.rules import PRESETS, preset

EVERY_TABLE = [
    (name, players) for name in PRESETS for players in range(preset(name).fewest_players, preset(name).most_players + 1)
]
FAR_TOO_LONG = 500_000


def check_game(rules, players, rng, interruptions):
    deck = sorted(rules.cards)
    steps = random_steps(engine.new_game(rules, players), rng, interruptions=interruptions)
    for before, _, game in islice(steps, FAR_TOO_LONG):
        assert game.steps == before.steps + 1
        assert all(player.lives > 0 for player in game.players if player.status == "in")
        assert all(player.lives == 0 for player in game.players if player.status in ("zombie", "left"))
        if hand := game.hand:
            assert sorted(sum(hand.cards, hand.stock + hand.pile + hand.blind + hand.middle)) == deck
            assert all(len(hand.cards[s]) == 3 + (hand.stage == "discard" and s == hand.turn) for s in hand.order)
        if game.showdown is not None and game.showdown is not before.showdown:
            check_payments(before, game)
    assert game.winner is not None
    assert game.living == [game.winner] or game.in_play_off or rules.all_out == "dealer_wins"


def check_payments(before, game):
    """The payments shown are exactly the change in lives and loot, and a hand has one knock at most."""
    held = [player.lives + player.loot for player in before.players]
    for payment in game.showdown.payments:
        if payment.payer is not None:
            held[payment.payer] -= payment.lost
            assert payment.gained <= payment.lost
        if payment.payee is not None:
            held[payment.payee] += payment.gained
    if game.showdown.everyone_back:
        assert not any(held[seat] for seat in game.hand.order)
        held = [int(player.status != "left") for player in before.players]
    assert held == [player.lives + player.loot for player in game.players]
    knocks = sum(event.knock for event in game.hand.history)
    assert knocks <= 1
    assert (game.hand.knocker is not None) == bool(knocks or game.hand.announced)


def check_secrecy(rng):
    rules, players = random_table(rng)
    for _, _, game in islice(random_steps(engine.new_game(rules, players), rng, interruptions=True), 120):
        if game.hand is None:
            continue
        for seat in {game.turn, rng.choice([None, *range(len(game.players))])}:
            sent = encode(Update(view=engine.view_for(game, seat)))
            assert encode(Update(view=engine.view_for(reshuffled(game, seat, rng), seat))) == sent


@pytest.mark.parametrize(("name", "players"), EVERY_TABLE)
def test_each_preset_keeps_the_invariants_at_each_table_size(name, players):
    check_game(preset(name), players, random.Random(players), interruptions=False)


@given(rngs)
@settings(max_examples=120)
def test_any_rules_keep_the_invariants(rng):
    check_game(*random_table(rng), rng, interruptions=rng.random() < 0.5)


@given(rngs)
@settings(max_examples=60)
def test_reshuffling_what_a_seat_cannot_see_leaves_its_bytes_the_same(rng):
    check_secrecy(rng)


def test_the_reshuffle_moves_every_hidden_card_and_no_other():
    game, rng = engine.new_game(preset("house"), 3), random.Random(1)
    game = engine.apply(game, engine.chance(game, rng))
    hands = [reshuffled(game, 0, rng).hand for _ in range(10)]
    assert {hand.cards[0] for hand in hands} == {game.hand.cards[0]}
    assert len({h.cards[1] for h in hands}) == len({h.blind for h in hands}) == len({h.stock for h in hands}) == 10


@given(rngs)
@settings(max_examples=60)
def test_every_showdown_passes_the_protocols_limits(rng):
    rules, players = random_table(rng)
    for _, _, game in islice(random_steps(engine.new_game(rules, players), rng, interruptions=True), 400):
        if game.showdown is not None:
            update = Update(view=engine.view_for(game, game.turn))
            assert ReplyDecoder().feed(encode(update)) == [update]


def conceivable_moves(game):
    hand = game.hand
    held, stray = hand.cards[game.turn], hand.stock[:1]
    gives = [cards for size in (1, 2, 3) for cards in combinations(held, size)] + [stray, held[:1] * 2]
    takes = [cards for size in (1, 2, 3) for cards in combinations(hand.middle, size)] + [stray]
    for knock in (False, True):
        yield from (Move(kind, knock=knock) for kind in get_args(MoveKind))
        yield from (Move("discard", give, knock=knock) for give in gives)
        yield from (Move("swap", give, take, knock) for give, take in product(gives, takes))


@given(rngs)
@settings(max_examples=80)
def test_the_moves_offered_are_exactly_those_accepted(rng):
    rules, players = random_table(rng)
    for _, _, game in islice(random_steps(engine.new_game(rules, players), rng), 60):
        if game.turn is not None:
            offered = engine.legal_moves(game)
            tried = {move: engine.apply(game, Moved(game.turn, move)) for move in conceivable_moves(game)}
            assert {move for move, after in tried.items() if not isinstance(after, Refusal)} == set(offered)
            assert len(set(offered)) == len(offered)


@pytest.mark.slow
def test_thousands_more_option_sets_keep_the_invariants_and_their_secrets():
    for seed in range(2000):
        rng = random.Random(seed)
        check_game(*random_table(rng), rng, interruptions=seed % 2 == 0)
        if seed % 4 == 0:
            check_secrecy(rng)
