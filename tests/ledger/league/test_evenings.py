"""Past evenings, and what is still to pay."""

from tests.ledger.league.entries import by_id, ending
from tests.records.games import keep, new_game, saved_league
from thirtyone_tui.ledger.entries import item_of
from thirtyone_tui.ledger.league.league import League


def with_entries(league, entries):
    return League({**league.entries, **by_id(*map(item_of, entries))})


def lines(evening):
    return [(*line[:3], is_paid) for line, is_paid in evening.lines]


def test_an_evening_that_was_never_ended_is_still_to_pay_until_its_lines_are_ticked():
    league = League(by_id(ending(1, "Ann Ben Cy")))
    (evening,) = league.still_to_pay
    league = with_entries(league, evening.bill.tick(evening.due[:1], 0))
    (evening,) = league.still_to_pay
    assert lines(evening) == [("Ben", "Ann", 100, True), ("Cy", "Ann", 100, False)]
    league = with_entries(league, evening.bill.tick(evening.due, 0))
    assert league.still_to_pay == []
    bill = league.evenings[0].bill
    (evening,) = with_entries(league, bill.untick(bill.paid[0])).still_to_pay
    assert lines(evening) == [("Ben", "Ann", 100, False), ("Cy", "Ann", 100, True)]


def test_an_evening_that_is_known_only_from_records_is_not_still_to_pay():
    keep(new_game(1, "Ann Ben"))
    assert (saved_league().still_to_pay, lines(saved_league().evenings[0])) == ([], [("Ben", "Ann", 100, False)])


def test_an_evening_that_lacks_a_game_shows_only_its_final_lines():
    held, lacking = ending(1, "Ann Ben Cy"), ending(2, "Dee Ben", stake=5)
    final = League(by_id(held, lacking)).evenings[0].bill.settling("Dee")
    (evening,) = with_entries(League(by_id(held)), final).still_to_pay
    assert (evening.is_incomplete, lines(evening)) == (True, [("Ben", "Dee", 500, False)])


def test_an_evening_is_complete_without_its_solo_games():
    held = ending(1, "Ann Ben")
    final = League(by_id(held, ending(2, "Ann Ivy*", stake=0))).evenings[0].bill.open
    assert not with_entries(League(by_id(held)), final).evenings[0].is_incomplete
