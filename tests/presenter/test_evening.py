"""What people are shown of the table's questions, its pot and the end of the evening."""

import pytest

from tests.presenter.players import LAPTOP, LINES, PHONE, Evening
from thirtyone_protocol import Leave, SetRules, SitOut
from thirtyone_protocol.takeover import Hosts
from thirtyone_tui.presenter.core.scene import Hand, Lobby, ShowdownBody

BEN_LOSES = "Kh 9h Qh  7d 8s 9c  Ks 9s Js  7c 8d 7h"
FOR_FIVE = "schwimmen lives=1 free_life=no stake=5"


def after_one_hand(rules=FOR_FIVE, **setup):
    return Evening(rules, 3, BEN_LOSES, **setup).deal().play("keep", "knock", "pass", "pass")


def answers(player):
    return [action.label for action in player.scene.dialog.items]


@pytest.mark.parametrize("device", [LAPTOP, PHONE, LINES], ids=lambda device: device.input)
def test_somebody_dealt_in_unready_is_asked_about_the_stake_before_seeing_a_card(device):
    ann, ben, cy = Evening("scat stake=5", 3, device=device)
    cy.choose("ready")
    ann.choose("deal")
    assert ann.says.startswith("Ben is not ready. The stake is $5 each.")
    ann.choose("answer:deal")
    no, yes = "No, I sit out and pay nothing", "Yes, I play"
    assert ben.scene.body.mine is None
    assert answers(ben) == ([yes, no] if device is LINES else [no, yes])  # in lines, 1 always plays on
    ben.choose("answer:yes")
    assert len(ben.scene.body.mine.slots) == 3


def test_ready_counts_only_for_the_stake_that_was_on_the_screen():
    ann, ben = evening = Evening("scat stake=1", 2)
    ben.controller.choose("ready")
    late = evening.on_the_way.pop()
    ann.request(SetRules("scat", {"stake": "5"}))
    evening.on_the_way.append(late)
    evening.deliver()
    assert not ben.state.me.ready
    assert ben.scene.problem.startswith("The stake has just changed.")


def test_a_question_that_was_put_aside_stays_one_key_away():
    ann, _ = Evening("scat stake=5", 2)
    ann.choose("deal", "back")
    assert (ann.scene.dialog, ann.scene.prompt.heading) == (None, "A QUESTION FOR YOU")
    ann.choose("question", "answer:wait")
    assert ann.offered[0] == "deal"


def test_a_question_that_can_wait_leaves_the_hand_alone_and_is_answered_at_the_showdown():
    evening = Evening("schwimmen", 3, BEN_LOSES).deal().play("keep")
    ann, dee = evening.players[0], evening.join("Dee")
    assert (ann.scene.your_turn, ann.scene.dialog) == (True, None)
    assert dee.scene.prompt.note == "Waiting for Ann to answer."
    evening.play("pass")
    assert (ann.scene.dialog, ann.scene.prompt.heading) == (None, "Ben's turn")
    evening.play_the_hand()
    assert (ann.scene.dialog, ann.scene.body.number) == (None, 1)
    ann.choose("question")
    assert answers(ann) == ["No, from the next game", "Yes, at the next hand"]


def test_a_phone_answers_a_question_that_waited_with_one_tap_under_the_showdown():
    evening = Evening("schwimmen", 3, BEN_LOSES, device=PHONE).deal()
    ann, dee = evening.players[0], evening.join("Dee")
    evening.play_the_hand()
    no, yes = ann.scene.prompt.actions
    assert ("Dee" in ann.says, no.label, yes.label) == (True, "No, from the next game", "Yes, at the next hand")
    ann.choose(yes.id)
    assert (dee.state.me.joining, ann.offered[0]) == (True, "ready")


def test_an_urgent_question_covers_no_part_of_the_players_own_turn():
    evening = Evening("scat", 3).deal()
    ann = evening.players[0]
    evening.players[2].drop()
    evening.join("Cy").choose("answer:yes")
    ann.controller.choose("draw")
    assert (ann.scene.your_turn, ann.scene.dialog) == (False, None)  # the draw is on its way
    evening.deliver()
    assert (ann.scene.your_turn, ann.scene.dialog) == (True, None)
    evening.play_a_move()
    assert ("Cy" in ann.says, ann.scene.dialog.is_question) == (True, True)


def test_a_newcomer_is_asked_at_once_though_the_others_are_at_a_showdown():
    evening = after_one_hand("schwimmen")
    evening.players[1].drop()
    assert evening.join("Ben").says.startswith("Are you Ben")


def test_a_question_never_covers_the_players_own_showdown():
    evening = after_one_hand("schwimmen")
    ann = evening.players[0]
    evening.join("Dee")
    assert (ann.scene.dialog, ann.offered[0]) == (None, "question")
    ann.choose("question", "answer:yes")
    assert ann.offered[0] == "ready"


def test_the_host_is_asked_about_a_dropped_player_even_over_the_log():
    ann, ben, _ = evening = Evening("schwimmen", 3, BEN_LOSES).deal().play("keep", "pass")
    ann.choose("log")
    ben.drop()
    evening.wait(6)
    assert answers(ann) == ["Wait for Ben", "Let the computer play until Ben is back"]
    ben.connect()
    assert ann.scene.dialog.id == "log"


def test_somebody_on_a_new_device_is_told_each_step_to_their_old_seat():
    ann, ben, _ = evening = Evening("schwimmen", 3, BEN_LOSES).deal()
    ben.drop()
    again = evening.join("Ben")
    again.choose("answer:yes")
    assert again.scene.prompt.note == "Waiting for Ann to answer."
    ann.choose("answer:yes")
    assert again.scene.prompt.heading == "WATCHING: THE SEAT IS YOURS FROM THE SHOWDOWN"


