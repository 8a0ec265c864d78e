"""Who pays at many showdowns at once. It leaves out a zombie's attack and the rarest kinds of tie."""

import numpy as np

from thirtyone_tui.bots.hand_tables import Flags, Ints, hand_tables
from thirtyone_tui.rules import Rules

NOBODY = -1
_FOR_A_TIED_KNOCKER = {"pays": 0, "pays_alone": 0, "safe": -1, "pays_two": 1}  # lives lost beyond the usual one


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
