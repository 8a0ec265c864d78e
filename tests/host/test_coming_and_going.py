import pytest

import thirtyone_protocol as wire
from tests.host.party import Party
from thirtyone_protocol.room import QuestionChoice
from thirtyone_tui.host.table.questions import MOST_QUESTIONS
from thirtyone_tui.host.table.room import MOST_REMOVED
from thirtyone_tui.host.table.seating.seats import MOST_PEOPLE
from thirtyone_tui.host.table.state.books import MOST_UNITS
from thirtyone_tui.host.table.state.table_state import LINES_REPEATED

PAUSE = wire.SetTable(wire.TableSettings(paused=True))


def test_a_latecomer_watches_at_once_and_is_dealt_into_the_next_game():
    party = Party(changes={"lives": "1"})
    guests = party.start("Ann", "Ben")
    cy = party.join("Cy")
    assert (cy.view.hand, cy.view.cards) == (1, ())
    party.play_game(guests)
    party.next_hand([*guests, cy])
    assert (cy.me.seat, len(cy.view.cards)) == (2, 3)


def test_a_latecomer_joins_the_next_hand_on_the_fewest_lives_if_the_host_agrees():
    party = Party()
    ann, _ = guests = party.start("Ann", "Ben")
    cy = party.join("Cy")
    assert cy.send(wire.DealIn(cy.you)) == "not_in_charge"
    ann.send(wire.DealIn(cy.you))
    party.play_hand(guests)
    fewest = min(player.lives for player in ann.view.players)
    party.next_hand(guests)
    assert fewest < 5
    assert (cy.view.players[2].lives, len(cy.view.cards), cy.view.stakes) == (fewest, 3, 3)


def test_leaving_does_not_stop_the_rest_and_the_stake_stays():
    party = Party(changes={"lives": "2"})
    ann, ben, cy = party.start("Ann", "Ben", "Cy")
    cy.send(wire.Leave())
    party.play_game([ann, ben])
    assert (cy.goodbye_code, ann.view.players[2].status) == ("left", "left")
    assert ann.room.person(cy.you).balance == {"$": -100}
    assert ann.room.seated(ann.view.winner).balance == {"$": 200}


def test_the_last_one_left_wins():
    party = Party()
    ann, ben = party.start("Ann", "Ben")
    ben.send(wire.Leave())
    party.play_game([ann])
    assert (ann.view.winner, ann.view.hand, ann.room.games) == (ann.me.seat, 1, 1)


def test_sitting_out_skips_the_rematch_and_holds_nobody_up():
    party = Party(changes={"lives": "1"})
    ann, ben, cy = guests = party.start("Ann", "Ben", "Cy")
    party.play_game(guests)
    cy.send(wire.SitOut())
    party.next_hand([ann, ben])
    assert (ann.room.phase, len(ann.view.players), cy.me.seat) == ("playing", 2, None)


def test_the_host_reorders_seats_between_games():
    ann, ben, cy = Party().seat("Ann", "Ben", "Cy")
    ann.send(wire.MoveSeat(cy.you, 0))
    ann.send(wire.Deal(0))
    assert [guest.me.seat for guest in (cy, ann, ben)] == [0, 1, 2]
    assert ann.send(wire.MoveSeat(ben.you, 0)) == "game_not_over"


def test_those_not_in_the_hand_guess_the_loser_for_a_tally():
    party = Party()
    ann, _ = guests = party.start("Ann", "Ben")
    watchers = [party.join(name, watch=True) for name in ("Cy", "Dee")]
    assert ann.send(wire.Guess(0)) == "guesser_in_hand"
    for seat, watcher in enumerate(watchers):
        watcher.send(wire.Guess(seat))
    party.play_hand(guests)
    lost = [5 - player.lives > 0 for player in ann.view.players]
    assert watchers[0].send(wire.Guess(1)) == "guesses_closed"
    assert [(watcher.me.guesses, watcher.me.guesses_right) for watcher in watchers] == [(1, lost[0]), (1, lost[1])]