def test_a_watcher_asks_for_a_seat_and_a_player_goes_to_watch():
    ann, ben = evening = Evening("scat", 2)
    wu = evening.join("Wu", watch=True)
    wu.choose("ask_for_seat")
    ann.choose("answer:yes")
    ben.choose("menu", "people", f"person:{ben.id}", "go_and_watch")
    assert [each.who.name for each in ann.scene.body.players] == ["Ann", "Wu"]


def test_a_removal_is_undone_from_the_list_of_people():
    ann, _, cy = Evening("scat stake=5", 3).deal()
    ann.choose("menu", "people", f"person:{cy.id}", "remove", "yes")
    assert (cy.scene.prompt.heading, cy.scene.prompt.actions) == ("You were removed", ())
    ann.choose(f"restore:{cy.id}")
    cy.connect()
    assert len(cy.scene.body.mine.slots) == 3


def test_the_charge_is_passed_on_after_a_question_and_a_deputy_is_named():
    ann, ben, cy = evening = Evening("scat", 3, headless=True)
    ann.choose("menu", "people", f"person:{ben.id}", "pass_charge")
    assert ann.state.in_charge
    ann.choose("yes")
    assert "deal" in ben.offered
    ben.drop()
    evening.wait(31)
    assert "Ann is in charge for now" in cy.scene.facts


def test_a_guest_who_is_put_in_charge_is_not_called_the_host():
    ann, ben = evening = Evening("scat", 2)
    evening.carry_out(evening.table.change(lambda state: iter([Hosts(host=ann.id)]), evening.now))
    assert ann.scene.prompt.heading == "YOU ARE THE HOST"
    assert ben.refusal("game") == "Only the host can change the game."

    ann.choose("menu", "people", f"person:{ben.id}", "pass_charge", "yes")
    assert (ben.scene.prompt.heading, ben.scene.body.players[1].note) == ("YOU ARE IN CHARGE", "in charge")
    why_not = "Ben is in charge, and nobody else can change this."
    assert ann.refusal(f"person:{ben.id}") == why_not
    ann.choose("back", "back")
    assert ann.refusal("game") == why_not


def test_a_shared_laptop_is_told_that_all_of_its_people_leave_and_what_they_give_up():
    _, ben, cy = after_one_hand()
    ben.use(people=(ben.id, cy.id))
    ben.choose("menu", "leave")
    about = ben.action("leave_for_good").about
    assert about == "Ben and Cy leave together, and give up the €10 that they have at stake."


def test_whoever_leaves_is_told_the_stake_that_no_total_holds_yet():
    _, ben, _ = after_one_hand()
    ben.choose("menu", "leave")
    assert ben.action("leave_for_good").about.endswith("You give up the €5 that you have at stake in this game.")
    ben.request(Leave())
    assert ben.scene.dialog is None
    assert [payment.text for payment in ben.scene.totals.payments] == ["You pay Ann €5"]


def test_the_pot_holds_only_the_peoples_stakes_and_a_robot_that_wins_gets_none():
    robot_has_31 = "7d 8s 9c  Ah Kh Qh  7c 8d 9s  7h 8h 7s"
    ann, _ = evening = Evening(FOR_FIVE, 2, robot_has_31, robots=("normal",)).deal()
    assert "Pot €10" in ann.scene.facts
    evening.play("keep")
    ann.choose("see_results")
    assert ann.scene.body.winner.robot
    assert ann.scene.body.headline.endswith("wins the game")
    assert ann.scene.body.how.endswith("You take €5 from the pot. Ben takes €5 from the pot.")
    assert ann.scene.totals.payments == ()


def test_level_leaders_who_all_stop_share_the_win():
    ann, *_ = evening = after_one_hand("schwimmen stake=5")
    for player in evening:
        player.request(SitOut())
    evening.wait(120)
    ann.controller.choose("ready")
    evening.deliver()
    ann.controller.choose("see_results")
    assert (ann.scene.body.headline, ann.scene.body.winner) == ("Ann and Cy share the win", None)
    assert ann.scene.body.how == "You take €7.50 from the pot. Cy takes €7.50 from the pot."


def test_a_showdown_that_passed_while_somebody_was_away_can_be_looked_at():
    evening = Evening("schwimmen", 3, BEN_LOSES).deal()
    wu = evening.join("Wu", watch=True)
    wu.drop()
    evening.play("keep", "knock", "pass", "pass").next_hand()
    wu.connect()
    wu.choose("menu", "last_showdown")
    assert isinstance(wu.scene.body, ShowdownBody)
    assert [hand.who.name for hand in wu.scene.body.hands if hand.outcome == "lost"] == ["Ben"]
    wu.choose("go_on")
    assert isinstance(wu.scene.body, Hand)


def test_ending_the_evening_in_a_game_offers_a_last_hand_or_calling_it_off():
    ann, ben, _ = after_one_hand("schwimmen stake=5")
    ann.choose("menu", "stop", "end_evening", "end_evening:last_hand")
    assert "Last game" in ben.scene.facts
    ann.choose("menu", "stop", "end_evening", "end_evening:now")
    assert (ben.scene.prompt.heading, ben.scene.totals.payments) == ("The evening is over", ())


def test_a_game_is_called_off_only_after_a_question():
    ann, ben, _ = after_one_hand()
    ann.choose("menu", "stop", "call_off")
    assert isinstance(ben.scene.body, ShowdownBody)
    ann.choose("yes")
    assert isinstance(ben.scene.body, Lobby)


def test_the_pace_is_a_setting_of_the_table():
    ann, ben = Evening("scat", 2).deal()
    ann.choose("menu", "table_settings")
    ann.choose("table:pace", value="2000")
    assert ben.state.room.pace == 2000
