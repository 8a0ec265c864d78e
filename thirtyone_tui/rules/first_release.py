"""What the first release can read. Its guests, and files in format 1, get nothing else."""

from msgspec.structs import replace

from thirtyone_tui.rules.building import changed, changes, preset_file, read_settings
from thirtyone_tui.rules.rules import Rules

LATER_OPTIONS = ("stake_per", "free_life_for", "first_turn_knock_ends_hand", "pass_is_final")
LATER_VALUES = {
    "dealer": {"loser": "rotate"},
    "three_of_a_kind": {"31": "30.5", "31.5": "30.5"},
    "ties": {"sets": "stand", "suits": "stand"},
    "knocker_tie": {"pays_two": "pays"},
}
"""Each with the nearest of the first release's."""


def nearest_in_first_release(rules: Rules) -> Rules:
    """The same rules, unless they use an option or a value that came later."""
    kept = {
        key: LATER_VALUES.get(key, {}).get(value, value)
        for key, value in changes(rules).items()
        if key not in LATER_OPTIONS
    }
    if rules.own_lives_name:
        kept["lives_name"] = "lives"
    if rules.free_life_for == "first":
        kept["free_life"] = "no"
    if rules.pass_is_final:
        kept |= {"passing": "yes", "swap_all_knocks": "no", "last_chance": "no"}
    return changed(replace(preset_file(rules.preset), **read_settings(kept)), {}, rules.title)


def format_needed(rules: Rules) -> int:
    """The lowest format of a rules file or a record that can hold these rules."""
    return 1 if nearest_in_first_release(rules) == rules else 2
