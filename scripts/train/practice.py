"""Plays single hands, and turns each decision into a sample whose target is its TD(lambda) return."""

from collections import defaultdict
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from scripts.train.fitting import Samples
from thirtyone_protocol import Move, Seat, Showdown
from thirtyone_tui.bots.features import Position, Row, describe
from thirtyone_tui.bots.forecast import Forecast
from thirtyone_tui.bots.network import Network, by_option
from thirtyone_tui.bots.sensible import narrowed
from thirtyone_tui.bots.tournament import advance, step
from thirtyone_tui.engine import Game, Moved, chance, new_game, view_for
from thirtyone_tui.rules import Rules

LAMBDA = 0.55
EXPLORING = 0.1  # how often a move is picked at random, the better ones more likely
SIDE_KNOCKS = 0.2  # how often a knock that was not made is played out as well, for the coach's odds
MIXED_TABLES = 0.15  # at the others, all opponents are of one kind

# Each kind and each table size has the weight with which it comes up.
OPPONENTS = {"baseline": 42, "normal": 34, "baseline21": 6, "baseline24": 5, "baseline29": 3, "baseline-never": 4,
             "easy": 3, "hard": 3}  # fmt: skip
PLAYERS = {2: 40, 3: 15, 4: 22, 5: 9, 6: 10, 7: 1, 8: 1, 10: 1, 12: 1}
VARIATIONS: dict[str, tuple[object, ...]] = {
    "deck": (52, 40, 36, 32),
    "three_of_a_kind": ("nothing", "30", "30.5", "beats_points"),
    "sequence": ("nothing", "30", "beats_points"),
    "ties": ("stand", "cards"),
    "knock_at_once": (False, True),
    "knock_minimum": (0, 17, 21, 25),
    "knock_after_swap": (False, True),
    "last_chance": (False, True),
    "passing": (False, True),
    "failed_knock": (1, 2),
    "thirty_one": ("others_pay", "showdown", "plays_on"),
    "losers": ("lowest", "all_but_best"),
    "pay": ("pot", "winner"),
}


def house_rules(rules: Rules, rng: Random) -> Rules:
    return replace(rules, **{key: rng.choice(values) for key, values in VARIATIONS.items() if rng.random() < 0.35})


def example(rules: Rules, rng: Random) -> Position:
    """Any position at all, to count the features in."""
    game = new_game(rules, 2)
    while game.turn is None:
        game = step(game, chance(game, rng))
    return describe(view_for(game, game.turn), rules)


class Decision(NamedTuple):
    position: Position
    picked: Forecast
    best: Forecast


class Practice:
    """One round's hands."""

    def __init__(self, network: Network, rng: Random) -> None:
        self.count = 0
        self._network, self._rng = network, rng
        self._by_size: dict[int, list[tuple[Row, list[Row], tuple[float, float]]]] = defaultdict(list)

    def samples(self) -> dict[int, Samples]:
        return {
            size: Samples(*(np.array(column, np.float32) for column in zip(*rows, strict=True)))
            for size, rows in self._by_size.items()
        }

    def play_hand(self, rules: Rules) -> None:
        rng = self._rng
        players = min(rng.choices(list(PLAYERS), list(PLAYERS.values()))[0], rules.most_players)
        kinds = rng.choices(list(OPPONENTS), list(OPPONENTS.values()), k=players - 1)
        seats = ["hard", *(kinds if rng.random() < MIXED_TABLES else kinds[:1] * (players - 1))]
        lives = [rng.randint(1, 5) for _ in range(players)]
        game = new_game(rules, players, lives)
        self._play_out(step(game, chance(game, rng)), seats, {})

    def _play_out(self, game: Game, seats: list[str], trails: dict[Seat, list[Decision]]) -> None:
        while game.showdown is None:
            seat = game.turn
            if seat is not None and seats[seat] == "hard":
                game = step(game, Moved(seat, self._decide(game, seat, seats, trails.setdefault(seat, []))))
            else:
                game = advance(game, seats, self._rng)
        won = {shown.seat: game.players[shown.seat].lives - shown.lives for shown in game.showdown.hands}
        for seat, trail in trails.items():
            gain = won[seat] - (sum(won.values()) - won[seat]) / (len(won) - 1)
            self._learn(trail, gain, _has_losing_hand(game.showdown, seat, game.rules))

    def _decide(self, game: Game, seat: Seat, seats: list[str], trail: list[Decision]) -> Move:
        view, rng = view_for(game, seat), self._rng
        position = describe(view, game.rules)
        forecasts = by_option(position, self._network)
        sensible = narrowed(view, game.rules).offers
        picked = best = max((each for each in forecasts if each.offer in sensible), key=lambda each: each.gain)
        if rng.random() < EXPLORING:
            picked = rng.choices(forecasts, [0.02 + 2 ** (5 * (other.gain - best.gain)) for other in forecasts])[0]
        knock = next((other for other in forecasts if other.move.kind == "knock" and other is not picked), None)
        if knock and rng.random() < SIDE_KNOCKS:
            self._play_out(step(game, Moved(seat, knock.move)), seats, {seat: [Decision(position, knock, best)]})
        trail.append(Decision(position, picked, best))
        return picked.move

    def _learn(self, trail: list[Decision], gain: float, risk: float) -> None:
        for (options, option_rows, opponent_rows), picked, best in reversed(trail):
            # A take teaches nothing: the discard that follows it has the very same row.
            if picked.move.kind != "take":
                row = option_rows[[option.offer for option in options].index(picked.offer)]
                self._by_size[len(opponent_rows)].append((row, opponent_rows, (gain, risk)))
                self.count += 1
            elif picked is best:
                continue
            carried = LAMBDA if picked is best else 0
            gain, risk = best.gain + carried * (gain - best.gain), best.risk + carried * (risk - best.risk)


def _has_losing_hand(showdown: Showdown, seat: Seat, rules: Rules) -> bool:
    if rules.losers == "lowest":
        return seat in showdown.lowest
    strengths = {shown.seat: shown.value.strength for shown in showdown.hands}
    return strengths[seat] < max(strengths.values())
