"""The options, the presets, rules files, scoring and the rules in prose."""

from thirtyone_tui.rules.book import from_rulebook, rulebook
from thirtyone_tui.rules.building import PRESETS, build, changes, check_players, preset, revise
from thirtyone_tui.rules.rules import Rules
from thirtyone_tui.rules.saved import load, save_rules, saved_rules
from thirtyone_tui.rules.scoring import best_score, score
from thirtyone_tui.rules.stakes import money

__all__ = [
    "PRESETS",
    "Rules",
    "best_score",
    "build",
    "changes",
    "check_players",
    "from_rulebook",
    "load",
    "money",
    "preset",
    "revise",
    "rulebook",
    "save_rules",
    "saved_rules",
    "score",
]
