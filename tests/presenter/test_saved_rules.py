"""Saving, renaming and deleting a family's rules."""

import pytest

from tests.presenter.players import Evening
from thirtyone_tui.app.rule_sets import change_rule_sets, saved_rule_sets
from thirtyone_tui.rules import load


@pytest.fixture
def ann():
    (ann,) = Evening("house lives=2", 1)
    ann.use(commands=frozenset({"save_rules", "rename_rules", "delete_rules"}))
    ann.choose("house_rules")
    do(ann, "save_rules", value="Ours")
    return ann


def do(player, *action_ids, value=""):
    command = player.choose(*action_ids, value=value)
    change_rule_sets(command.name, command.value, command.subject, player.state.rulebook)
    player.use(saved_rules=saved_rule_sets())


def test_saved_rules_give_tonights_game_their_name(ann):
    assert (ann.state.rulebook.title, load("Ours").lives) == ("Ours", 2)


def test_a_standard_games_name_is_refused(ann):
    assert ann.refusal("save_rules", "scat") == "scat is one of the standard games. Choose another name."


def test_saving_over_a_name_asks_first(ann):
    ann.step("option:lives")
    assert ann.choose("save_rules", value="OURS") is None
    assert (ann.says, load("Ours").lives) == ("There are saved rules called OURS already.", 2)
    do(ann, "yes")
    assert (load("Ours").lives, ann.scene.dialog.id) == (3, "house_rules")


def test_saved_rules_can_be_renamed_and_after_a_question_deleted(ann):
    ann.choose("saved_rules", "saved:0")
    do(ann, "rename_rules", value="Sundays")
    assert [item.label for item in ann.scene.dialog.items] == ["Sundays"]
    do(ann, "saved:0", "delete_rules", "yes")
    assert (saved_rule_sets(), ann.scene.dialog.id) == ((), "house_rules")
