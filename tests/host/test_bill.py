"""Tonight's bill: which lines are final, ticking them, and what the ledger is told."""

import pytest

import thirtyone_protocol as wire
from tests.host.party import for_money
from thirtyone_tui.ledger.bill import Bill
from thirtyone_tui.ledger.entries import Ending, EveningEnd, PlayedOut
from thirtyone_tui.ledger.games import ended_games


def lines(party, which="debts"):
    room = party.table.room
    return {
        f"{room.person(each.payer).name} {room.person(each.payee).name} {each.amount}" for each in getattr(room, which)
    }


def entries(party, kind):
    return [each for each in party.table.evening.books.entries.values() if isinstance(each, kind)]


def league_winnings(party):
    """As any laptop works them out from the entries alone."""
    games = ended_games(party.table.evening.books.entries)
    return [{each.name: each.winnings for each in game.summary.results} for game in games]


def test_what_a_leaver_is_told_is_still_their_line_when_the_evening_ends(safe):
    party = for_money()
    safe += [{1}, {2}, {2}]
    ann, ben, cy, dee = party.start("Ann", "Ben", "Cy", "Dee")
    cy.send(wire.Leave())
    assert wire.Debt(cy.you, ben.you, 500, "$") in cy.room.debts
    for _game in range(2):
        party.next_hand([ann, ben, dee])
    ann.send(wire.EndEvening())
    assert party.totals == {"Ann": -1500, "Ben": 500, "Cy": -500, "Dee": 1500}
    assert lines(party) == {"Cy Ben 500", "Ann Dee 1500"}


def test_a_leaver_who_is_owed_keeps_the_same_payers_although_others_lose_more(safe):
    party = for_money()
    safe += [{2}, {0}, {0}, {0}]
    ann, ben, cy = party.start("Ann", "Ben", "Cy")
    cy.send(wire.Leave())
    for _game in range(3):
        party.next_hand([ann, ben])
    assert party.totals == {"Ann": 1000, "Ben": -2000, "Cy": 1000}
    assert lines(party) == {"Ann Cy 500", "Ben Cy 500", "Ben Ann 1500"}


def test_a_stake_that_is_left_in_the_pot_is_paid_to_somebody_who_then_owes_it_to_the_winner(safe):
    party = for_money()
    safe += [{0, 1, 2}, {1}]
    ann, ben, cy, dee = party.start("Ann", "Ben", "Cy", "Dee")
    assert dee.view.players[3].status == "out"
    cy.send(wire.Leave())
    assert (lines(party), ann.notices[-1]) == ({"Cy Ann 500"}, "stake_held")
    party.next_hand([ann, ben])
    assert party.totals == {"Ann": -500, "Ben": 1500, "Cy": -500, "Dee": -500}
    assert lines(party) == {"Cy Ann 500", "Ann Ben 1000", "Dee Ben 500"}


@pytest.mark.parametrize("how", ["called off", "came back"])
def test_a_stake_that_is_not_lost_after_all_cancels_its_line(safe, how):
    party = for_money()
    safe.append(set())
    ann, _ben, cy = party.start("Ann", "Ben", "Cy")
    cy.send(wire.Leave())
    assert lines(party) == {"Cy Ann 500"}
    ann.send(wire.CallOff()) if how == "called off" else cy.connect()
    assert (party.totals, lines(party)) == ({}, set())


def test_a_removal_makes_no_line_final(safe):
    party = for_money()
    safe += [{1}, {0}]
    ann, ben, cy = party.start("Ann", "Ben", "Cy")
    ann.send(wire.Remove(cy.you))
    party.next_hand([ann, ben])
    assert lines(party) == {"Cy Ben 500"}
    assert len(party.table.evening.totals.bill.open) == 1


def test_a_removal_that_is_undone_after_its_game_is_refunded_in_the_league_too(safe):
    party = for_money()
    safe += [{0, 1, 2}, {0}]
    ann, ben, cy, _dee = party.start("Ann", "Ben", "Cy", "Dee")
    ann.send(wire.Remove(cy.you))
    party.next_hand([ann, ben])
    assert league_winnings(party) == [{"Ann": 1500, "Ben": -500, "Cy": -500, "Dee": -500}]
    ann.send(wire.Restore(cy.you))
    party.restart()
    assert league_winnings(party) == [{"Ann": 1000, "Ben": -500, "Cy": 0, "Dee": -500}]
    assert party.totals == {"Ann": 1000, "Ben": -500, "Dee": -500}


