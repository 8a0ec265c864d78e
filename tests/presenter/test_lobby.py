"""Before the deal."""

import pytest

from tests.presenter.players import PHONE, Evening
from thirtyone_protocol import SetRules
from thirtyone_tui.presenter.table.house_rules import GROUPS
from thirtyone_tui.rules import PRESETS


def values(player):
    return {action.id: action.value for action in player.scene.body.settings}


def choose_game(player, title):
    player.choose("game", value=next(each.value for each in player.action("game").choices if each.label == title))


def test_one_player_cannot_deal_until_a_robot_joins():
    (ann,) = Evening("scat", 1)
    assert (ann.says, "deal" in ann.offered) == ("Scat needs 1 more player. Wait for them, or add a robot.", False)
    ann.choose("add_robot", "add_robot:hard")
    assert [(each.state, each.note) for each in ann.scene.body.players] == [("host", "host"), ("robot", "robot, hard")]
    ann.choose("deal")
    assert ann.state.view


def test_dealing_while_somebody_is_not_ready_asks_first_and_names_them_and_the_stake():
    ann, ben, _ = Evening("scat stake=5", 3)
    ben.choose("ready")
    ann.choose("deal")
    assert ("Cy is not ready" in ann.says, "$5" in ann.says, ann.state.view) == (True, True, None)
    ann.choose("answer:deal")
    assert ann.state.room.phase == "playing"


def test_a_guest_says_ready_and_can_take_it_back_but_changes_nothing():
    ann, ben = Evening("scat", 2)
    ben.choose("ready")
    assert ann.says == "Everyone is ready."
    ben.choose("not_ready")
    assert ann.scene.body.players[1].note == "not ready"
    assert not ben.step("option:lives")
    assert ben.scene.problem == "Only the host can change the game."


def test_a_phone_in_charge_of_a_headless_table_sets_rules_stake_clock_and_seats():
    ann, ben = Evening("scat", 2, device=PHONE, headless=True)
    ann.choose("option:stake", value="3 sweets")
    ann.choose("house_rules", "table_settings")
    ann.choose("table:turn_clock", value="30")
    ann.choose("back")
    ann.choose("option:welfare", value="yes")
    ann.choose("back", "move_seats")
    ann.step("seat:0")
    assert [each.who.name for each in ben.scene.body.players] == ["Ben", "Ann"]
    shown = values(ben)
    assert (shown["option:stake"], shown["table:turn_clock"], shown["option:welfare"]) == (
        "3 sweets",
        "30 seconds",
        "yes",
    )
    assert ben.scene.body.house_rules == "1 house rule"


@pytest.mark.parametrize("stake", ["5", "none"])
def test_changing_the_game_keeps_the_evenings_stake_and_unit(stake):
    ann, _, _ = Evening(f"scat stake={stake}", 3)
    before = values(ann)["option:stake"]
    choose_game(ann, "Petrangola")
    assert (ann.scene.body.game, values(ann)["option:stake"]) == ("Petrangola", before)
    assert ann.state.rulebook.stake == (500 if stake == "5" else 0)


def test_saved_rules_bring_their_own_stake_and_undo_goes_back_to_their_values():
    ann, _ = Evening("scat stake=5", 2)
    ann.use(saved_rules=(SetRules("house", {"lives": "2", "stake": "2", "stake_unit": "€"}, "Ours"),))
    choose_game(ann, "Ours")
    ann.step("option:lives")
    assert (values(ann)["option:stake"], values(ann)["option:lives"]) == ("€2", "3 counters")
    ann.choose("house_rules", "usual_rules", "yes")
    assert (ann.state.rulebook.title, ann.state.rulebook.lives) == ("Ours", 2)


def test_stepping_through_the_games_loses_no_house_rule():
    ann, _, _ = Evening("scat lives=2", 3)
    for _ in PRESETS:
        assert ann.step("game")
    assert (ann.scene.body.game, values(ann)["option:lives"]) == ("Scat", "2 corners")


