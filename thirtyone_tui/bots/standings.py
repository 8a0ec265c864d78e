"""What a hand's gains and losses are worth towards winning the game."""

from collections.abc import Sequence

import numpy as np

from thirtyone_protocol import Standing
from thirtyone_tui.bots.hand_tables import Floats
from thirtyone_tui.rules import Rules

_POWER = 1.8


def gain(players: Sequence[Standing], won: Floats, rules: Rules) -> Floats:
    """For the first of `players`, counting one of their own lives as 1. `won` is in lives, as (player, outcome).

    A player's chance of winning is taken to be their share of the lives where counters go round, and to grow faster
    than that where they go to a pot. So a last life is dear, and a life is best taken from the leader.
    """
    lives = np.array([[_lives_to_come(player, rules)] for player in players], np.float32)
    if not lives[0, 0]:
        return won[0]  # type: ignore[no-any-return]  # a zombie can win only loot
    power = 1 if rules.pay == "winner" else _POWER

    def chance(change: Floats) -> Floats:
        shares = (np.maximum(lives + change, 0.001) * (lives > 0)) ** power
        return shares[0] / shares.sum(axis=0)  # type: ignore[no-any-return]

    one_life = np.eye(len(lives), 1, dtype=np.float32)
    now = chance(0 * one_life)
    return (chance(won) - now) / (now - chance(-one_life))


def _lives_to_come(player: Standing, rules: Rules) -> int:
    return player.lives + (player.status == "in" and rules.buy_backs != "none" and not player.buy_backs)
