from random import Random

import numpy as np
import pytest

from scripts.train import fitting
from scripts.train.__main__ import example, new_tables, practise
from scripts.train.hands import Hands
from scripts.train.opponents import BASELINE, Opponents
from thirtyone_tui.bots import choose
from thirtyone_tui.bots.hand_tables import hand_tables
from thirtyone_tui.bots.network import Network
from thirtyone_tui.bots.observations import observe
from thirtyone_tui.bots.outcomes import NOBODY, lives_won
from thirtyone_tui.bots.tournament import step
from thirtyone_tui.engine import Dealt, Moved, new_game, view_for
from thirtyone_tui.rules import load, preset

ROW = np.zeros(1, np.intp)


def test_the_gradient_is_the_slope_of_the_loss_on_real_samples():
    rng = np.random.default_rng(1)
    network = fitting.untrained(example(rng), rng)
    samples = practise(network, new_tables(preset("scat"), 3, 20, rng), rng)

    def loss(weights):
        layers, (gain, risk) = weights.run(samples.rows), samples.targets.T[..., None]
        return np.sum((layers.gain - gain) ** 2 / 2 - risk * np.log(layers.risk) - (1 - risk) * np.log(1 - layers.risk))

    network = Network(*(layer.astype(np.float64) for layer in network))
    for field, slope in fitting.gradient(network, samples)._asdict().items():
        nudge = 1e-8 * rng.normal(size=slope.shape)
        nudged = network._replace(**{field: getattr(network, field) + nudge})
        assert loss(nudged) - loss(network) == pytest.approx(np.sum(slope * nudge), rel=1e-3)


@pytest.mark.parametrize("settings", [[], ["last_chance=yes", "thirty_one=showdown", "knock_at_once=yes"]])
def test_baselines_play_a_practice_hand_as_on_the_engine_and_the_learner_sees_the_same(settings):
    rules, rng, ended = load("scat", settings), np.random.default_rng(1), 0
    for _ in range(15):
        hands = Hands(rules, 3, 1, rng)
        names = np.array(rules.cards)
        dealt = Dealt(
            2, tuple(map(tuple, names[hands.cards[0]].tolist())), (), tuple(names[hands.deck[0, -10::-1]].tolist())
        )
        game = step(new_game(rules, 3), dealt)
        while game.showdown is None and hands.stock[0]:
            assert hands.playing[0]
            if game.turn == 0:
                real = observe(view_for(game, 0), rules, {})
                practised = hands.observed(ROW, hands.cards[:, 0], real.stakes, np.zeros((1, 3, 3)))
                np.testing.assert_equal(practised._asdict(), real._asdict())
            seat = game.turn
            baselines_turn(hands, seat, rules, rng)
            while game.turn == seat and game.showdown is None:
                game = step(game, Moved(seat, choose("baseline", view_for(game, seat), rules, Random(0))))
            assert {*names[hands.cards[0, seat]]} == {*game.hand.cards[seat]}
        if game.showdown:
            won, _ = lives_won(hand_tables(rules).index(hands.cards).T, hands.knocker, rules)
            assert (hands.playing[0], (5 + won[:, 0]).tolist()) == (False, [player.lives for player in game.players])
            ended += 1
    assert ended >= 12


def baselines_turn(hands, seat, rules, rng):
    four = np.column_stack((hands.cards[:, seat], hands.pile))
    baseline = Opponents(np.float32([BASELINE]), hands.knocker != NOBODY, rules, rng)
    takes, knocks = baseline.takes_and_knocks(four, 3, 0)
    if knocks[0] and hands.may_knock(ROW, four[:, None, :3])[0, 0]:
        hands.stand(ROW, seat)
        hands.knock(ROW, seat)
    else:
        four = hands.pick_up(ROW, seat, takes)
        hands.discard(ROW, seat, four, baseline.discards(four, takes), takes)
