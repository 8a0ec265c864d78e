"""Computer players and the coach: a view in, a move out."""

from thirtyone_tui.bots.coach import advise, review
from thirtyone_tui.bots.levels import LEVELS, choose

__all__ = ["LEVELS", "advise", "choose", "review"]