def test_a_tick_makes_a_line_final_and_takes_it_out_of_the_debts_until_it_is_undone(safe):
    party = for_money()
    safe += [{0}, {1}]
    ann, ben, cy = guests = party.start("Ann", "Ben", "Cy")
    assert cy.send(wire.Tick(line := wire.Debt(cy.you, ann.you, 500, "$"))) is None
    assert (lines(party), lines(party, "paid")) == ({"Ben Ann 500"}, {"Cy Ann 500"})
    party.next_hand(guests)
    assert (lines(party), lines(party, "paid")) == ({"Cy Ben 500"}, {"Cy Ann 500"})
    assert ann.send(wire.Tick(line, paid=False)) is None
    assert (lines(party), lines(party, "paid"), ben.notices[-1]) == (
        {"Cy Ann 500", "Cy Ben 500"},
        set(),
        "line_unticked",
    )
    assert ann.send(wire.Tick(line)) is None
    assert lines(party, "paid") == {"Cy Ann 500"}


def test_only_the_payer_the_payee_or_whoever_is_in_charge_ticks_and_only_the_line_that_they_saw(safe):
    party = for_money()
    safe.append({1})
    ann, ben, cy, dee = party.start("Ann", "Ben", "Cy", "Dee")
    line = wire.Debt(cy.you, ben.you, 500, "$")
    assert dee.send(wire.Tick(line)) == "not_your_line"
    assert cy.send(wire.Tick(wire.Debt(cy.you, ben.you, 400, "$"))) == "bill_changed"
    assert [guest.send(wire.Tick(line, paid)) for guest, paid in ((ben, True), (cy, True), (ann, False))] == [
        None, "bill_changed", None,
    ]  # fmt: skip


def test_the_end_of_the_evening_makes_every_line_final_and_a_suspension_none(safe):
    for cut_short in (False, True):
        party = for_money()
        safe.append({0})
        party.start("Ann", "Ben", "Cy")
        party.carry_out(party.table.close(party.now, cut_short=cut_short))
        held = party.table.evening.books.entries
        bill = Bill("", ended_games(held), held)
        assert (len(bill.due), len(bill.open), len(entries(party, EveningEnd))) == (2, 2 * cut_short, not cut_short)


def test_units_that_differ_in_case_or_a_final_s_cancel_out(safe):
    party = for_money(stake="1 sweet")
    safe += [{0}, {1}]
    ann, _ben = party.start("Ann", "Ben")
    ann.send(wire.ToLobby())
    ann.send(wire.SetRules("scat", {"lives": "1", "free_life": "no", "stake": "2 Sweets"}))
    ann.send(wire.Deal(0))
    assert (ann.me.balance, ann.room.debts) == ({"Sweets": -100}, (wire.Debt(0, 1, 100, "Sweets"),))


def test_a_game_is_booked_when_its_pot_is_won_and_counts_once_when_the_robots_have_finished(safe):
    party = for_money(robots=("normal", "normal"))
    safe += [{0, 1, 2}, {1}]
    guests = party.start("Ann", "Ben")
    assert (party.table.room.games, league_winnings(party)) == (0, [{"Ann": 500, "Ben": -500, "Leo": 0, "Ivy": 0}])
    party.next_hand(guests)
    assert (len(entries(party, Ending)), len(entries(party, PlayedOut))) == (1, 1)
    assert (party.table.room.games, party.totals) == (1, {"Ann": 500, "Ben": -500})
    assert [person.name for person in party.table.room.people if person.wins] == ["Leo"]


def test_a_game_is_dated_by_the_calendar_although_the_tables_clock_stood_still_in_sleep(safe):
    party = for_money()
    party.table.set_date(party.now, party.now + 20 * 3600)
    safe.append({0})
    party.start("Ann", "Ben")
    (ending,) = entries(party, Ending)
    assert ending.summary.started == ending.ended == party.now + 20 * 3600


def test_somebody_who_comes_back_under_a_new_name_is_one_person_and_the_old_name_stays_theirs(safe):
    party = for_money()
    safe += [{1}, {1}]
    ann, ben = party.start("Ann", "Ben")
    ben.send(wire.Leave())
    ben.connect(name="Benedict").answer("ask_same_device", "yes")
    party.next_hand([ann, ben])
    assert (party.totals, lines(party)) == ({"Ann": -1000, "Benedict": 1000}, {"Ann Benedict 1000"})
    assert party.join("Ben").me.balance == {}
