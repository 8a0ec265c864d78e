"""Showdowns, the end of a game, and the totals."""

from msgspec.structs import replace

from tests.presenter.players import LAPTOP, LINES, Evening
from thirtyone_tui.presenter.core.scene import Hand, Results, ShowdownBody

BEN_LOSES = "Kh 9h Qh  7d 8s 9c  Ks 9s Js  7c 8d 7h"
SUDDEN_DEATH = "schwimmen lives=1 free_life=no stake=2 stake_unit=€"


def after_one_hand(rules="schwimmen"):
    return Evening(rules, 3, BEN_LOSES).deal().play("keep", "knock", "pass", "pass")


def at_the_results():
    evening = after_one_hand(SUDDEN_DEATH).play_the_game()
    for player in evening:
        player.choose("see_results")
    return evening


def test_each_player_is_told_how_the_hand_went_for_them():
    headings = [
        player.scene.prompt.heading
        for player in Evening("schwimmen", 3, BEN_LOSES.replace("Js", "8c"))
        .deal()
        .play("keep", "knock", "pass", "pass")
    ]
    assert headings == ["YOU WIN THIS HAND", "YOU LOSE THIS HAND", "YOU ARE SAFE"]


def test_nobody_wins_a_hand_that_two_share():
    assert [player.scene.prompt.heading for player in after_one_hand()] == [
        "YOU ARE SAFE",
        "YOU LOSE THIS HAND",
        "YOU ARE SAFE",
    ]


def test_what_a_shared_laptop_reads_together_calls_nobody_you():
    ann, ben, _ = after_one_hand()
    ben.use(people=(ann.id, ben.id))
    assert ben.scene.prompt.heading == "SHOWDOWN"
    assert ben.says.startswith("Lowest with 9: Ben loses a life.")


def test_the_host_once_ready_can_deal_without_the_others_after_a_question():
    ann, ben, _ = after_one_hand()
    assert "deal" not in ann.offered
    ben.choose("ready")
    assert ann.action("ready").label == "Ready (1 of 3)"
    ann.choose("ready")
    assert ann.scene.prompt.note == "Next hand in 5…"
    ann.choose("deal", "yes")
    assert ben.scene.body.number == 2


def test_whoever_is_knocked_out_keeps_that_showdown_until_they_go_on():
    ann, ben, cy = evening = after_one_hand(SUDDEN_DEATH)
    ann.choose("ready")
    cy.choose("ready")
    assert isinstance(ann.scene.body, Hand)
    assert (type(ben.scene.body), ben.scene.body.number) == (ShowdownBody, 1)
    evening.play_the_hand()
    assert (ben.scene.body.number, ben.scene.prompt.heading, ben.says) == (1, "THE GAME IS OVER", "Ann wins €6")
    assert ben.scene.body.headline.startswith("Back in hand 1: ")
    ben.choose("go_on")
    assert ben.scene.body.number == 2


def test_whoever_is_knocked_out_goes_on_to_watch():
    _, ben, _ = after_one_hand(SUDDEN_DEATH).next_hand()
    ben.choose("go_on")
    assert ben.scene.prompt.heading == "YOU ARE OUT: WATCHING"


def test_anyone_can_look_at_the_last_showdown_again_until_it_is_their_turn():
    evening = after_one_hand().next_hand()
    waiting = next(player for player in evening if not player.scene.your_turn)
    waiting.choose("menu", "last_showdown")
    assert isinstance(waiting.scene.body, ShowdownBody)
    while not waiting.state.view.offers:
        evening.play_a_move()
    assert isinstance(waiting.scene.body, Hand)


def test_the_last_showdown_comes_first_and_then_places_totals_and_payments():
    evening = after_one_hand(SUDDEN_DEATH).play_the_game()
    ben = evening.players[1]
    assert isinstance(ben.scene.body, ShowdownBody)
    ben.choose("see_results")
    winner, totals = ben.scene.body.winner.name, ben.scene.totals
    assert (type(ben.scene.body), ben.scene.body.headline) == (Results, f"{winner} wins €6")
    assert [(row.place, row.balance, row.trend) for row in totals.rows] == [
        ("winner", "+€4", "up"),
        ("2nd", "-€2", "down"),
        ("3rd", "-€2", "down"),
    ]
    assert totals.payments[0].text == f"You pay {winner} €2"
    ben.use(ascii=True)
    assert ben.scene.totals.payments[0].amount == "2\N{NO-BREAK SPACE}EUR"
    ben.choose("last_showdown")
    assert isinstance(ben.scene.body, ShowdownBody)


def test_a_rematch_names_its_stake_and_is_dealt_when_everyone_is_in():
    evening = at_the_results()
    assert evening.players[0].says == "Same seats, same rules. The stake is €2 each."
    for player in evening:
        player.choose("ready")
    assert all(isinstance(player.scene.body, Hand) for player in evening)


def test_a_player_can_sit_a_game_out_and_think_again():
    ann, ben, _ = at_the_results()
    ben.choose("sit_out", "yes")
    assert ann.says.endswith("Ben will sit out.")
    ben.choose("play_again")
    assert ben.state.me.ready


