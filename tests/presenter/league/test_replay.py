"""Stepping through a game."""

from pathlib import Path

import pytest

from tests.engine.hands import record
from tests.presenter.league.browsing import AtOnce, Browsing
from tests.records.games import keep, new_game, old_game, played, save
from thirtyone_protocol import Advice
from thirtyone_tui import bots
from thirtyone_tui.client.league.open_replay import OpenReplay
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.records.moments import replay_of
from thirtyone_tui.records.reading import parse_record
from thirtyone_tui.rules import PRESETS

LINES = Device(input="lines")
SAMPLE = (Path(__file__).parents[2] / "samples" / "record-1.toml").read_text(encoding="utf-8")
# Ann draws the card that makes 31, and throws it away.
A_SLIP = """rules = "scat"
players = ["Ann", "Ben"]
[[hands]]
dealer = "Ben"
deal = { Ann = "As Ks 3d", Ben = "7h 8h 2c" }
stock = "5c Qs 9h"
moves = ["Ann: draw", "Ann: discard Qs", "Ben: draw", "Ben: discard 2c"]
"""


def watching(text, device=LINES, **how):
    return Browsing(replay_of(parse_record(text)), device, **how)


def said(replay):
    (section,) = replay.dialog.sections
    return [section.heading, *(paragraph.text for paragraph in section.paragraphs)]


def test_a_move_is_told_with_the_card_that_nobody_saw_and_every_hand():
    assert said(watching(A_SLIP).choose("next_move")) == [
        "Move 1 of 4",
        "Ann drew the Queen of spades.",
        "Ann: Ace of spades, King of spades, 3 of diamonds and Queen of spades. That is 31 in spades.",
        "Ben: 7 of hearts, 8 of hearts and 2 of clubs. That is 15 in hearts.",
        "Pile: 5 of clubs",
    ]


def test_the_coach_marks_a_slip_and_it_can_be_jumped_to():
    replay = watching(A_SLIP, Device(), held=["replay"])
    assert (replay.refusal("next_slip"), "coach is looking" in replay.dialog.status) == (
        "The coach is still looking.", True,
    )  # fmt: skip
    replay.background.finish("replay")
    page = replay.choose("next_slip").dialog
    assert (page.heading, page.at, page.timeline[2], page.tone) == ("A slip", 2, "slip", "alarm")
    assert replay.refusal("slip_before") == "The coach has found no more slips that way."
    assert replay.choose("last_showdown", "slip_before").dialog.at == 2


@pytest.mark.parametrize("preset", PRESETS)
def test_every_moment_is_reached_going_on_and_again_going_back(preset):
    text = played(preset, ["Ann", "Ben", "Cy"], 2, most_hands=2)
    replay, seen = watching(text, Device(columns=76), held=["replay"]), []
    while seen.append(said(replay)) or not replay.controller.action("next_move").barred:
        replay.choose("next_move")
    assert len(seen) == sum(len(hand.moments) for hand in replay_of(parse_record(text)).hands)
    assert [said(replay.choose("move_before")) for _ in seen[1:]] == seen[-2::-1]


def test_hands_are_skipped_and_the_last_showdown_names_the_winner():
    replay = watching(new_game(1, "Ann Ben Cy"))
    assert replay.choose("next_hand").dialog.status == "Hand 2 of 2"
    assert (replay.choose("next_hand").dialog.heading, replay.dialog.told[-1]) == ("Game over", "Ann wins $3")
    assert replay.choose("hand_before", "hand_before").dialog.status == "Hand 1 of 2"


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        (old_game(1, "Ann Ben Cy"), "Ann wins $15"),
        (new_game(1, "Ann Ben Cy", stake=5), "Ann wins $15"),
        (new_game(1, "Ann Ben Max*", stake=5), "Ann wins $10"),
        (new_game(1, "Ann Max*", stake=5), "Ann wins the game"),
        (new_game(1, "Max* Ann Ben", stake=5), "Max* wins the game"),
    ],
    ids=["old record", "people", "a robot pays nothing", "one person", "a robot wins nothing"],
)
def test_the_end_names_the_pot_that_the_winner_took(text, ending):
    for_money = text.replace("rules = 'scat'", "rules = 'scat'\nset = { stake = 5 }")
    assert watching(for_money).choose("last_showdown").dialog.told[-1] == ending


