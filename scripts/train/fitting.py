"""Gradient descent for the network."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from thirtyone_tui.bots.features import Position
from thirtyone_tui.bots.network import Array, Network

WIDTH = 56
BATCH, BATCHES_A_ROUND = 512, 700


class Samples(NamedTuple):
    """Decisions at tables of one size, each with the gain and the risk that followed."""

    options: Array
    opponents: Array
    targets: Array


def untrained(example: Position, rng: np.random.Generator) -> Network:
    def layer(inputs: int, outputs: int, spread: float) -> Array:
        return rng.normal(0, spread / inputs**0.5, (inputs, outputs)).astype(np.float32)

    return Network(
        option=layer(len(example.option_rows[0]), 2 * WIDTH, 1),
        option_bias=np.zeros(2 * WIDTH, np.float32),
        opponent=layer(len(example.opponent_rows[0]), WIDTH, 0.7),
        hidden=layer(2 * WIDTH, WIDTH, 0.7),
        hidden_bias=np.zeros(WIDTH, np.float32),
        output=layer(WIDTH, 2, 0.1),
        output_bias=np.zeros(2, np.float32),
    )


def batches(memory: Sequence[dict[int, Samples]], rng: np.random.Generator) -> Iterator[Samples]:
    """Each batch is of one table size, so that its opponents make one array."""
    sizes = sorted({size for samples in memory for size in samples})
    pools = [
        Samples(*map(np.concatenate, zip(*(samples[size] for samples in memory if size in samples), strict=True)))
        for size in sizes
    ]
    counts = np.array([len(pool.targets) for pool in pools])
    for index in rng.choice(len(pools), BATCHES_A_ROUND, p=counts / counts.sum()):
        rows = rng.integers(counts[index], size=BATCH)
        yield Samples(*(column[rows] for column in pools[index]))


def gradient(network: Network, samples: Samples) -> Network:
    """Of half the squared error of the gain plus the cross-entropy of the risk, summed over the samples."""
    layers = network.run(samples.options, samples.opponents)
    output = np.stack((layers.gain, layers.risk), axis=1) - samples.targets
    hidden = output @ network.output.T * (layers.hidden > 0)
    joined = hidden @ network.hidden.T
    facing = joined[:, None, :WIDTH] * (layers.facing > 0)
    first = np.concatenate((facing.sum(axis=1), joined[:, WIDTH:] * (layers.joined[:, WIDTH:] > 0)), axis=1)
    return Network(
        option=samples.options.T @ first,
        option_bias=first.sum(axis=0),
        opponent=samples.opponents.reshape(-1, len(network.opponent)).T @ facing.reshape(-1, WIDTH),
        hidden=layers.joined.T @ hidden,
        hidden_bias=hidden.sum(axis=0),
        output=layers.hidden.T @ output,
        output_bias=output.sum(axis=0),
    )


class AdamW:
    """Changes a network's weights in place."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._means = [np.zeros_like(weights) for weights in network]
        self._squares = [np.full_like(weights, BATCH) for weights in network]  # starting high makes early steps small

    def step(self, slopes: Network, rate: float) -> None:
        for weights, mean, square, slope in zip(self._network, self._means, self._squares, slopes, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.005 * (slope * slope - square)
            weights -= rate * (mean / (np.sqrt(square) + 1e-3) + 0.03 * weights)
