"""Between hands, most of the people being ready starts a countdown."""

import pytest

import thirtyone_protocol as wire
from tests.host.party import for_money


def at_a_showdown(*names, lives=9, **setup):
    party = for_money(lives=lives, **setup)
    guests = party.start(*names)
    party.play_hand(guests)
    return party, guests


def get_ready(*guests, ready=True):
    for guest in guests:
        assert guest.send(wire.Ready(guest.number, ready)) is None


def test_two_of_three_being_ready_counts_down_five_seconds_and_deals():
    party, (ann, ben, cy) = at_a_showdown("Ann", "Ben", "Cy")
    get_ready(ann, ben)
    shown = []
    for _ in range(6):
        shown.append((cy.room.countdown, cy.view.hand))
        party.wait(1)
    assert shown == [(5, 1), (4, 1), (3, 1), (2, 1), (1, 1), (0, 2)]


@pytest.mark.parametrize(("people", "ready"), [(2, 1), (4, 2), (3, 1)])
def test_half_of_the_people_or_fewer_start_no_countdown(people, ready):
    party, guests = at_a_showdown(*"ABCD"[:people])
    get_ready(*guests[:ready])
    assert (guests[0].room.countdown, party.table.deadline()) == (0, None)


def test_robots_are_no_part_of_the_majority():
    party = for_money(lives=9, robots=("baseline",) * 3)
    ann, ben = guests = party.start("Ann", "Ben")
    party.play_hand(guests)
    get_ready(ann)
    assert (ben.room.countdown, party.table.deadline()) == (0, None)


@pytest.mark.parametrize("holder", ["a slow player", "a ready player", "a watcher"])
def test_anyone_can_hold_the_countdown_and_it_starts_from_the_top_when_they_let_go(holder):
    party, guests = at_a_showdown(*"ABCDE")
    who = {"a slow player": guests[4], "a ready player": guests[0]}.get(holder) or party.join("Wu", watch=True)
    get_ready(*guests[:3])
    party.wait(4)
    get_ready(who, ready=False)
    assert (who.room.countdown, who.room.held_by, party.table.deadline()) == (0, (who.you,), None)
    get_ready(who)
    assert (who.room.countdown, who.room.held_by) == (5, ())


def test_a_hold_ends_with_its_showdown():
    party, guests = at_a_showdown("Ann", "Ben", "Cy")
    get_ready(guests[2], ready=False)
    guests[0].send(wire.Deal(guests[0].number))
    party.play_hand(guests)
    get_ready(*guests[:2])
    assert guests[0].room.countdown == 5


def test_the_countdown_waits_for_an_open_question():
    party, (ann, ben, _cy) = at_a_showdown("Ann", "Ben", "Cy")
    get_ready(ann, ben)
    party.join("Dee")
    assert (ann.room.countdown, party.table.deadline()) == (0, None)
    ann.answer(ann.asked, "no")
    assert ann.room.countdown == 5


def test_a_pause_stops_the_countdown():
    party, (ann, ben, _cy) = at_a_showdown("Ann", "Ben", "Cy")
    get_ready(ann, ben)
    ann.send(wire.SetTable(wire.TableSettings(paused=True)))
    assert (ben.room.countdown, party.table.deadline()) == (0, None)


def test_the_countdown_never_starts_a_game():
    party, guests = at_a_showdown("Ann", "Ben", "Cy", lives=1)
    party.play_game(guests)
    get_ready(*guests[:2])
    assert (guests[0].room.phase, guests[0].room.countdown, party.table.deadline()) == ("over", 0, None)


def test_the_countdown_leaves_somebody_who_dropped_their_ten_seconds():
    party, (ann, ben, cy, dee, _eve) = at_a_showdown(*"ABCDE")
    dee.drop()
    get_ready(ann, ben, cy)
    party.wait(9.5)
    assert (ann.room.countdown, ann.view.hand) == (1, 1)


def test_the_deal_gives_a_latecomer_twenty_seconds_to_agree_to_the_stake():
    party, (ann, ben) = at_a_showdown("Ann", "Ben")
    dee = party.join("Dee")
    ann.answer(ann.asked, "yes")
    get_ready(ann, ben)
    assert party.table.deadline() == party.now + 20
    dee.answer(dee.asked, "yes")
    assert (dee.view.hand, len(dee.view.cards)) == (2, 3)
