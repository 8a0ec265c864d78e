import json
from random import Random

import msgspec
import pytest

import thirtyone_protocol as wire
from tests.frontends.web.cards_sent import cards_in, visible
from tests.host.party import Party, on_turn
from thirtyone_tui import engine
from thirtyone_tui.frontends.web.scene import scene
from thirtyone_tui.host.journal.entries import Stepped
from thirtyone_tui.rules import PRESETS

VARIED = {"knock_after_swap": "yes", "replace_789": "yes", "swap_two": "yes", "buy_backs": "one"}


def labels(buttons):
    return [button["label"] for button in buttons]


def request(button):
    return msgspec.json.decode(json.dumps(button["request"]), type=wire.Request)


def press(guest, label):
    shown = scene(guest)
    buttons = shown["dock"]["buttons"] + shown["menu"]["own"] + shown["menu"]["host"]
    assert guest.send(request(buttons[labels(buttons).index(label)])) is None


@pytest.mark.parametrize(("preset", "changes"), [*((name, {}) for name in PRESETS), ("schwimmen", VARIED)])
def test_any_rules_can_be_played_to_the_end_from_the_scene_which_holds_no_hidden_card(preset, changes):
    party, rng = Party(preset, {"lives": "1", "hands": "6", **changes}), Random(1)
    anna, *_ = guests = party.start("Anna", "Mia", "Dad")
    watcher = party.join("Joe", watch=True)
    anna.send(wire.SetTable(wire.TableSettings(show_moves=True)))
    game, applied = engine.new_game(party.setup.rules, 3), 0
    while anna.room.phase == "playing":
        for entry in party.journal[applied:]:
            game = engine.apply(game, entry.input) if isinstance(entry, Stepped) else game
        applied = len(party.journal)
        docks = {}
        for guest in [*guests, watcher]:
            shown = scene(guest)
            assert set(guest.view.cards) <= cards_in(json.dumps(shown)) <= visible(game, guest.view.seat)
            docks[guest] = shown["dock"]
        guest, dock = next((guest, dock) for guest, dock in docks.items() if dock["lit"])
        assert all(offer["label"] or offer["cards"] for offer in dock["offers"])
        assert guest.send(request(rng.choice(dock["offers"] or dock["buttons"]))) is None
    assert scene(watcher)["ending"]["totals"][0]["place"] == "winner"


def test_only_the_move_just_made_is_shown_unless_the_table_keeps_moves_in_view():
    guests = Party().start("Anna", "Mia", "Dad")
    for _ in range(4):
        on_turn(guests).send(wire.Play(guests[0].number, on_turn(guests).view.offers[0].move))
    view = guests[0].view
    first, second = (event.gave[0] for event in view.history if event.kind == "discard")
    assert cards_in(json.dumps(scene(on_turn(guests)))) == {second, *on_turn(guests).view.cards}
    guests[0].send(wire.SetTable(wire.TableSettings(show_moves=True)))
    shown = scene(on_turn(guests))
    assert cards_in(json.dumps([seat["note"] for seat in shown["hand"]["seats"]])) == {first, second}
    assert first in cards_in(json.dumps(shown["log"]))


def test_seats_read_in_playing_order_whichever_way_play_goes():
    for preset, order in [("scat", ["Anna", "Mia", "Dad"]), ("petrangola", ["Dad", "Mia", "Anna"])]:
        anna, *_ = Party(preset).start("Anna", "Mia", "Dad")
        assert [seat["who"]["name"] for seat in scene(anna)["hand"]["seats"]] == order


def test_a_name_cannot_pass_for_a_card():
    anna, _ = Party().start("Anna", "\x1eA\x1fhearts\x1fAce\x1e")
    assert anna.name(1) == "A hearts Ace"


def test_a_phone_in_charge_of_a_headless_table_runs_the_lobby():
    mia, dad = Party(headless=True).seat("Mia", "Dad")
    assert labels(scene(dad)["dock"]["buttons"]) == ["Ready"]
    assert scene(dad)["menu"]["host"] == []
    assert scene(mia)["dock"]["buttons"][-1]["confirm"] == "Waiting for Dad. Deal anyway?"
    press(dad, "Ready")
    assert scene(mia)["dock"]["buttons"][-1]["confirm"] == ""
    for label in ("Add a robot", "Play Zombies", "Deal"):
        press(mia, label)
    assert (scene(dad)["title"]["name"], len(dad.view.players)) == ("Zombies", 3)


def test_house_rules_are_marked_in_the_lobby():
    (anna,) = Party("scat", {"welfare": "yes"}).seat("Anna")
    assert scene(anna)["rules"]["changes"] == ["Welfare: yes"]


def test_a_phone_in_charge_can_keep_a_game_going():
    party = Party(headless=True)
    mia, dad, _ = guests = party.start("Mia", "Dad", "Nonna")
    late = party.join("Joe")
    assert scene(late)["dock"]["heading"] == "You play in the next game"
    press(mia, "Deal Joe in")
    assert scene(late)["dock"]["heading"] == "You play from the next hand"
    press(mia, "Pause")
    assert scene(dad)["title"]["warning"] == "The game is paused."
    press(mia, "Play on")
    party.play_until_turn_of(dad, guests)
    dad.drop()
    assert scene(late)["dock"]["text"] == "Dad is away. The table is waiting."
    press(mia, "Let the computer play")
    assert scene(mia)["hand"]["seats"][1]["note"] == "computer plays"


def test_after_a_game_a_phone_can_sit_one_out_and_come_back():
    party = Party()
    anna, mia = guests = party.start("Anna", "Mia")
    party.play_game(guests)
    press(mia, "Sit this one out")
    press(anna, "I'm in")
    assert scene(anna)["dock"]["text"] == "Waiting for more players."
    press(mia, "Deal me in")
    press(mia, "I'm in")
    assert (anna.room.phase, anna.view.hand) == ("playing", 1)


def test_only_those_not_in_the_hand_are_offered_a_guess():
    party = Party()
    anna, _ = party.start("Anna", "Mia")
    joe = party.join("Joe", watch=True)
    assert [seat["guess"] for seat in scene(anna)["hand"]["seats"]] == [None, None]
    joe.send(request({"request": scene(joe)["hand"]["seats"][1]["guess"]}))
    assert scene(joe)["hand"]["watching"] == "You think that Mia will lose this hand."


def test_a_showdown_row_says_last_life_once():
    party = Party("scat", {"lives": "1"})
    anna, *_ = guests = party.start("Anna", "Mia", "Dad")
    party.play_hand(guests)
    rows = [row for row in scene(anna)["showdown"]["rows"] if row["outcome"] == "lost"]
    assert rows
    assert not any(", last life" in row["verdict"] for row in rows)
    assert any(player.lives == 1 for player in anna.view.players)
