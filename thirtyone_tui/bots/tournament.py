"""Whole games between robots, on every core."""

import math
import os
import signal
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields
from functools import partial
from multiprocessing import get_context
from random import Random

from thirtyone_tui.bots.habits import NO_HABITS, Habits, after_hand
from thirtyone_tui.bots.levels import choose
from thirtyone_tui.engine import Game, Input, Moved, apply, chance, new_game, view_for
from thirtyone_tui.rules import Rules

_Z_95 = 1.96
_GAMES_A_BATCH = 20


@dataclass
class TournamentTally:
    """The totals of some games. Each counter is by kind of player, summed over the seats of that kind."""

    games: int = 0
    hands: int = 0
    turns: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    lives_lost: Counter[str] = field(default_factory=Counter)
    full_hands: int = 0
    """The hands in which every seat was dealt in."""
    full_turns: int = 0
    full_lowest: Counter[str] = field(default_factory=Counter)

    def __add__(self, other: "TournamentTally") -> "TournamentTally":
        return TournamentTally(*(getattr(self, part.name) + getattr(other, part.name) for part in fields(self)))

    def count_hand(self, game: Game, seats: Sequence[str]) -> None:
        hand, showdown = game.hand, game.showdown
        assert hand is not None
        assert showdown is not None
        self.hands += 1
        self.turns += hand.turns
        lives = {shown.seat: shown.lives for shown in showdown.hands}
        for payment in showdown.payments:
            if payment.payer is not None and lives[payment.payer]:  # a zombie pays in loot
                self.lives_lost[seats[payment.payer]] += payment.lost
        if len(hand.order) == len(seats):
            self.full_hands += 1
            self.full_turns += hand.turns
            self.full_lowest.update(seats[seat] for seat in showdown.lowest)


def interval(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share, which stays sensible near none and all."""
    share, spread = successes / trials, _Z_95**2 / trials
    centre = (share + spread / 2) / (1 + spread)
    half = math.sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)
    return max(centre - half, 0), min(centre + half, 1)


def step(game: Game, happening: Input) -> Game:
    """The game after an input that is known to be legal."""
    after = apply(game, happening)
    assert isinstance(after, Game), after
    return after


def advance(game: Game, seats: Sequence[str], rng: Random, habits: Habits = NO_HABITS) -> Game:
    """The game after the next move by whichever robot has the turn, or else after the next shuffle."""
    seat = game.turn
    if seat is None:
        return step(game, chance(game, rng))
    return step(game, Moved(seat, choose(seats[seat], view_for(game, seat), game.rules, rng, habits)))


def play(
    rules: Rules, seats: Sequence[str], games: int, seed: int, cores: int | None = None
) -> Iterator[TournamentTally]:
    """Plays the games, and yields the total after each batch.

    Each game has its own seed, so `cores` changes only the speed.
    """
    starts = range(0, games, _GAMES_A_BATCH)
    total = TournamentTally()
    for tally in _tallies(partial(_play_batch, rules, seats, seed, games), starts, min(cores or _cores(), len(starts))):
        total += tally
        yield total


def _tallies(work: partial[TournamentTally], starts: range, cores: int) -> Iterator[TournamentTally]:
    if cores == 1:
        yield from map(work, starts)
        return
    # Spawning is all that Windows has, so it is what runs everywhere. Leaving the block ends the workers.
    with get_context("spawn").Pool(cores, _start_worker) as pool:
        yield from pool.imap_unordered(work, starts)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to answer
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # every core is busy already


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _play_batch(rules: Rules, seats: Sequence[str], seed: int, games: int, start: int) -> TournamentTally:
    tally = TournamentTally()
    for number in range(start, min(start + _GAMES_A_BATCH, games)):
        shift = number % len(seats)
        rotated = [*seats[shift:], *seats[:shift]]
        game, rng, counted = new_game(rules, len(seats)), Random(f"{seed}/{number}"), 0
        habits = NO_HABITS
        while game.winner is None:
            game = advance(game, rotated, rng, habits)
            if game.hand and game.showdown and game.hands_dealt > counted:
                counted += 1
                habits = after_hand(habits, game.hand.history, game.showdown)
                tally.count_hand(game, rotated)
        tally.games += 1
        tally.wins[rotated[game.winner]] += 1
    return tally
