"""Running the table: the menu, absent players, and leaving."""

from tests.presenter.players import PHONE, Evening
from thirtyone_tui.presenter.device import Command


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
    assert {"pause", "last_hand"} <= set(ann.offered) - set(ben.offered)
    ben.choose("people")
    assert ben.offered == ["person:1"]


def test_an_absence_is_asked_about_once_even_over_the_log_and_the_question_goes_when_they_return():
    _, ann, ben = with_ben_away_on_his_turn(first_release=True)
    ann.choose("log")
    ben.drop()
    assert ann.scene.dialog.title == "Ben is away"
    ann.choose("wait")
    assert ann.scene.dialog.id == "log"
    ann.choose("back", "absence")
    ben.connect()
    assert ann.scene.dialog is None


def test_the_question_about_an_absence_waits_until_the_host_has_stopped_typing():
    _, ann, ben = with_ben_away_on_his_turn(first_release=True)
    ann.choose("chat")
    ben.drop()
    assert ann.scene.dialog.id == "chat"
    ann.choose("back")
    assert ann.scene.dialog.id == "absence:1"


def test_a_phone_in_charge_can_let_the_computer_play():
    _, ann, ben = with_ben_away_on_his_turn(device=PHONE, headless=True, first_release=True)
    ben.drop()
    ann.choose("stand_in")
    assert (ann.scene.dialog, ann.scene.body.places[1].note) == (None, "robot plays")


def test_handing_a_seat_over_says_what_to_do_first_offers_a_watcher_last_and_asks():
    evening, ann, ben = with_ben_away_on_his_turn(first_release=True)
    ben.drop()
    assert ann.refusal("hand_over").startswith("First join this table from the other device")
    evening.join("TV", watch=True)
    spare = evening.join("Spare")
    ann.choose("hand_over")
    assert [item.label for item in ann.scene.dialog.items] == ["Spare's device", "TV's device"]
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