def test_cards_are_those_of_the_replayed_game():
    replay = watching(played("petrangola", ["Ann", "Ben", "Cy"], 1, most_hands=1), held=["replay"])
    assert replay.controller.scene.card_names.suits == "italian"


def test_a_replay_comes_from_the_ledger_whatever_has_become_of_its_file(home):
    keep(new_game(1, "Ann Ben"))
    games = Browsing("replays")
    (home / "games" / f"{1:016x}.toml").write_text("[[")
    assert games.choose(games.dialog.items[0].id).dialog.title == "Replay of Scat"


def test_a_game_without_a_hand_says_so():
    save("empty", record("scat", 2))
    games = Browsing("replays")
    assert games.choose(games.dialog.items[0].id).dialog.text == ("That game ended before a hand was played.",)


def test_the_coach_stops_looking_once_the_replay_is_closed(monkeypatch):
    looked, background = [], AtOnce(held=["replay"])
    monkeypatch.setattr(bots, "review", lambda *choice: looked.append(choice))
    OpenReplay(replay_of(parse_record(A_SLIP))).start(background)
    background.finish("replay")
    assert looked == []


def test_a_new_middle_the_comings_and_goings_and_the_last_hand_are_told():
    replay = watching(SAMPLE, held=["replay"])
    assert replay.choose(*["next_move"] * 5).dialog.told == (
        "Cy passed. The middle was turned up: Queen of spades, 8 of diamonds and 9 of diamonds.",
    )
    assert replay.choose(*["next_move"] * 3).dialog.told[-1] == "Ben buys back in. Eve is dealt in. Cy leaves the game."
    assert replay.choose("next_move").dialog.told == ("Dee dealt. This is the last hand.",)


def test_going_back_a_hand_stops_first_at_this_ones_deal_and_ten_hands_stop_at_the_ends():
    replay = watching(SAMPLE, Device(), held=["replay"])
    assert replay.choose("next_hand", "next_move", "hand_before").dialog.told[0].startswith("Dee dealt.")
    assert replay.choose("hands_on").dialog.heading == "Game over"
    assert replay.choose("hands_back").dialog.told == ("Cy dealt.",)


def test_the_coach_is_shown_each_move_with_only_the_movers_view_and_its_slips_are_counted(monkeypatch):
    seen = []

    def review(view, _rules, move):
        seen.append((view.seat, view.cards, move.kind))
        return Advice(view.number, move, "Why.")

    monkeypatch.setattr(bots, "review", review)
    replay = watching(A_SLIP, Device(), held=["replay"])
    assert replay.choose("next_move").dialog.heading == "Move 1 of 4"
    replay.background.finish("replay")
    assert seen[::2] == [(0, ("As", "Ks", "3d"), "draw"), (1, ("7h", "8h", "2c"), "draw")]
    assert replay.dialog.status.endswith("4 slips")


def test_the_game_that_is_chosen_from_the_list_is_the_one_replayed():
    keep(new_game(1, "Ann Ben"), new_game(2, "Cy Dee", day=2))
    games = Browsing("replays")
    dealers = []
    for item in games.dialog.items:
        dealers.append(games.choose(item.id).dialog.told[0])
        games.choose("back")
    assert [each.split()[0] for each in dealers] == ["Dee", "Ben"]


def test_a_31_that_counted_as_a_knock_is_announced_in_the_replay():
    made_31 = A_SLIP.replace("discard Qs", "discard 3d").replace("[[", 'set = { thirty_one = "last_turns" }\n[[')
    assert said(watching(made_31).choose("next_move").choose("next_move"))[1].endswith("Ann has 31!")
