"""Robots and the coach: a view in, a move out.

`hard` and the coach need numpy, which is slow to load, so they are imported when first used.
"""

from thirtyone_protocol import Advice, Move, View
from thirtyone_tui.bots.habits import NO_HABITS, Habits
from thirtyone_tui.bots.levels import LEVELS, choose
from thirtyone_tui.rules import Rules

__all__ = ["LEVELS", "advise", "choose", "review"]


def advise(view: View, rules: Rules, habits: Habits = NO_HABITS) -> Advice:
    """The coach's choice among `view.offers`, which must not be empty, with its reason."""
    from thirtyone_tui.bots import coach

    return coach.advise(view, rules, habits)


def review(view: View, rules: Rules, move: Move) -> Advice | None:
    """The coach's own move, if it is clearly better than `move`."""
    from thirtyone_tui.bots import coach

    return coach.review(view, rules, move)