def test_only_the_host_can_go_back_for_a_different_game_and_the_totals_stay_one_step_away():
    ann, ben, _ = at_the_results()
    assert "different_game" not in ben.offered
    ann.choose("different_game", "yes")
    ben.choose("totals")
    assert ben.scene.dialog.sections[0].paragraphs[0].text.startswith("You pay ")


def test_somebody_away_is_named_and_not_called_missing():
    ann, ben, cy = at_the_results()
    ben.drop()
    cy.drop()
    assert ann.says == "Ben and Cy are away."


def after_ann_has_beaten_three():
    """Cy and Dee go out together on 4, and then Ben on 19."""
    deals = "Kh Qh 9h  Kd 9d 2c  2s 3d 4c  2d 3s 4h", "Kd 9d 2c  Kh Qh 9h"
    evening = Evening("scat lives=1 free_life=no knock_at_once=yes", 4, *deals).deal()
    evening.play("knock", "pass", "pass", "pass").next_hand().play("knock", "pass").play_the_game()
    for player in evening:
        player.choose("see_results")
    return evening


def test_the_winner_is_told_how_and_those_who_went_out_together_share_a_place():
    scene = after_ann_has_beaten_three().players[0].scene
    assert (scene.body.headline, scene.body.how) == ("You win $4", "With 1 corner left. Last hand: 29 to 19.")
    assert [(row.who.name, row.place, row.wins) for row in scene.totals.rows] == [
        ("Ann", "winner", 1),
        ("Ben", "2nd", 0),
        ("Cy", "3rd", 0),
        ("Dee", "3rd", 0),
    ]


def test_a_payment_is_told_from_where_the_listener_sits_and_their_own_comes_first():
    ann, ben, cy, dee = after_ann_has_beaten_three()
    assert [each.scene.totals.payments[0].text for each in (ben, cy, dee)] == ["You pay Ann $1"] * 3
    assert {each.text for each in ben.scene.totals.payments[1:]} == {"Cy pays Ann $1", "Dee pays Ann $1"}
    assert "Ben pays you $1" in [each.text for each in ann.scene.totals.payments]


def test_the_results_and_the_log_at_a_shared_laptop_call_nobody_you():
    ann, ben, *_ = after_ann_has_beaten_three()
    ann.use(people=(ann.id, ben.id))
    assert ann.scene.body.headline == "Ann wins $4"
    assert "Ben pays Ann $1" in [each.text for each in ann.scene.totals.payments]
    ann.choose("log")
    assert "Ann knocked!" in [paragraph.text for paragraph in ann.scene.dialog.sections[0].paragraphs]


def test_somebody_who_comes_after_a_game_is_named_and_dealt_into_the_rematch():
    evening = at_the_results()
    dee = evening.join("Dee")
    assert evening.players[0].says == "Same rules. The stake is €2 each. Dee will be dealt in."
    evening.next_hand()
    assert len(dee.scene.body.mine.slots) == 3


def test_a_rematch_that_too_few_want_says_so_and_is_dealt_once_somebody_thinks_again():
    ann, ben, cy = at_the_results()
    for player in (ben, cy):
        player.choose("sit_out", "yes")
    ann.choose("ready")
    assert ann.says == "Schwimmen needs 1 more player."
    ben.choose("play_again")
    assert isinstance(ann.scene.body, Hand)


def test_a_different_game_is_one_tap_or_a_key_and_enter():
    ann, ben, _ = at_the_results()
    ann.choose("different_game")
    assert ann.offered == ["yes", "no"]
    ann.choose("no")
    ann.use(input="touch")
    ann.choose("different_game")
    assert (ann.scene.dialog, ben.scene.facts) == (None, ("Waiting to start",))


def counting_down(**how):
    evening = Evening("scat lives=9", 3, **how).deal().play_the_hand()
    for player in evening.players[:2]:
        player.choose("ready")
    return evening


def test_everyone_sees_the_countdown_count_and_may_hold_it():
    evening = counting_down()
    evening.join("Wu", watch=True)
    evening.wait(2)
    assert {(each.scene.prompt.note, "hold" in each.offered) for each in evening} == {("Next hand in 3…", True)}


def test_a_watcher_who_holds_the_countdown_is_named_and_can_let_it_go_on():
    ann, _, _ = evening = counting_down()
    wu = evening.join("Wu", watch=True)
    wu.choose("hold")
    assert (ann.scene.prompt.note, wu.action("ready").label) == ("Waiting for Cy and Wu.", "Go on")
    wu.choose("ready")
    assert ann.scene.prompt.note == "Next hand in 5…"


def test_lines_say_the_countdown_once_and_a_television_shows_it_without_a_button():
    evening = counting_down(device=LINES)
    screen = evening.join("TV", replace(LAPTOP, television=True), watch=True)
    before = evening.players[2].scene.prompt.note
    evening.wait(1)
    assert before == evening.players[2].scene.prompt.note == "The next hand is dealt in a moment."
    assert (screen.scene.prompt.heading, screen.offered) == ("NEXT HAND IN 4…", [])
