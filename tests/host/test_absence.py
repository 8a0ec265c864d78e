import pytest
from msgspec.structs import replace

import thirtyone_protocol as wire
from tests.host.party import Party, for_money, on_turn
from thirtyone_tui.i18n.phrases.server import OFFLINE


def away_on_turn(party, *names, who=1):
    guests = party.start(*names)
    party.play_until_turn_of(guests[who], guests)
    guests[who].drop()
    return guests


def test_the_one_in_charge_can_let_the_computer_play_for_an_away_player():
    party = Party()
    ann, ben = away_on_turn(party, "Ann", "Ben")
    party.wait(50)
    assert ann.view.turn == ben.me.seat
    ann.send(wire.StandIn(ben.you))
    assert ann.view.turn == ann.me.seat
    assert ann.room.person(ben.you).stand_in
    assert not ben.connect().me.stand_in


def test_the_computer_cannot_be_made_to_play_for_somebody_who_is_here():
    ann, ben = Party().start("Ann", "Ben")
    assert ann.send(wire.StandIn(ben.you)) == "person_here"


def test_a_headless_table_lets_the_computer_in_after_a_minute():
    party = Party(headless=True)
    ann, ben = away_on_turn(party, "Ann", "Ben")
    party.wait(59)
    assert ann.view.turn == ben.me.seat
    party.wait(1)
    assert ann.view.turn == ann.me.seat


def test_the_table_does_not_stall_when_the_one_in_charge_drops_on_their_own_turn():
    party = Party(headless=True)
    ann, ben = away_on_turn(party, "Ann", "Ben", who=0)
    party.wait(30)
    assert ben.in_charge
    assert ben.send(wire.StandIn(ann.you)) is None
    assert ben.view.turn == ben.me.seat


def test_an_outage_for_everyone_does_not_play_the_game_away():
    party = Party(headless=True)
    ann, ben = away_on_turn(party, "Ann", "Ben")
    number = ann.number
    ann.drop()
    party.wait(3600)
    ann.connect()
    party.wait(59)
    assert ben.connect().number == number


def test_a_deal_waits_a_little_for_somebody_who_dropped_at_the_showdown():
    party = Party()
    ann, ben = guests = party.start("Ann", "Ben")
    party.play_hand(guests)
    ann.send(wire.Ready(ann.number))
    ben.drop()
    party.wait(9)
    assert ann.view.hand == 1
    party.wait(1)
    assert ann.view.hand == 2


def test_a_seat_whose_cards_have_been_seen_is_handed_over_only_at_the_showdown():
    party = Party()
    ann, ben = away_on_turn(party, "Ann", "Ben")
    spare = party.join("Spare")
    assert ann.send(wire.HandOver(ben.you, spare.you)) is None
    assert "seat_moves" in ann.notices
    party.play_hand([ann])
    views = [reply.view for reply in spare.heard if isinstance(reply, wire.Update) and reply.view]
    assert [view.stage for view in views if view.cards] == ["showdown"]
    party.next_hand([ann, spare])
    assert (spare.you, spare.me.name, spare.view.hand, len(spare.view.cards)) == (ben.you, "Ben", 2, 3)
    assert ben.connect().me.seat is None


def test_coming_back_in_time_keeps_a_seat_that_was_to_be_handed_over():
    party = Party()
    ann, ben = guests = away_on_turn(party, "Ann", "Ben")
    spare = party.join("Spare", watch=True)
    ann.send(wire.HandOver(ben.you, spare.you))
    ben.connect()
    party.play_hand(guests)
    party.next_hand(guests)
    assert (len(ben.view.cards), spare.view.cards) == (3, ())


def test_a_seat_cannot_go_to_somebody_who_holds_cards():
    party = Party()
    ann, ben, cy = away_on_turn(party, "Ann", "Ben", "Cy")
    assert ann.send(wire.HandOver(ben.you, cy.you)) == "cannot_take_seat"


def test_there_is_no_turn_clock_by_default():
    party = Party()
    ann, _ = party.start("Ann", "Ben")
    party.wait(86400)
    assert ann.number == 1


def test_the_turn_clock_warns_and_then_plays_the_whole_turn():
    party = Party()
    ann, _ = guests = party.start("Ann", "Ben")
    slow = on_turn(guests)
    ann.send(wire.SetTable(wire.TableSettings(turn_clock=30)))
    party.wait(20)
    assert (slow.lines[-1].kind, slow.lines[-1].to, slow.number) == ("clock", slow.you, 1)
    party.wait(10)
    assert (slow.number, len(slow.view.cards), slow.view.offers) == (3, 3, ())


