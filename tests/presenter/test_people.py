"""Running the table: the menu, absent players, and leaving."""

import pytest

from tests.presenter.players import PHONE, Evening
from thirtyone_protocol import Room, TableSettings, Update
from thirtyone_tui.presenter.core.device import Command


def with_ben_away_on_his_turn(**how):
    evening = Evening("scat", 3, **how).deal()
    ann, ben, _ = evening
    while not ben.scene.your_turn:
        evening.play_a_move()
    return evening, ann, ben


def test_a_guests_menu_has_none_of_the_hosts_controls():
    ann, ben, _ = Evening("scat", 3).deal()
    for player in (ann, ben):
        player.choose("menu")
    assert {"pause", "stop", "table_settings"} <= set(ann.offered) - set(ben.offered)
    ben.choose("people")
    assert ben.offered == ["person:1"]


def test_an_absence_is_asked_about_once_even_over_the_log_and_the_question_goes_when_they_return():
    _, ann, ben = with_ben_away_on_his_turn()
    ann.choose("log")
    ben.drop()
    assert "Ben" in ann.says
    ann.choose("answer:wait")
    assert ann.scene.dialog.id == "log"
    ann.choose("back", "absence")
    ben.connect()
    assert ann.scene.dialog is None


def test_the_question_about_an_absence_waits_until_the_host_has_stopped_typing():
    _, ann, ben = with_ben_away_on_his_turn()
    ann.choose("chat")
    ben.drop()
    assert ann.scene.dialog.id == "chat"
    ann.choose("back")
    assert ann.scene.dialog.id.startswith("question:")


def test_a_phone_in_charge_can_let_the_computer_play():
    _, ann, ben = with_ben_away_on_his_turn(device=PHONE, headless=True)
    ben.drop()
    ann.choose("answer:stand_in")
    assert (ann.scene.dialog, ann.scene.body.places[1].note) == (None, "robot plays")


def devices_offered(player):
    return [item.label for item in player.scene.dialog.items if item.id.startswith("hand_over")]


def test_handing_a_seat_over_says_what_to_do_first_offers_a_watcher_last_and_asks():
    evening, ann, ben = with_ben_away_on_his_turn()
    ben.drop()
    ann.choose("answer:wait", "absence")
    assert ann.refusal("hand_over").startswith("First join this table from the other device")
    evening.join("TV", watch=True)
    spare = evening.join("Spare")
    assert devices_offered(ann) == ["Hand the seat to Spare's device", "Hand the seat to TV's device"]
    ann.choose(f"hand_over:{spare.id}", "yes")
    assert ann.state.room.person(ben.id).replacement == spare.id


def test_removing_asks_first_with_no_as_the_first_answer():
    ann, ben, _ = Evening("scat", 3).deal()
    ann.choose("menu", "people", "person:1", "remove")
    assert ann.offered == ["no", "yes"]
    ann.choose("no", "remove", "yes")
    assert (ann.scene.dialog.id, ben.scene.prompt.heading) == ("people", "You were removed")


def test_a_question_closes_when_its_action_is_no_longer_on_offer():
    ann, ben, _ = Evening("scat", 3).deal()
    ann.choose("menu", "people", "person:1", "remove")
    ben.use(commands=frozenset())
    ben.choose("menu", "leave", "leave_for_good")
    assert ann.scene.dialog.id == "people"


def test_sitting_out_says_what_it_does_and_can_be_undone():
    _, ben, _ = Evening("scat", 3).deal()
    ben.choose("menu", "sit_out")
    assert ben.says == (
        "The computer plays the rest of this hand. Then you are out of the game, until you choose Play again. "
        "You give up the $1 that you have at stake in this game."
    )
    ben.choose("yes", "menu", "play_again")
    assert not ben.state.me.sitting_out


def test_a_host_with_guests_is_warned_before_quitting_and_then_means_it():
    ann, _ = Evening("scat", 2).deal()
    ann.use(table="hosted")
    assert ann.controller.quit().command is None
    assert ann.offered[0] == "stay"
    assert ann.controller.quit().command == Command("quit")


def test_with_nobody_to_let_down_quitting_asks_nothing():
    (ann,) = Evening("scat", 1, robots=("easy",))
    ann.use(table="hosted")
    assert ann.controller.quit().command == Command("quit")


def test_at_a_shared_laptop_orders_come_from_whoever_is_in_charge():
    ann, ben, _ = Evening("scat", 3).deal()
    ben.use(people=(ann.id, ben.id))
    ben.choose("menu", "pause")
    assert ann.state.room.settings.paused


def test_lost_contact_is_a_banner_and_nothing_can_be_sent():
    _, ben, _ = Evening("scat", 3).deal()
    ben.drop()
    assert ben.scene.banner.startswith("No contact with the table.")
    ben.choose("chat")
    assert not ben.controller.choose("say", "hello").done
    ben.connect()
    assert ben.scene.banner == ""


