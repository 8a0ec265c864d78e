"""Trains the network of the `hard` robot and the coach, for games with a pile. From the checkout:

    python -m scripts.train --rounds 500

Each round plays hands against a mix of opponents, then fits the network to the latest rounds.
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
from msgspec.structs import replace

from scripts.train.fitting import BATCH, AdamW, Samples, batches, gradient, untrained
from scripts.train.hands import Hands
from scripts.train.opponents import KEEPS, random_styles
from scripts.train.practice import Practice, Tables
from thirtyone_tui import bots
from thirtyone_tui.bots.features import Rows, describe
from thirtyone_tui.bots.network import Network
from thirtyone_tui.bots.observations import Options
from thirtyone_tui.rules import Rules, preset

SCAT = preset("scat")
TABLES = {2: 1500, 3: 1300, 4: 2200}  # of each size, in every round
LARGER_TABLES = (5, 5, 5, 6, 6, 6, 6, 7, 8, 10, 12)  # each round has one of these sizes too
OTHER_TABLES = 800  # of that size, and as many again with house rules
NEW_GAME = 0.07  # how often a table's habits are forgotten after a hand
ROUNDS_REMEMBERED = 12
USES_OF_A_SAMPLE = 2
VARIATIONS: dict[str, tuple[object, ...]] = {
    "deck": (40, 36, 32),
    "three_of_a_kind": ("nothing", "30", "31", "beats_points"),
    "sequence": ("30", "beats_points"),
    "ties": ("cards",),
    "knock_at_once": (True,),
    "knock_minimum": (17, 21, 25),
    "knock_after_swap": (True,),
    "last_chance": (True,),
    "failed_knock": (1,),
    "thirty_one": ("showdown", "plays_on"),
    "losers": ("all_but_best",),
    "pay": ("winner",),
}


def house_rules(rng: Random) -> Rules:
    return replace(SCAT, **{key: rng.choice(values) for key, values in VARIATIONS.items() if rng.random() < 0.22})


def example(rng: np.random.Generator) -> Rows:
    """The features of an arbitrary position, which give the sizes of the network's inputs."""
    hands, row = Hands(SCAT, 2, 1, rng), np.zeros(1, np.intp)
    four = hands.pick_up(row, 0, np.ones(1, np.bool_))
    observed = hands.observed(row, four, np.zeros((1, 3), np.float32), np.zeros((1, 2, 3), np.float32))
    return describe(observed, Options(four[:, KEEPS], four, four < 0), SCAT)


def new_tables(rules: Rules, players: int, count: int, rng: np.random.Generator) -> Tables:
    return Tables(rules, random_styles(count, players, rng), np.zeros((count, players, 3), np.float32))


def practise(network: Network, tables: Tables, rng: np.random.Generator) -> Samples:
    count, players, _ = tables.habits.shape
    renewed = rng.random(count) < NEW_GAME
    tables.habits[renewed], tables.styles[renewed] = 0, random_styles(count, players, rng)[renewed]
    lives = rng.integers(1, rng.integers(3, 7, count, endpoint=True), (players, count))
    return Practice(network, tables, lives, np.asarray(rng.integers(players, size=count)), rng).play()


def train(rounds: int, seed: int) -> Iterator[Network]:
    """The network after each round."""
    picker, rng = Random(seed), np.random.default_rng(seed)
    network = untrained(example(rng), rng)
    optimiser, memory = AdamW(network), deque[Samples](maxlen=ROUNDS_REMEMBERED * (len(TABLES) + 2))
    usual = [new_tables(SCAT, players, count, rng) for players, count in TABLES.items()]
    larger = {players: new_tables(SCAT, players, OTHER_TABLES, rng) for players in LARGER_TABLES}
    varied = {players: new_tables(SCAT, players, OTHER_TABLES, rng) for players in (2, 3, 4, 5, 7)}
    for done in range(rounds):
        with_house_rules = picker.choice(list(varied.values()))._replace(rules=house_rules(picker))
        tables = (*usual, larger[picker.choice(LARGER_TABLES)], with_house_rules)
        latest = [practise(network, each, rng) for each in tables]
        memory += latest
        for batch in batches(memory, USES_OF_A_SAMPLE * sum(len(each.targets) for each in latest) // BATCH, rng):
            optimiser.step(gradient(network, batch), rate=0.0012 * (1 - done / rounds) ** 2 + 0.00001)
        yield network


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.train", description="Train the hard robot.")
    parser.add_argument("--rounds", type=int, required=True)
    parser.add_argument("--seed", type=int, default=31)
    parser.add_argument("--into", type=Path, default=Path(bots.__file__).with_name("weights"), metavar="FOLDER")
    arguments = parser.parse_args()
    for done, network in enumerate(train(arguments.rounds, arguments.seed), 1):
        print(f"round {done} of {arguments.rounds}, {time.process_time():.0f} s", file=sys.stderr)
        fields = [(name, "<f2", layer.shape) for name, layer in network._asdict().items()]
        np.save(arguments.into / "pile.npy", np.array(tuple(network), fields))


if __name__ == "__main__":
    main()
