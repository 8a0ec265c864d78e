"""Gradient descent for the network."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from thirtyone_tui.bots.features import Rows
from thirtyone_tui.bots.hand_tables import Floats
from thirtyone_tui.bots.network import Network

OPPONENT, SUMMARY, FIRST, SECOND = 64, 32, 128, 64  # the widths of the layers
BATCH = 512


class Samples(NamedTuple):
    """Decisions at tables of one size: the one option that was picked, and the gain and the risk that followed."""

    rows: Rows
    targets: Floats


def untrained(example: Rows, rng: np.random.Generator) -> Network:
    def layer(inputs: int, outputs: int, spread: float) -> Floats:
        return rng.normal(0, spread / inputs**0.5, (inputs, outputs)).astype(np.float32)

    return Network(
        opponent=layer(example.opponents.shape[-1], OPPONENT, 1.4),
        opponent_bias=np.zeros(OPPONENT, np.float32),
        summary=layer(OPPONENT, SUMMARY, 0.7),
        table=layer(2 * SUMMARY + example.situation.shape[-1], FIRST, 0.7),
        option=layer(example.options.shape[-1], FIRST, 1),
        first_bias=np.zeros(FIRST, np.float32),
        second=layer(FIRST, SECOND, 1),
        second_bias=np.zeros(SECOND, np.float32),
        output=layer(SECOND, 2, 0.1),
        output_bias=np.zeros(2, np.float32),
    )


def batches(memory: Sequence[Samples], count: int, rng: np.random.Generator) -> Iterator[Samples]:
    sizes = np.array([len(samples.targets) for samples in memory])
    for index in rng.choice(len(memory), count, p=sizes / sizes.sum()):
        (rows, targets), picks = memory[index], rng.integers(sizes[index], size=BATCH)
        yield Samples(Rows(*(block.take(picks, axis=0) for block in rows)), targets[picks])


def gradient(network: Network, samples: Samples) -> Network:
    """The gradient of the loss: half the gain's squared error plus the risk's cross-entropy, summed over samples."""
    rows, layers = samples.rows, network.run(samples.rows)
    output = np.hstack((layers.gain, layers.risk)) - samples.targets
    second = output @ network.output.T * (layers.second > 0)
    first = second @ network.second.T * (layers.first > 0)
    table = first @ network.table[: 2 * SUMMARY].T
    by_seat = table[:, None, :SUMMARY].repeat(rows.opponents.shape[1], axis=1)
    by_seat[:, 0] += table[:, SUMMARY:]
    summary = by_seat.reshape(-1, SUMMARY) * (layers.summary > 0)
    opponent = summary @ network.summary.T * (layers.opponent > 0)
    return Network(
        opponent=rows.opponents.reshape(len(opponent), -1).T @ opponent,
        opponent_bias=opponent.sum(axis=0),
        summary=layers.opponent.T @ summary,
        table=layers.table.T @ first,
        option=rows.options[:, 0].T @ first,
        first_bias=first.sum(axis=0),
        second=layers.first.T @ second,
        second_bias=second.sum(axis=0),
        output=layers.second.T @ output,
        output_bias=output.sum(axis=0),
    )


class AdamW:
    """The AdamW optimiser, which changes a network's weights in place."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._means = [np.zeros_like(weights) for weights in network]
        self._squares = [np.full_like(weights, BATCH) for weights in network]  # starting high makes early steps small

    def step(self, slopes: Network, rate: float) -> None:
        for weights, mean, square, slope in zip(self._network, self._means, self._squares, slopes, strict=True):
            slope += 1e-9  # or a unit that never fires decays to subnormal numbers, which are very slow
            mean += 0.1 * (slope - mean)
            square += 0.005 * (slope * slope - square)
            weights -= rate * (mean / (np.sqrt(square) + 1e-3) + 0.02 * weights)
