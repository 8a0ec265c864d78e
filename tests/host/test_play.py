import re

import msgspec
import pytest

import thirtyone_protocol as wire
from tests.host.party import Party, on_turn
from thirtyone_tui.engine import Dealt
from thirtyone_tui.host.journal.entries import Stepped
from thirtyone_tui.records.reading import parse_record
from thirtyone_tui.rules import PRESETS

DRAW = wire.Move("draw")


def deals(party):
    return [entry.input for entry in party.journal if isinstance(entry, Stepped) and isinstance(entry.input, Dealt)]


def cards_heard(guest):
    return set(re.findall(r'"([2-9TJQKA][cdhs])"', msgspec.json.encode(guest.heard).decode()))


def test_an_illegal_stale_or_out_of_turn_move_is_refused_and_changes_nothing():
    party = Party()
    guests = party.start("Ann", "Ben")
    mover = on_turn(guests)
    other = next(guest for guest in guests if guest is not mover)
    saved, view = list(party.journal), mover.view
    assert mover.send(wire.Play(view.number, wire.Move("knock"))) == "knock_too_early"
    assert mover.send(wire.Play(view.number - 1, DRAW)) == "moved_on"
    assert other.send(wire.Play(view.number, DRAW)) == "not_your_turn"
    assert (party.journal, mover.view) == (saved, view)


def test_a_double_key_press_acts_once_even_if_the_move_is_legal_again():
    party = Party("house", robots=("baseline",), seed=3)
    (ann,) = party.start("Ann")
    while ann.view.stage != "turn":
        ann.move()
    passing = wire.Play(ann.number, wire.Move("pass"))
    assert ann.send(passing) is None
    assert wire.Move("pass") in [offer.move for offer in ann.view.offers]
    assert ann.send(passing) == "moved_on"


@pytest.mark.parametrize("preset", PRESETS)
def test_the_first_message_and_the_history_hold_no_hidden_card(preset):
    party = Party(preset)
    guests = party.start("Ann", "Ben", "Cy")
    on_turn(guests).move()
    deal = deals(party)[0]
    watcher = party.join("TV", watch=True)
    face_up = {*watcher.view.middle} if watcher.view.middle else {deal.stock[0]}
    assert cards_heard(watcher) == face_up
    for guest in guests:
        guest.connect()
        assert cards_heard(guest) == face_up | {*deal.hands[guest.me.seat], *guest.view.cards}


def test_a_record_can_be_fetched_only_once_its_game_is_over():
    party = Party(changes={"lives": "1"})
    ann, ben = guests = party.start("Ann", "Ben")
    game = next(entry.game for entry in party.journal if hasattr(entry, "game"))
    assert ann.room.records == ()
    assert ben.send(wire.FetchRecord(game)) == "no_such_record"
    party.play_game(guests)
    assert ann.room.records == (game,)
    ben.send(wire.FetchRecord(game))
    assert parse_record(ben.heard[-1].data).hands == parse_record(party.table.record()).hands


def test_the_next_hand_waits_for_everyone_or_for_the_host():
    party = Party()
    ann, ben = guests = party.start("Ann", "Ben")
    party.play_hand(guests)
    ann.send(wire.Ready(ann.number))
    party.wait(1000)
    assert ann.view.hand == 1
    ben.send(wire.Ready(ben.number))
    assert ann.view.hand == 2
    party.play_hand(guests)
    deal = wire.Deal(ann.number)
    assert (ann.send(deal), ann.view.hand) == (None, 3)
    assert ann.send(deal) == "already_dealt"


def test_ready_for_one_showdown_does_not_count_for_the_next():
    party = Party()
    ann, ben = guests = party.start("Ann", "Ben")
    party.play_hand(guests)
    old = ben.number
    party.next_hand(guests)
    party.play_hand(guests)
    ben.send(wire.Ready(old))
    ann.send(wire.Ready(ann.number))
    assert ann.view.hand == 2


def test_a_drop_or_a_crash_at_the_showdown_scores_the_hand_once():
    party = Party()
    ann, ben = guests = party.start("Ann", "Ben")
    party.play_hand(guests)
    shown = ann.view
    assert sum(player.lives for player in shown.players) < 10
    ben.drop()
    ben.connect()
    party.restart()
    assert ann.connect().view == shown
    assert ben.connect().view.players == shown.players


