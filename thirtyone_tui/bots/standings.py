"""What a hand's gains and losses are worth towards winning the game."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from thirtyone_protocol import Standing, View
from thirtyone_tui.bots.hand_tables import Floats, Ints
from thirtyone_tui.bots.turn_order import opponents
from thirtyone_tui.rules import Rules

_LOSS_RATE = {"pile": 0.62, "middle": 0.85}  # how fast `hard` loses lives, with each opponent's rate as 1
_MOST_LIVES = 10  # more than this make no difference to the chance of winning
_MOST_GAIN = 6
_TIMES = np.append(np.linspace(0, 6.5, 27) ** 2, 200)  # moments in a game, in lives lost; by the last, everyone is out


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
    now, one_less = _chance(lives, rules), _chance(lives - np.eye(len(lives), 1, dtype=np.intp), rules)
    return np.clip((_chance(after, rules) - now) / (now - one_less), -_MOST_GAIN, _MOST_GAIN).astype(np.float32)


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