def test_the_host_sets_a_clock_allows_the_coach_and_locks_the_table_from_the_menu():
    ann, ben, _ = Evening("scat", 3).deal()
    ann.choose("menu", "table_settings")
    for setting in ("turn_clock", "coach", "locked"):
        ann.step(f"table:{setting}")
    assert ben.state.room.settings == TableSettings(turn_clock=15, coach=True, locked=True)


def test_the_last_hand_is_called_only_after_a_yes():
    ann, ben, _ = Evening("scat", 3).deal()
    ann.choose("menu", "stop", "last_hand", "no")
    assert not ben.state.view.last_hand
    ann.choose("last_hand", "yes")
    assert ben.state.view.last_hand


def test_a_latecomer_is_told_when_they_will_play_and_the_host_deals_them_in_without_waiting():
    evening = Evening("scat stake=none", 3, "Ah Kh Qh").deal()
    ann, dee = evening.players[0], evening.join("Dee")
    assert dee.scene.prompt.heading == "WATCHING: YOU ARE IN THE NEXT GAME"
    ann.choose("menu", "people", f"person:{dee.id}", "deal_in")
    assert ann.action(f"person:{dee.id}").value == "in the next hand"
    assert dee.scene.prompt.heading == "WATCHING: YOU ARE IN THE NEXT HAND"
    ann.choose("back", "back", "ready", "deal", "yes")
    assert (dee.scene.body.number, len(dee.scene.body.mine.slots)) == (2, 3)


def test_the_host_decides_who_watches_and_who_plays():
    ann, ben = Evening("scat", 2)
    ann.choose("menu", "people", f"person:{ben.id}", "make_watcher")
    assert ben.state.me.role == "watcher"
    ann.choose(f"person:{ben.id}", "make_player")
    assert ben.state.me.role == "player"


def test_what_the_table_refuses_is_explained_in_the_list_that_asked():
    (ann,) = evening = Evening("house", 1, robots=("easy",) * 8)
    wu = evening.join("Wu", watch=True)
    ann.choose("menu", "people", f"person:{wu.id}", "make_player")
    assert (ann.scene.dialog.id, ann.scene.problem) == ("people", "The table is full: House seats 9.")


def test_a_host_who_chose_to_wait_is_not_asked_again_and_can_still_remove_the_absent_player():
    evening, ann, ben = with_ben_away_on_his_turn()
    ben.drop()
    evening.wait(6)
    ann.choose("answer:wait")
    evening.players[2].choose("chat", "say", value="Where is he?")
    assert (ann.scene.dialog, ann.action("absence").label) == (None, "Go on without them")
    ann.choose("absence", "remove", "yes")
    assert (ann.scene.dialog, ann.state.room.person(ben.id).presence) == (None, "left")


def test_a_second_absence_on_the_same_turn_is_asked_about_afresh():
    evening, ann, ben = with_ben_away_on_his_turn()
    for _ in range(2):
        ben.drop()
        evening.wait(6)
        ann.choose("answer:wait")
        ben.connect()
        assert ann.scene.dialog is None


def test_the_latest_device_to_arrive_is_the_first_to_be_offered_a_seat():
    evening, ann, ben = with_ben_away_on_his_turn()
    ben.drop()
    ann.choose("answer:wait", "absence")
    evening.join("Dee")
    evening.join("Spare")
    assert devices_offered(ann) == ["Hand the seat to Spare's device", "Hand the seat to Dee's device"]


@pytest.mark.parametrize("way", ["leave", "quit"])
def test_the_menu_tells_a_host_what_going_does_to_the_guests(way):
    ann, _ = evening = Evening("scat", 2)
    ann.use(table="hosted")
    assert ann.choose("menu", way) is None
    assert "The table closes for everyone" in ann.says
    evening.deal()
    assert "The game stops for everyone." in ann.says
    assert ann.choose(way) == Command(way)


def test_a_solo_player_leaves_without_a_warning():
    (ann,) = Evening("scat", 1, robots=("easy",)).deal()
    ann.use(table="solo")
    assert ann.choose("menu", "stop", "leave") == Command("leave")


def test_the_second_player_at_a_shared_laptop_can_leave_alone():
    ann, ben, cy = Evening("scat", 3)
    ann.use(people=(ann.id, ben.id))
    ann.choose("menu", "people", f"person:{ben.id}", "leave", "yes")
    assert [each.who.name for each in cy.scene.body.players] == ["Ann", "Cy"]


def test_a_host_that_claims_a_game_and_shows_nobody_breaks_no_menu():
    _, ben = Evening("scat", 2)
    ben.hear(Update(Room("Odd", "playing", ())))
    ben.choose("chat", "back", "menu", "people")
    assert (ben.scene.title, ben.scene.dialog.id) == ("Odd", "menu")
