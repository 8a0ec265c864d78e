"""What `hard` expects of a move: who pays at a showdown, and what that is worth towards winning the game.

The payments leave out a zombie's attack and the rarest kinds of tie.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from thirtyone_protocol import Move, Offer, Standing, View
from thirtyone_tui.bots.hand_tables import Flags, Floats, Ints, hand_tables
from thirtyone_tui.bots.history import opponents
from thirtyone_tui.rules import Rules

NOBODY = -1
_FOR_A_TIED_KNOCKER = {"pays": 0, "pays_alone": 0, "safe": -1, "pays_two": 1}  # lives lost beyond the usual one
_LOSS_RATE = {"pile": 0.62, "middle": 0.85}  # how fast `hard` loses lives, with each opponent's rate as 1
_MOST_LIVES = 10  # more than this make no difference to the chance of winning
_MOST_GAIN = 6
_TIMES = np.append(np.linspace(0, 6.5, 27) ** 2, 200)  # moments in a game, in lives lost; by the last, everyone is out


class Forecast(NamedTuple):
    offer: Offer
    gain: float
    """The expected gain from the rest of the hand after this move, in lives."""
    risk: float
    """The chance of ending with a losing hand: the lowest, or any but the best where all those pay."""

    @property
    def move(self) -> Move:
        return self.offer.move


def lives_won(hands: Ints, knocker: Ints, rules: Rules) -> tuple[Ints, Flags]:
    """The lives won, and whether the first seat's hand is a losing one. `hands` and the lives are (seat, showdown)."""
    tables, seats = hand_tables(rules), np.arange(len(hands))[:, None]
    strength = tables.strength.take(hands)
    lowest, best = strength == strength.min(axis=0), strength == strength.max(axis=0)
    losing = lowest if rules.losers == "lowest" else ~best
    knocked, alone = seats == knocker, lowest.sum(axis=0) == 1
    lost = losing + (lowest & knocked) * np.where(alone, rules.failed_knock - 1, _FOR_A_TIED_KNOCKER[rules.knocker_tie])
    if rules.thirty_one == "others_pay":
        safe = tables.thirty_one.take(hands)
        lost = np.where(safe.any(axis=0), ~safe, lost)
    if rules.thirty_one_costs_knocker_two:
        safe = tables.thirty_one.take(hands)
        lost = np.where(safe.any(axis=0) & knocked & ~safe, 2, lost)
    if rules.three_aces_cost_everyone:
        safe = tables.three_aces.take(hands)
        lost = np.where(safe.any(axis=0), ~safe, lost)
    won = -lost
    if rules.pay == "winner":
        won += (seats == strength.argmax(axis=0)) * lost.sum(axis=0)
    if rules.three_aces_gain_a_life:
        won += tables.three_aces.take(hands)
    return won, losing[0]


def lives_to_lose(view: View, rules: Rules) -> tuple[int, ...]:
    """Each player's lives, in turn order from the viewer's own seat. A life that can still be bought counts."""

    def lives(player: Standing) -> int:
        return player.lives + (player.status == "in" and rules.buy_backs != "none" and not player.buy_backs)

    assert view.seat is not None
    return tuple(lives(view.players[seat]) for seat in (view.seat, *opponents(view)))


def gain(lives: Ints, won: Ints, rules: Rules) -> Floats:
    """How much each outcome changes the first player's chance of winning the game, where losing one life is -1.

    Both arrays are (player, outcome). So a last life is dear, and a life is best taken from the leader.
    """
    if not lives[0].all():
        return won[0].astype(np.float32)  # type: ignore[no-any-return]  # a zombie can win only loot
    if rules.pay == "pot":
        lives = np.minimum(lives, _MOST_LIVES)
    after = np.maximum(lives + won, 0) * (lives > 0)
    after = np.where(after.any(axis=0), after, lives)  # a hand that puts everyone out is void
    before, one_less = _chance(lives, rules), _chance(lives - np.eye(len(lives), 1, dtype=np.intp), rules)
    return np.clip((_chance(after, rules) - before) / (before - one_less), -_MOST_GAIN, _MOST_GAIN).astype(np.float32)


def _chance(lives: Ints, rules: Rules) -> NDArray[np.float64]:
    """The first player's chance of winning: their share where counters go round, or else of being the last out."""
    if rules.pay == "winner":
        return lives[0] / lives.sum(axis=0)  # type: ignore[no-any-return]
    going_out, already_out = _race(_LOSS_RATE[rules.table])
    return (going_out[lives[0]] * already_out[lives[1:]].prod(axis=0)).sum(axis=1)  # type: ignore[no-any-return]


@cache
def _race(rate: float) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """By lives and span of time: the chance that the player goes out in it, and that an opponent is out by then."""

    def out_by(mean_losses: NDArray[np.float64]) -> NDArray[np.float64]:
        ratios = mean_losses / np.arange(1, _MOST_LIVES + 1)[:, None]
        exactly = np.exp(-mean_losses) * np.vstack((np.ones_like(mean_losses), ratios)).cumprod(axis=0)  # Poisson
        return 1 - np.vstack((np.zeros_like(mean_losses), exactly.cumsum(axis=0)))

    return np.diff(out_by(rate * _TIMES)), out_by((_TIMES[1:] + _TIMES[:-1]) / 2)
