"""The options, the presets, rules files, scoring and the rules in prose."""

from thirtyone_tui.rules.book import from_rulebook, rulebook
from thirtyone_tui.rules.building import OTHER_NAMES, PRESETS, build, changes, check_players, preset, revise
from thirtyone_tui.rules.rules import Rules
from thirtyone_tui.rules.saved import delete_rules, load, rename_rules, save_rules, saved_rules, saved_under
from thirtyone_tui.rules.scoring import best_score, score

__all__ = [
    "OTHER_NAMES",
    "PRESETS",
    "Rules",
    "best_score",
    "build",
    "changes",
    "check_players",
    "delete_rules",
    "from_rulebook",
    "load",
    "preset",
    "rename_rules",
    "revise",
    "rulebook",
    "save_rules",
    "saved_rules",
    "saved_under",
    "score",
]
