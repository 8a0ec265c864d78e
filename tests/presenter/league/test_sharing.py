"""The league at a table, and being asked whether to share it."""

import pytest

from tests.ledger.league.entries import add, ending
from tests.presenter.league.browsing import BEN, CY, DEE, meets, with_league
from tests.presenter.players import LAPTOP, Evening
from tests.records.games import keep, new_game, old_game, played
from thirtyone_protocol import Ready
from thirtyone_tui.client.league.saved_league import Arrival
from thirtyone_tui.ledger.transfer.consents import CONSENTS_FILE, Consent


@pytest.fixture
def ann():
    return with_league(Evening("scat lives=1 free_life=no", 2))


def test_the_league_and_a_replay_stay_open_while_the_table_plays_on():
    keep(played("petrangola", ["Ann", "Ben", "Cy"], 1, most_hands=1))
    evening = Evening("scat", 2, device=LAPTOP).deal()
    ann = with_league(evening)
    ann.choose("menu", "league", "replays")
    ann.choose(ann.scene.dialog.items[0].id)
    assert ann.scene.dialog.id == "waiting"
    ann.state.league.background.finish("replay")
    evening.play("draw")
    assert (ann.scene.dialog.id, ann.scene.card_names.suits) == ("replay", "italian")
    ann.choose("back")
    assert ann.scene.card_names.suits == "french"


def test_a_yes_names_the_laptop_and_is_not_asked_for_again(ann):
    assert meets(ann, BEN).says.startswith("Share your league with Ben?")
    assert ann.offered == ["not_now", "share", "never"]
    ann.choose("share")
    assert CONSENTS_FILE.read().laptops == {BEN.key: Consent("Ben", share=True)}
    assert meets(with_league(Evening("scat", 2)), BEN).scene.dialog is None


def test_another_laptop_under_a_known_name_is_asked_about_with_a_warning(ann):
    meets(ann, BEN).choose("share")
    ann = with_league(Evening("scat", 2))
    assert meets(ann, BEN._replace(key="c" * 64)).says.endswith("This is not the laptop that Ben had before.")


def test_one_question_covers_all_the_laptops_that_are_new(ann):
    for count in (1, 2, 3):
        meets(ann, *(BEN, CY, DEE)[:count])
    assert (len(ann.scene.dialogs), ann.scene.dialog.text[0]) == (1, "Share your league with Ben, Cy and Dee?")
    ann.choose("share")
    assert (ann.scene.dialog, [each.name for each in CONSENTS_FILE.read().laptops.values()]) == (
        None, ["Ben", "Cy", "Dee"],
    )  # fmt: skip


@pytest.mark.parametrize("answer", ["share", "not_now"])
def test_laptops_that_come_after_the_answer_are_asked_about_together_after_the_next_game(ann, answer):
    meets(ann, BEN).choose(answer)
    assert meets(ann, BEN, CY, DEE).scene.dialog is None
    ann.evening.deal().play_the_game()
    ann.controller.choose("see_results")
    ann.evening.players[1].request(Ready(ann.state.number))
    assert ann.scene.dialog.text[0].endswith("Cy and Dee?")


def test_a_laptop_that_changes_its_key_makes_it_another_question(ann):
    assert meets(ann, BEN).scene.dialog.id != meets(ann, BEN._replace(key="c" * 64)).scene.dialog.id


def test_the_owner_is_told_what_has_come(ann):
    ann.state.league.arrivals = Arrival(99, "Ben", None), Arrival(99, "Ben", 300)
    assert [remark.text for remark in meets(ann).scene.talk[-2:]] == [
        "Games are coming into your league from Ben. You can play meanwhile.",
        "300 games have come into your league from Ben.",
    ]


def test_a_phone_reads_the_hosts_league_only_once_it_has_been_dealt_in(ann):
    ann.use(is_visitor=True)
    ann.choose("menu")
    assert ann.action("league").barred == "The league opens once you have been dealt in."
    ann.evening.deal()
    ann.choose("league")
    assert ann.scene.dialog.title == "League"


