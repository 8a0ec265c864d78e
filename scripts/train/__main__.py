"""Trains the network of the `hard` level and the coach. From the checkout:

    python -m scripts.train pile --rounds 130
    python -m scripts.train middle --rounds 40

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

from scripts.train.fitting import AdamW, Lessons, batches, gradient, untrained
from scripts.train.practice import Practice, example, house_rules
from thirtyone_tui import bots
from thirtyone_tui.bots.network import Network
from thirtyone_tui.rules import PRESETS, preset

LESSONS_A_ROUND = 20_000
FROM_PRESETS = 0.85  # the rest of a round is played under one random set of house rules
ROUNDS_REMEMBERED = 60


def train(table: str, rounds: int, seed: int) -> Iterator[Network]:
    """The network after each round."""
    rng, lots = Random(seed), np.random.default_rng(seed)
    presets = [rules for rules in map(preset, PRESETS) if rules.table == table]
    network = untrained(example(presets[0], rng), lots)
    optimiser, memory = AdamW(network), deque[dict[int, Lessons]]()
    for done in range(rounds):
        practice = Practice(network, rng)
        for share, games in ((FROM_PRESETS, presets), (1, [house_rules(rng.choice(presets), rng)])):
            while practice.count < share * LESSONS_A_ROUND:
                practice.play_hand(rng.choice(games))
        memory.append(practice.lessons())
        # Early targets come from a poor player, so they are soon forgotten.
        while len(memory) > min(2 + 2 * done // 3, ROUNDS_REMEMBERED):
            memory.popleft()
        for batch in batches(memory, lots):
            optimiser.step(gradient(network, batch), rate=0.0015 * (1 - done / rounds) ** 2 + 0.00002)
        yield network


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.train", description="Train the hard computer player.")
    parser.add_argument("table", choices=("pile", "middle"))
    parser.add_argument("--rounds", type=int, required=True)
    parser.add_argument("--seed", type=int, default=31)
    parser.add_argument("--into", type=Path, default=Path(bots.__file__).with_name("weights"), metavar="FOLDER")
    arguments = parser.parse_args()
    for done, network in enumerate(train(arguments.table, arguments.rounds, arguments.seed), 1):
        print(f"round {done} of {arguments.rounds}, {time.process_time():.0f} s", file=sys.stderr)
        weights = {name: layer.astype(np.float16) for name, layer in network._asdict().items()}
        np.savez_compressed(arguments.into / f"{arguments.table}.npz", **weights)


if __name__ == "__main__":
    main()
