import pytest

import thirtyone_protocol as wire
from tests.host.party import Party

PAUSE_AND_LOCK = wire.SetTable(wire.TableSettings(paused=True, locked=True))


@pytest.fixture(params=["headless", "with a screen"])
def party(request):
    return Party(headless=request.param == "headless", asks=True)


def test_a_short_drop_or_a_resume_does_not_move_the_charge(party):
    ann, ben = party.start("Ann", "Ben")
    ann.drop()
    party.wait(29)
    assert ben.room.in_charge == ann.you
    party.restart()
    assert not ben.connect().in_charge
    assert ann.connect().in_charge


def test_a_deputy_acts_after_half_a_minute_until_the_owner_of_the_charge_is_back(party):
    ann, ben = party.seat("Ann", "Ben")
    ann.drop()
    party.wait(30)
    assert (ben.in_charge, ben.room.deputy_for, ben.notices[-1]) == (True, ann.you, "deputy")
    assert ben.send(wire.Remove(ann.you)) == "host_stays"
    assert ann.connect().in_charge
    assert (ben.room.deputy_for, ben.notices[-1]) == (None, "in_charge_again")


def test_a_deputy_who_is_away_gets_a_deputy_too(party):
    ann, ben, cy = party.seat("Ann", "Ben", "Cy")
    ann.drop()
    party.wait(30)
    ben.drop()
    party.wait(30)
    assert (cy.in_charge, cy.room.deputy_for) == (True, ann.you)


def test_a_charge_that_was_passed_on_stays_there_through_a_resume(party):
    ann, ben = party.seat("Ann", "Ben")
    ann.send(wire.PassCharge(ben.you))
    party.restart()
    assert not ann.connect().in_charge
    assert ben.connect().in_charge


def test_a_deputy_passes_on_only_the_deputys_part(party):
    ann, ben, cy = party.seat("Ann", "Ben", "Cy")
    ann.drop()
    party.wait(30)
    ben.send(wire.PassCharge(cy.you))
    assert cy.in_charge
    assert ann.connect().in_charge


def test_the_charge_goes_only_to_a_person_who_is_here(party):
    ann, ben = party.seat("Ann", "Ben")
    program = party.join("Program", robot="easy")
    ben.drop()
    assert {ann.send(wire.PassCharge(each.you)) for each in (ben, program)} == {"cannot_be_in_charge"}


def test_whoever_leaves_gives_the_charge_up_for_good(party):
    ann, ben = party.start("Ann", "Ben")
    ann.send(wire.Leave())
    assert (ben.in_charge, ben.room.deputy_for) == (True, None)
    assert not ann.connect().in_charge


def test_going_to_watch_keeps_the_charge_but_a_television_never_gets_it(party):
    (ann,) = party.seat("Ann")
    television = party.join("TV", watch=True)
    ann.send(wire.ChooseRole("watcher"))
    assert (ann.in_charge, ann.me.role) == (True, "watcher")
    ann.drop()
    party.wait(3600)
    assert not television.in_charge


@pytest.mark.parametrize("resumed", [False, True])
def test_the_next_who_holds_a_seat_takes_charge_of_a_paused_and_locked_table(resumed):
    party = Party(headless=True)
    ann, ben = party.start("Ann", "Ben")
    ann.send(PAUSE_AND_LOCK)
    ben.drop()
    ann.send(wire.Leave())
    if resumed:
        party.restart()
    assert ben.connect().send(wire.SetTable(wire.TableSettings())) is None


@pytest.mark.parametrize("resumed", [False, True])
@pytest.mark.parametrize("robots", [0, 10])
def test_after_five_minutes_a_newcomer_takes_charge_even_of_a_locked_and_full_table(resumed, robots):
    party = Party(headless=True, robots=("easy",) * robots, pace=1)
    ann, ben = party.start("Ann", "Ben")
    television = party.join("TV", watch=True)
    ann.send(PAUSE_AND_LOCK)
    ann.drop()
    ben.drop()
    if resumed:
        party.restart()
        television.connect()
    party.wait(299)
    assert party.join("Cy").goodbye_code == "locked"
    party.wait(1)
    assert party.join("Program", robot="easy").goodbye_code == "locked"
    assert party.join("Cy").send(wire.SetTable(wire.TableSettings())) is None


def away_on_turn(party, safe):
    safe.append(set())
    ann, ben, cy = guests = party.start("Ann", "Ben", "Cy")
    party.play_until_turn_of(ben, guests)
    ben.drop()
    return ann, ben, cy


def test_a_host_who_only_watches_is_asked_about_a_player_who_dropped(party, safe):
    ann, ben, _ = away_on_turn(party, safe)
    ann.send(wire.ChooseRole("watcher"))
    assert ann.question.about == (ben.you,)
    ann.answer("ask_away_on_turn", "stand_in")
    assert ann.view.turn != ben.me.seat


def test_the_computer_stands_in_when_nobody_answers_for_a_minute(party, safe):
    ann, ben, _ = away_on_turn(party, safe)
    party.wait(59)
    assert ann.view.turn == ben.me.seat
    party.wait(1)
    assert (ann.room.person(ben.you).stand_in, ann.asked) == (True, None)


def test_choosing_to_wait_holds_only_while_the_one_who_chose_it_is_here(party, safe):
    ann, ben, cy = away_on_turn(party, safe)
    ann.answer("ask_away_on_turn", "wait")
    party.wait(3600)
    assert (ann.view.turn, ann.asked) == (ben.me.seat, None)
    ann.drop()
    party.wait(60)
    assert cy.room.person(ben.you).stand_in


def test_a_question_goes_with_its_reason_and_a_late_answer_does_nothing(party, safe):
    ann, ben, cy = away_on_turn(party, safe)
    question = ann.question
    assert cy.send(wire.Answer(question.id, "stand_in")) is None
    assert ann.send(wire.Answer(question.id, "shrug")) == "no_such_choice"
    ben.connect()
    assert (ann.asked, ann.send(wire.Answer(question.id, "stand_in")), ben.me.stand_in) == (None, None, False)
