"""Trains the network of the `hard` robot and the coach, for games with a pile. From the checkout:

    python -m scripts.train --rounds 130

Each round plays hands on the real engine against a mix of opponents, then fits the network to the latest rounds.
The run is seeded; another numpy or processor may round differently, and the weights then drift apart.
"""

import argparse
import sys
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np

from scripts.train.fitting import AdamW, Samples, batches, gradient, untrained
from scripts.train.practice import Practice, example, house_rules
from thirtyone_tui import bots
from thirtyone_tui.bots.network import Network
from thirtyone_tui.rules import preset

SAMPLES_A_ROUND = 20_000
PLAIN_SCAT = 0.85  # the rest of a round is played under one random set of house rules
ROUNDS_REMEMBERED = 60


def train(rounds: int, seed: int) -> Iterator[Network]:
    """The network after each round."""
    rng, numpy_rng = Random(seed), np.random.default_rng(seed)
    scat = preset("scat")
    network = untrained(example(scat, rng), numpy_rng)
    optimiser, memory = AdamW(network), deque[dict[int, Samples]]()
    for done in range(rounds):
        practice = Practice(network, rng)
        for share, rules in ((PLAIN_SCAT, scat), (1, house_rules(scat, rng))):
            while practice.count < share * SAMPLES_A_ROUND:
                practice.play_hand(rules)
        memory.append(practice.samples())
        # Early targets come from a poor player, so they are soon forgotten.
        while len(memory) > min(2 + 2 * done // 3, ROUNDS_REMEMBERED):
            memory.popleft()
        for batch in batches(memory, numpy_rng):
            optimiser.step(gradient(network, batch), rate=0.0015 * (1 - done / rounds) ** 2 + 0.00002)
        yield network


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.train", description="Train the hard robot.")
    parser.add_argument("--rounds", type=int, required=True)
    parser.add_argument("--seed", type=int, default=31)
    parser.add_argument("--into", type=Path, default=Path(bots.__file__).with_name("weights"), metavar="FOLDER")
    arguments = parser.parse_args()
    for done, network in enumerate(train(arguments.rounds, arguments.seed), 1):
        print(f"round {done} of {arguments.rounds}, {time.process_time():.0f} s", file=sys.stderr)
        weights = {name: layer.astype(np.float16) for name, layer in network._asdict().items()}
        np.savez_compressed(arguments.into / "pile.npz", **weights)


if __name__ == "__main__":
    main()
