from random import Random

import numpy as np
import pytest

from scripts.train import fitting
from scripts.train.practice import Practice, example
from thirtyone_tui.bots.network import Network
from thirtyone_tui.rules import preset


@pytest.mark.parametrize("name", ["scat", "house"])
def test_the_gradient_is_the_slope_of_the_loss_on_real_lessons(name):
    rng, lots = Random(1), np.random.default_rng(1)
    network = fitting.untrained(example(preset(name), rng), lots)
    practice = Practice(network, rng)
    for _ in range(8):
        practice.play_hand(preset(name))
    lessons = max(practice.lessons().items())[1]

    def loss(weights):
        layers, (gain, risk) = weights.run(lessons.options, lessons.opponents), lessons.targets.T
        return np.sum((layers.gain - gain) ** 2 / 2 - risk * np.log(layers.risk) - (1 - risk) * np.log(1 - layers.risk))

    network = Network(*(layer.astype(np.float64) for layer in network))
    for field, slope in fitting.gradient(network, lessons)._asdict().items():
        nudge = 1e-8 * lots.normal(size=slope.shape)
        nudged = network._replace(**{field: getattr(network, field) + nudge})
        assert loss(nudged) - loss(network) == pytest.approx(np.sum(slope * nudge), rel=1e-3)