def test_a_crash_after_the_last_showdown_counts_the_game_once():
    party = Party(changes={"lives": "1"})
    ann, _ = guests = party.start("Ann", "Ben")
    party.play_game(guests)
    party.restart()
    ann.connect()
    assert (ann.room.games, [debt.amount for debt in ann.room.debts]) == (1, [100])


@pytest.mark.parametrize("back_before_the_deal", [True, False])
def test_rejoining_just_as_a_hand_is_dealt_gives_that_hands_cards(back_before_the_deal):
    party = Party()
    ann, ben = guests = party.start("Ann", "Ben")
    party.play_hand(guests)
    ben.drop()
    if back_before_the_deal:
        ben.connect()
    ann.send(wire.Deal(ann.number))
    if not back_before_the_deal:
        ben.connect()
    assert (ben.view.hand, ben.view.cards) == (2, deals(party)[1].hands[ben.me.seat])


def test_start_at_deals_when_the_seats_are_filled_and_games_closes_the_table():
    party = Party(changes={"lives": "1"}, headless=True, start_at=3, games=2, robots=("easy",))
    first = party.join("One", robot="easy")
    party.join("TV", watch=True)
    assert first.room.phase == "lobby"
    guests = [first, party.join("Two", robot="easy")]
    party.play_game(guests)
    party.next_hand(guests)
    party.play_game(guests)
    assert not party.table.closed
    party.wait(3)
    assert (party.table.closed, first.room.games, first.goodbye_code) == (True, 2, "closed")


def test_robots_move_at_the_pace():
    party = Party(robots=("baseline",), pace=2)
    (ann,) = party.start("Ann")
    party.wait(10)
    while ann.view.offers:
        ann.move()
    number = ann.number
    party.wait(1.9)
    assert ann.number == number
    party.wait(0.2)
    assert ann.number == number + 1


def test_closing_mid_game_tells_guests_that_it_can_go_on():
    party = Party()
    _, ben = party.start("Ann", "Ben")
    party.carry_out(party.table.close(party.now))
    assert (ben.goodbye_code, party.table.suspended) == ("suspended", True)


def test_guests_see_new_rules_with_the_differences_marked_and_are_no_longer_ready():
    ann, ben = Party().seat("Ann", "Ben")
    ben.send(wire.Ready(0))
    assert ben.me.ready
    assert ann.send(wire.SetRules("house", {"pay": "pot"})) is None
    assert (ben.rulebook.preset, ben.rulebook.changes, ben.me.ready) == ("house", {"pay": "pot"}, False)


def test_rules_that_cannot_be_played_are_refused():
    (ann,) = Party(robots=("easy",) * 9).seat("Ann")
    assert ann.send(wire.SetRules("house")) == "too_many_for_rules"
    assert ann.send(wire.SetRules("scat", {"livs": "3"})) == "bad_rules"
    assert "lives" in ann.heard[-1].reason
    assert ann.send(wire.SetRules("../../etc/passwd"))
    ann.send(wire.Deal(0))
    assert ann.send(wire.SetRules("petrangola")) == "rules_in_lobby"


def test_a_game_needs_enough_players():
    ann, _ = Party("zombies").seat("Ann", "Ben")
    assert ann.send(wire.Deal(0)) == "too_few_players"
    assert ann.room.phase == "lobby"


def test_the_last_hand_ends_the_game_without_spoiling_a_move_on_its_way():
    party = Party()
    ann, _ = guests = party.start("Ann", "Ben")
    mover = on_turn(guests)
    play = wire.Play(mover.number, DRAW)
    ann.send(wire.LastHand())
    assert mover.view.last_hand
    assert mover.send(play) is None
    party.play_hand(guests)
    assert (ann.room.phase, ann.view.hand) == ("over", 1)


def test_the_coach_answers_only_the_asker_and_only_when_allowed():
    party = Party()
    ann, _ = guests = party.start("Ann", "Ben")
    mover = on_turn(guests)
    assert mover.send(wire.AskCoach(mover.number)) == "no_coach"
    ann.send(wire.SetTable(wire.TableSettings(coach=True)))
    assert all(guest.room.settings.coach for guest in guests)
    mover.send(wire.AskCoach(mover.number))
    assert [guest for guest in guests if isinstance(guest.heard[-1], wire.Advice)] == [mover]
    assert mover.heard[-1].move in [offer.move for offer in mover.view.offers]
