import pytest
from textual.events import Key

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
