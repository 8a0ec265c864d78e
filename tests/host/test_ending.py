import pytest

import thirtyone_protocol as wire
from tests.host.party import for_money
from thirtyone_tui.host.saved_evenings import SavedEvenings
from thirtyone_tui.records.reading import parse_record
from thirtyone_tui.records.replaying import outcome

ROBOTS = {"robots": ("baseline",) * 2, "pace": 1}


def test_ending_the_evening_between_games_closes_the_table_with_the_totals_in_view(safe):
    party = for_money()
    safe.append({0})
    ann, ben = party.start("Ann", "Ben")
    assert ben.send(wire.EndEvening()) == "not_in_charge"
    ann.send(wire.EndEvening())
    assert (ben.goodbye_code, party.table.suspended) == ("closed", False)
    assert ben.room.debts == (wire.Debt(ben.you, ann.you, 500, "$"),)


def test_ending_during_a_game_plays_a_last_hand_even_through_a_pause_and_a_crash(safe):
    party = for_money(lives=3)
    safe += [{0, 1}, {1}]
    ann, ben = party.start("Ann", "Ben")
    ann.send(wire.SetTable(wire.TableSettings(paused=True)))
    ann.send(wire.EndEvening())
    party.restart()
    party.next_hand([ann.connect(), ben.connect()])
    assert (ben.room.ending, party.totals, ben.goodbye_code) == (True, {"Ann": -500, "Ben": 500}, None)
    party.wait(2)
    assert ben.goodbye_code == "closed"


@pytest.mark.parametrize(("order", "goodbye"), [(wire.CallOff(), None), (wire.EndEvening(call_off=True), "closed")])
def test_calling_a_game_off_returns_its_stakes(safe, order, goodbye):
    party = for_money(lives=2)
    safe.append({0})
    ann, ben = party.start("Ann", "Ben")
    ann.send(order)
    assert (ben.room.phase, ben.room.games, party.totals, ben.goodbye_code) == ("lobby", 0, {}, goodbye)


def test_calling_a_game_off_takes_no_pot_from_somebody_who_has_won_it(safe):
    party = for_money(**ROBOTS)
    safe.append({1, 2, 3})
    ann, ben = party.start("Ann", "Ben")
    ben.send(wire.Leave())
    ann.send(wire.CallOff())
    assert party.totals == {"Ann": -500, "Ben": 500}
    party.carry_out(party.table.close(party.now, cut_short=True))
    assert party.table.suspended


def out_against_robots(safe, **setup):
    party = for_money(lives=2, **ROBOTS, **setup)
    safe += [{1, 2}, {1, 2}]
    (ann,) = party.start("Ann")
    assert ann.asked is None
    party.next_hand([ann])
    return party, ann


def test_with_only_robots_left_the_result_can_be_had_at_once(safe):
    party, ann = out_against_robots(safe)
    ann.answer("ask_only_robots", "result")
    assert (ann.room.phase, len(parse_record(party.table.record()).hands)) == ("over", ann.view.hand)


def test_with_only_robots_left_they_can_be_watched_quickly_without_a_key(safe):
    party, ann = out_against_robots(safe)
    ann.answer("ask_only_robots", "watch")
    assert (ann.room.phase, ann.asked) == ("playing", None)
    party.wait(15)
    assert (ann.room.phase, ann.room.pace) == ("over", 1000)


def test_with_only_robots_left_a_new_game_starts_at_once_and_the_lost_one_counts(safe):
    _, ann = out_against_robots(safe)
    ann.answer("ask_only_robots", "new_game")
    assert (ann.room.games, ann.me.wins, ann.view.hand, len(ann.view.cards)) == (1, 0, 1, 3)


@pytest.mark.parametrize("cut_short", [False, True])
def test_a_solo_game_that_its_player_is_out_of_is_lost_and_not_kept(safe, cut_short):
    party, ann = out_against_robots(safe, solo=True)
    party.carry_out(party.table.close(party.now, cut_short=cut_short))
    assert (party.table.suspended, ann.me.games, ann.me.wins) == (False, 1, 0)


def test_the_pace_is_changed_at_the_table_and_lasts_through_a_crash(safe):
    party = for_money(**ROBOTS)
    safe.append(set())
    (ann,) = party.start("Ann")
    ann.send(wire.SetPace(5000))
    party.restart()
    while ann.connect().view.offers:
        ann.move()
    number = ann.number
    party.wait(4.9)
    assert (ann.number, ann.room.pace) == (number, 5000)
    party.wait(0.2)
    assert ann.number == number + 1


def test_a_solo_game_that_its_player_was_out_of_when_the_app_was_killed_is_saved_as_lost(safe, home):
    party, _ = out_against_robots(safe, solo=True)
    journal = SavedEvenings(solo=True).new()
    journal.append(party.journal)
    journal.close()
    assert SavedEvenings(solo=True).offer() == ([], [])
    (saved,) = home.glob("games/*.toml")
    assert outcome(parse_record(saved.read_text(encoding="utf-8")))["winner"] in ("Leo", "Ivy")
    assert not journal.path.exists()


def test_somebody_who_watches_the_robots_is_asked_again_after_twenty_hands():
    party = for_money(lives=50, **ROBOTS)
    (ann,) = party.start("Ann")
    ann.send(wire.SitOut())
    while not ann.asked:
        party.wait(1)
    ann.answer("ask_only_robots", "watch")
    first = ann.view.hand
    while not ann.asked and ann.room.phase == "playing":
        party.wait(0.1)
    assert (ann.asked, ann.view.hand) == ("ask_only_robots", first + 20)