def test_a_game_with_too_few_cards_for_the_table_is_not_offered():
    ann, *_ = Evening("scat", 10)
    assert [choice.label for choice in ann.action("game").choices] == ["Scat", "Petrangola"]


def test_the_lives_stop_at_one_and_a_bad_typed_value_is_explained():
    ann, _ = Evening("scat lives=1", 2)
    assert not ann.step("option:lives", -1)
    assert "many" in ann.refusal("option:lives", "many")
    assert ann.refusal("table:turn_clock", "7") == "That is not one of the choices."
    assert ann.state.rulebook.lives == 1


@pytest.mark.parametrize("preset", PRESETS)
def test_every_option_can_be_changed_or_says_why_not(preset):
    for option in Evening(preset, 1).players[0].state.rulebook.options:
        (ann,) = Evening(preset, 1)
        ann.choose("house_rules")
        action_id = f"option:{option.key}"
        for group in (name for name, (_, keys) in GROUPS.items() if option.key in keys.split()):
            ann.choose(f"rules:{group}")
        changed = ann.step(action_id) or (not ann.scene.problem and ann.step(action_id, -1))
        assert ann.action(action_id).chosen != option.value if changed else ann.scene.problem


def test_the_deal_closes_the_house_rules_that_a_guest_was_reading():
    evening = Evening("scat", 2)
    ben = evening.players[1]
    ben.choose("house_rules")
    evening.deal()
    assert ben.scene.dialog is None


def test_a_guest_who_sat_out_is_back_in_and_ready_with_one_action():
    ann, ben = Evening("scat", 2)
    ben.choose("menu", "sit_out")
    assert ben.scene.prompt.heading == "YOU ARE SITTING OUT"
    ben.choose("play_again")
    assert ann.says == "Everyone is ready."


def test_the_lobby_gives_a_range_for_the_length_and_offers_the_shorter_game():
    ann, ben, *_ = Evening("house", 4)
    long = ann.state.rulebook.length
    assert ben.scene.body.length.startswith(f"{long.fewest_hands} to {long.most_hands} hands")
    ben.choose("house_rules")
    assert "shorter" not in ben.offered
    ann.choose("house_rules", "shorter")
    assert ann.state.rulebook.changes == {"pay": "pot"}


def test_a_complaint_about_too_few_players_goes_when_somebody_sits_down():
    (ann,) = evening = Evening("scat", 1)
    ann.controller.report(ann.scene.prompt.otherwise)
    assert ann.scene.problem == "Scat needs 1 more player."
    evening.join("Ben")
    assert (ann.scene.problem, ann.says) == ("", "Ben is not ready.")


def test_the_host_is_told_who_is_away_and_asked_before_dealing_without_them():
    ann, ben, cy = Evening("scat", 3)
    cy.choose("ready")
    ben.drop()
    assert (ann.says, ann.scene.body.players[1].note) == ("Ben is away.", "away")
    ann.choose("deal")
    assert (ann.scene.dialog.is_question, "Ben" in ann.says, ann.state.view) == (True, True, None)


def test_a_guest_sees_a_house_rule_marked_with_what_is_usual():
    _, ben = Evening("house pay=pot", 2)
    (marked,) = (action for action in ben.scene.body.settings if action.marked)
    assert (marked.label, marked.value) == ("Lost lives go", "out of play")
    assert marked.about.endswith("Usually: to the best hand.")


def test_a_value_that_the_other_rules_forbid_is_explained_when_chosen_or_passed_over():
    (ann,) = Evening("house three_of_a_kind=31.5", 1)  # the next and last choice is to beat any points
    ann.choose("house_rules")
    assert ann.refusal("option:three_of_a_kind", "beats_points").startswith("Three aces cannot be worth 31 while")
    ann.controller.report("")
    assert ann.step("option:three_of_a_kind")
    assert ann.state.rulebook.changes == {"three_of_a_kind": "nothing"}
    assert ann.scene.problem.startswith("Three aces cannot be worth 31 while")