def test_a_different_game_starts_from_the_lobby_with_the_totals_kept():
    party = Party(changes={"lives": "1"})
    ann, _ = guests = party.start("Ann", "Ben")
    party.play_game(guests)
    debts = ann.room.debts
    ann.send(wire.ToLobby())
    assert (ann.room.phase, ann.view, ann.room.debts, len(debts)) == ("lobby", None, debts, 1)


def after_a_game(**setup):
    party = Party(changes={"lives": "1"}, **setup)
    guests = party.start("Ann", "Ben")
    party.play_game(guests)
    return party, *guests


@pytest.mark.parametrize(("cut_short", "code"), [(True, "suspended"), (False, "closed")])
def test_between_games_only_the_hosts_own_choice_ends_the_evening(cut_short, code):
    party, _, ben = after_a_game()
    party.carry_out(party.table.close(party.now, cut_short=cut_short))
    assert (ben.goodbye_code, party.table.suspended) == (code, cut_short)


def test_a_table_cut_short_before_any_game_has_nothing_to_keep():
    party = Party()
    _, ben = party.seat("Ann", "Ben")
    party.carry_out(party.table.close(party.now, cut_short=True))
    assert (ben.goodbye_code, party.table.suspended) == ("closed", False)


@pytest.mark.parametrize("order", [wire.Deal, lambda _: wire.ToLobby(), lambda _: PAUSE])
def test_no_order_keeps_a_table_open_past_its_last_game(order):
    party, ann, ben = after_a_game(games=1)
    assert ann.send(order(ann.number)) == "closing"
    party.wait(2)
    assert (ben.goodbye_code, ben.room.games) == ("closed", 1)


def test_an_evening_is_played_for_five_units_at_most():
    party = Party()
    ann, _ = guests = party.seat("Ann", "Ben")
    for unit in ("$", "€", "£", "sweets", "nuts", "$"):
        assert ann.send(wire.SetRules("scat", {"lives": "1", "stake_unit": unit})) is None
        ann.send(wire.Deal(0))
        party.play_game(guests)
        ann.send(wire.ToLobby())
    assert ann.send(wire.SetRules("scat", {"stake_unit": "beans"})) == "too_many_units"


def test_the_fullest_room_fits_in_one_message():
    longest, most = "😀" * 24, 2**52
    balance = {"😀" * 15 + str(unit): most for unit in range(MOST_UNITS)}
    people = [wire.Person(n, longest, robot=longest, games=9999, balance=balance) for n in range(MOST_PEOPLE + 1)]
    debts = [wire.Debt(n, 0, most, unit) for unit in balance for n in range(MOST_PEOPLE)]
    lines = [wire.Line(n, "chat", "😀" * 200, longest) for n in range(LINES_REPEATED)]
    phrase = wire.Phrase("x" * 24, {"name": longest})
    choices = (QuestionChoice("yes", longest * 2, phrase),) * 2
    questions = tuple(wire.Question("x" * 32, n, longest * 4, phrase, choices) for n in range(MOST_QUESTIONS))
    removed = tuple(people[:MOST_REMOVED])
    room = wire.Room("Table", "lobby", tuple(people), debts=tuple(debts), questions=questions, removed=removed)
    update = wire.Update(room, Party("petrangola").table.rulebook, None, tuple(lines))
    assert wire.ReplyDecoder().feed(wire.encode(update)) == [update]


def test_a_table_waits_to_say_goodbye_to_a_player_who_dropped_at_the_very_end():
    party, _, ben = after_a_game(games=1)
    ben.drop()
    party.wait(9)
    ben.connect()
    assert (ben.goodbye_code, ben.room.games) == ("closed", 1)
    assert any(isinstance(reply, wire.Welcome) for reply in ben.heard[-3:])