def test_a_move_makes_no_open_dialog_of_the_league_afresh():
    keep(new_game(1, "Ann Ben"))
    ann = with_league(Evening("scat", 2, device=LAPTOP).deal())
    ann.choose("menu", "league", "replays")
    before = ann.scene
    ann.evening.play("draw")
    assert ann.scene.number > before.number
    assert all(now is then for now, then in zip(ann.scene.dialogs[1:], before.dialogs[1:], strict=True))


def test_tonights_lines_are_owed_and_are_left_to_the_table(ann):
    add(ending(1, "Ann Ben", evening="tonight"))
    ann.state.league.tonight = "tonight"
    ann.choose("menu", "league")
    assert "still_to_pay" not in ann.offered
    ann.choose("evenings")
    ann.choose(ann.scene.dialog.items[0].id)
    assert (ann.scene.dialog.text, len(ann.scene.dialog.items)) == (("Ben owes Ann $1.",), 1)


def test_not_now_holds_for_the_evening_and_a_no_for_good(ann):
    meets(ann, BEN).choose("not_now")
    ann.evening.deal().play_the_game()
    ann.controller.choose("see_results")
    ann.evening.players[1].request(Ready(ann.state.number))
    assert (ann.scene.dialog, CONSENTS_FILE.read().laptops) == (None, {})
    meets(with_league(Evening("scat", 2)), BEN).choose("never")
    assert meets(with_league(Evening("scat", 2)), BEN).scene.dialog is None


def test_nobody_is_asked_during_a_game_or_with_nothing_to_share(ann):
    assert meets(ann, BEN._replace(is_worth_asking=False)).scene.dialog is None
    ann.evening.deal()
    assert meets(ann, BEN).scene.dialog is None
    ann.evening.play_the_game()
    ann.controller.choose("see_results")
    assert meets(ann, BEN).scene.dialog is None
    ann.evening.players[1].request(Ready(ann.state.number))
    assert ann.scene.dialog.title == "One league"


def test_the_question_gives_way_to_the_deal(ann):
    meets(ann, BEN).evening.deal()
    assert ann.scene.dialog is None


def test_old_games_are_listed_before_any_is_sent_with_likely_practice_kept_back():
    keep(old_game(1, "Ann Ben"), old_game(2, "Ann Leo Ivy", day=2), old_game(3, "Ann Cy", day=3), new_game(4, "Ann Cy"))
    ann = meets(with_league(Evening("scat", 2)), BEN)
    ann.choose("share")
    ann.choose(f"old:{3:016x}")
    assert [(item.label, item.value) for item in ann.scene.dialog.items[1:]] == [
        ("Send the 1 game marked below", ""),
        ("Send none of these", ""),
        ("Keep here: 3 Jan 2025", "Ann and Cy"),
        ("Keep here: 2 Jan 2025", "Ann, Leo and Ivy"),
        ("Send: 1 Jan 2025", "Ann and Ben"),
    ]
    assert CONSENTS_FILE.read().old_games == {}
    ann.choose("send_old")
    assert (ann.scene.dialog, [key[-1] for key, sent in CONSENTS_FILE.read().old_games.items() if sent]) == (
        None,
        ["1"],
    )
    ann.choose("menu", "league", "sharing", "old_games", f"old:{3:016x}")
    assert CONSENTS_FILE.read().old_games[f"{3:016x}"]


def test_only_the_old_games_that_were_listed_are_decided():
    keep(*(old_game(day, "Ann Ben", day=day) for day in range(1, 18)))
    ann = with_league(Evening("scat", 2))
    ann.use(input="lines")
    meets(ann, BEN).choose("share", "send_old")
    assert (len(CONSENTS_FILE.read().old_games), ann.scene.dialog.status) == (15, "2 of 2")


def test_the_menu_says_how_far_sharing_has_got_and_takes_a_yes_back(ann):
    meets(ann, BEN).choose("share", "menu", "league", "sharing")
    row = f"laptop:{BEN.key}"
    assert ann.action(row).about == "Ben has not said yes."
    meets(ann, BEN._replace(has_agreed=True, received=2, percent=40))
    assert ann.action(row).about == "2 games have come from it. More are on their way: 40% so far."
    assert "League 40%" in ann.scene.facts
    assert ann.step(row)
    assert not CONSENTS_FILE.read().shares_with(BEN.key)
