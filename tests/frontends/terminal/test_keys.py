from pathlib import Path

import pytest
from textual.events import Key

from thirtyone_tui.app.settings import Settings, setting_rows
from thirtyone_tui.frontends.terminal.keys import DEFAULT_KEYS, EVERYWHERE, Keymap


def test_azerty_types_the_digits_unshifted():
    actions = [Keymap().action(Key("some_name", char)) for char in "&é\"'(-."]
    assert actions == ["pick_1", "pick_2", "pick_3", "pick_4", "pick_5", "pick_6", "pick_6"]


@pytest.mark.parametrize("scope", DEFAULT_KEYS)
def test_no_default_key_has_two_meanings_on_one_screen(scope):
    keys = [key for keys in (DEFAULT_KEYS[EVERYWHERE] | DEFAULT_KEYS[scope]).values() for key in keys]
    assert len(keys) == len(set(keys))


def test_two_actions_can_trade_keys():
    keymap = Keymap({"knock": ["P"], "pass": ["k"]})
    assert (keymap.problems, keymap.action(Key("p", "p"), "table"), keymap.label("pass")) == ([], "knock", "K")


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"nock": ["n"]}, "no action called 'nock'"),
        ({"knock": ["h"]}, "already for help"),
        ({"knock": []}, "must be single characters"),
        ({"knock": ["f5"]}, "must be single characters"),
        ({"knock": ["ctrl+c"]}, "must be single characters"),
        ({"knock": ["p"], "pass": ["h"]}, "already for"),
    ],
)
def test_a_change_that_cannot_work_is_named_and_left_out(changes, problem):
    keymap = Keymap(changes)
    assert problem in keymap.problems[0]
    assert keymap.label("knock") == "K"


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("л", "knock"),
        ("Л", "knock"),
        ("κ", "knock"),
        ("ל", "knock"),
        ("ن", "knock"),
        ("ㅏ", "knock"),
        ("ｋ", "knock"),
        ("ф", "swap_all"),
        ("+", "pick_1"),
        ("ř", "pick_5"),
        ("٣", "pick_3"),
        ("４", "pick_4"),
    ],
)
def test_a_key_means_the_same_on_any_layout_and_through_an_input_method(typed, action):
    keymap = Keymap()
    assert keymap.action(keymap.as_bound(Key(typed, typed)), "table") == action


def test_a_key_that_was_given_to_an_action_is_not_read_as_another_layouts():
    keymap = Keymap({"pass": ["л"]})
    assert keymap.action(keymap.as_bound(Key("л", "л")), "table") == "pass"


def test_a_settings_file_from_before_keeps_a_key_that_a_later_action_would_have():
    keymap = Keymap({"knock": ["0"]})
    assert (keymap.problems, keymap.label("knock"), keymap.label("totals")) == ([], "0", "$")


def test_the_manual_names_every_action_and_every_setting():
    manual = (Path(__file__).parents[3] / "docs" / "settings.md").read_text(encoding="utf-8")
    only_phones = {row.key for row in setting_rows("touch") if row.inputs == ("touch",)}
    names = {action for scope in DEFAULT_KEYS.values() for action in scope} | set(Settings.__struct_fields__)
    names -= only_phones
    assert {name for name in names if f"`{name}`" not in manual} == {
        "pick_2",
        "pick_5",
        "keys",
        "last_table",
    }
