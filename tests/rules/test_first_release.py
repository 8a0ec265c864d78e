"""What is sent to and stored for the first release holds only what it knows."""

import tomllib

import pytest
from hypothesis import given

from tests.engine.strategies import any_rules
from tests.records.games import played
from thirtyone_tui.rules import PRESETS, build, format_needed, load, preset, rulebook
from thirtyone_tui.rules.files import rules_file, short_rules_file
from thirtyone_tui.rules.options import OPTIONS

# Its 42 options are those that are not named here. These five have since gained values.
LATER = {"stake_per", "free_life_for", "first_turn_knock_ends_hand", "pass_is_final"}
ITS_VALUES = {
    "dealer": {"rotate", "winner"},
    "three_of_a_kind": {"nothing", "30", "30.5", "beats_points"},
    "ties": {"stand", "cards"},
    "knocker_tie": {"pays", "safe", "pays_alone"},
    "lives_name": {"corners", "counters", "tokens", "lives"},
}


def test_every_option_and_value_since_the_first_release_is_accounted_for():
    its_options = [option for key, option in OPTIONS.items() if key not in LATER]
    assert len(its_options) == 42
    assert sum(len(ITS_VALUES.get(option.key, option.choices)) for option in its_options) == 127


@given(any_rules)
def test_the_released_rows_hold_only_released_values_which_make_playable_rules(rules):
    rows = rulebook(rules, 4).options
    for row in rows:
        assert row.key not in LATER
        values = {choice.value for choice in row.choices}
        assert row.value in values == ITS_VALUES.get(row.key, values)
    nearest = build(rules.preset, {row.key: row.value for row in rows if row.value != row.preset_value})
    assert (format_needed(nearest), nearest.table, nearest.deck) == (1, rules.table, rules.deck)


def test_a_stand_in_value_shows_the_true_label():
    book = rulebook(load("scat", ["three_of_a_kind=31", "lives_name=bean/beans", "free_life_for=first"]), 4)
    row = next(row for row in book.options if row.key == "three_of_a_kind")
    assert (row.value, [choice.label for choice in row.choices if choice.value == row.value]) == ("30.5", ["31"])
    assert (book.lives_name, book.own_lives_name) == ("lives", ("bean", "beans"))
    assert (book.free_life, book.free_life_for_first) == (False, True)


@pytest.mark.parametrize("name", PRESETS)
def test_a_presets_printed_file_is_in_format_1(name):
    table = tomllib.loads(rules_file(preset(name)))
    assert table["format"] == 1
    assert not LATER & table.keys()


@pytest.mark.parametrize(
    ("changed", "needed"),
    [({"pay": "pot", "ties": "stand"}, 1), ({"pass_is_final": "no"}, 1), ({"pass_is_final": "yes"}, 2),
     ({"dealer": "loser"}, 2), ({"lives_name": "bean/beans"}, 2), ({"stake": "1", "stake_per": "life"}, 2)],
)  # fmt: skip
def test_a_record_or_a_file_says_format_2_only_when_it_needs_it(changed, needed):
    rules = build("house", changed)
    texts = (played("house", "AB", 1, most_hands=1, **changed), short_rules_file(rules), rules_file(rules))
    assert [tomllib.loads(text)["format"] for text in texts] == [needed] * 3
