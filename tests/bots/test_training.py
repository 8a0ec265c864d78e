from random import Random

import numpy as np
import pytest

from scripts.train import fitting
from scripts.train.practice import Practice, example
from thirtyone_tui.bots.network import Network
from thirtyone_tui.rules import preset


def test_the_gradient_is_the_slope_of_the_loss_on_real_samples():
    rng, numpy_rng = Random(1), np.random.default_rng(1)
    network = fitting.untrained(example(preset("scat"), rng), numpy_rng)
    practice = Practice(network, rng)
    for _ in range(8):
        practice.play_hand(preset("scat"))
    samples = max(practice.samples().items())[1]

    def loss(weights):
        layers, (gain, risk) = weights.run(samples.options, samples.opponents), samples.targets.T
        return np.sum((layers.gain - gain) ** 2 / 2 - risk * np.log(layers.risk) - (1 - risk) * np.log(1 - layers.risk))

    network = Network(*(layer.astype(np.float64) for layer in network))
    for field, slope in fitting.gradient(network, samples)._asdict().items():
        nudge = 1e-8 * numpy_rng.normal(size=slope.shape)
        nudged = network._replace(**{field: getattr(network, field) + nudge})
        assert loss(nudged) - loss(network) == pytest.approx(np.sum(slope * nudge), rel=1e-3)