def test_a_pause_stops_moves_robots_and_the_clock():
    party = Party(robots=("baseline",), pace=1)
    (ann,) = party.start("Ann")
    party.wait(5)
    ann.send(wire.SetTable(wire.TableSettings(paused=True, turn_clock=10)))
    number = ann.number
    party.wait(100)
    assert ann.send(wire.Play(number, wire.Move("draw"))) == "paused"
    ann.send(wire.SetTable(wire.TableSettings(turn_clock=10)))
    party.wait(9)
    assert ann.number == number


def test_a_table_that_is_to_close_by_itself_plays_on_a_minute_after_everyone_has_gone():
    party = Party(changes={"lives": "1"}, headless=True, robots=("baseline",), games=1)
    (ann,) = party.start("Ann")
    party.restart()
    party.wait(59)
    assert party.table.hand == ann.view.hand
    party.wait(3600)
    assert (party.table.closed, party.table.room.games) == (True, 1)


def test_somebody_who_is_to_take_over_a_seat_has_none_to_hand_on():
    party = Party()
    ann, ben = away_on_turn(party, "Ann", "Ben")
    spare, third = party.join("Spare"), party.join("Third")
    ann.send(wire.HandOver(ben.you, spare.you))
    spare.drop()
    assert ann.send(wire.HandOver(spare.you, third.you)) == "taking_a_seat"


def test_a_person_who_takes_over_from_a_program_is_no_computer():
    party = Party()
    ann, program = party.join("Ann", owner=True), party.join("Program", robot="easy")
    program.drop()
    ben = party.join("Ben")
    ann.send(wire.HandOver(program.you, ben.you))
    ann.send(wire.Deal(0))
    assert (ben.you, ben.me.robot) == (program.you, None)


def test_the_hosts_seat_can_be_handed_over_once_the_table_is_resumed_without_a_screen():
    party = Party()
    ann, ben = party.start("Ann", "Ben")
    party.setup = replace(party.setup, headless=True)
    party.restart()
    ben.connect()
    party.wait(30)
    assert ben.send(wire.HandOver(ann.you, party.join("Spare").you)) is None


def test_a_host_who_resumes_a_full_headless_table_watches():
    party = Party(headless=True, robots=("easy",) * 12, pace=1)
    party.setup = replace(party.setup, headless=False, robots=())
    party.restart()
    ann = party.join("Ann", owner=True)
    assert (ann.me.role, ann.send(wire.Deal(0))) == ("watcher", None)


@pytest.mark.parametrize("phase", ["lobby", "over"])
def test_a_seat_that_is_handed_over_between_games_moves_at_once(safe, phase):
    party = for_money()
    safe.append({0})
    ann, ben = party.seat("Ann", "Ben") if phase == "lobby" else party.start("Ann", "Ben")
    ben.drop()
    spare = party.join("Spare")
    assert (ann.room.phase, ann.send(wire.HandOver(ben.you, spare.you))) == (phase, None)
    assert (spare.you, [person.name for person in ann.room.people]) == (ben.you, ["Ann", "Ben"])


def test_a_host_whose_guests_vanish_together_is_told_to_check_its_own_wifi_and_the_game_waits():
    party = Party(asks=True)
    ann, ben, cy = guests = party.start("Ann", "Ben", "Cy")
    party.play_until_turn_of(ben, guests)
    ben.drop()
    party.wait(1)
    cy.drop()
    party.wait(600)
    assert (ann.asked, ann.room.trouble_phrase.code, ann.view.turn) == ("ask_cut_off_on_turn", "trouble_cut_off", 1)
    cy.connect()
    party.wait(59)
    assert (ann.asked, ann.room.trouble, ann.view.turn) == ("ask_away_on_turn", "", 1)


def test_guests_who_go_one_by_one_are_no_sign_of_the_hosts_wifi():
    party = Party(asks=True)
    ann, ben, cy = guests = party.start("Ann", "Ben", "Cy")
    party.play_until_turn_of(ben, guests)
    cy.drop()
    party.wait(10)
    ben.drop()
    assert (ann.asked, ann.room.trouble) == ("ask_away_on_turn", "")


def test_a_host_that_is_on_no_network_does_not_blame_its_only_guest():
    party = Party(asks=True)
    ann, ben = away_on_turn(party, "Ann", "Ben")
    party.carry_out(party.table.report(OFFLINE(), party.now))
    party.wait(600)
    assert (ann.asked, ann.room.person(ben.you).stand_in) == ("ask_cut_off_on_turn", False)
