from collections import Counter

import pytest
from msgspec.structs import replace

from tests.host.simulation import evening
from thirtyone_tui import engine
from thirtyone_tui.host.table import requests
from thirtyone_tui.host.table.play import new_game
from thirtyone_tui.host.table.seating import charge, claims
from thirtyone_tui.host.table.state import names, pot
from thirtyone_tui.host.table.state.evening import Evening
from thirtyone_tui.host.table.table import Table


def evenings(seeds):
    return sum(map(evening, seeds), Counter())


def test_evenings_with_comings_goings_drops_and_crashes_lose_nothing():
    counts = evenings(range(20))
    assert counts["games"] >= 40
    assert min(counts[each] for each in ("crashes", "drops", "refusals", "left", "devices changed", "PotWon")) > 5


@pytest.mark.slow
def test_hundreds_more_evenings_lose_nothing_and_meet_most_questions():
    counts = evenings(range(20, 220))
    assert counts["games"] >= 400
    assert len([each for each in counts if each.startswith("ask_")]) >= 11


def test_the_simulation_notices_a_leaked_card(monkeypatch):
    honest = engine.view_for
    monkeypatch.setattr(engine, "view_for", lambda game, *rest: replace(honest(game, *rest), pile=game.hand.stock[0]))
    with pytest.raises(AssertionError, match="hidden card"):
        evenings(range(5))


@pytest.mark.slow
def test_the_simulation_notices_a_move_applied_to_a_later_view(monkeypatch):
    checked = requests._own_turn
    monkeypatch.setattr(requests, "_own_turn", lambda state, who, _: checked(state, who, state.evening.number))
    with pytest.raises(AssertionError, match="wrong view"):
        evenings(range(200))


def test_the_simulation_notices_a_move_sent_but_not_saved(monkeypatch):
    def forgetful(*arguments):
        return replace(receive(*arguments), save=[])

    receive = Table.receive
    monkeypatch.setattr(Table, "receive", forgetful)
    with pytest.raises(AssertionError, match=r"journal does not hold|hidden card"):
        evenings(range(5))


def test_the_simulation_notices_a_robot_with_a_stake(monkeypatch):
    def start(evening, entry):
        honest(evening, entry)
        evening.match.staked = set(range(len(entry.seats)))

    honest = Evening._start
    monkeypatch.setattr(Evening, "_start", start)
    with pytest.raises(AssertionError, match="a robot"):
        evenings(range(20))


def test_the_simulation_notices_a_pot_that_goes_by_seat_order(monkeypatch):
    award = pot.award
    monkeypatch.setattr(pot, "award", lambda evening, match, _: award(evening, match, [min(match.staked)]))
    with pytest.raises(AssertionError, match="did not go to the leaders"):
        evenings(range(20))


def test_the_simulation_notices_a_stake_that_nobody_asked_about(monkeypatch):
    monkeypatch.setattr(new_game, "not_ready", lambda _: [])
    with pytest.raises(AssertionError, match="behind their back"):
        evenings(range(20))


@pytest.mark.slow
def test_the_simulation_notices_a_dead_end(monkeypatch):
    monkeypatch.setattr(charge, "next_in_charge", lambda _: None)
    with pytest.raises(AssertionError, match="nobody could go on"):
        evenings(range(50))


@pytest.mark.slow
def test_the_simulation_notices_somebody_who_pays_for_two_seats(monkeypatch):
    monkeypatch.setattr(claims, "namesake", lambda *_: None)
    monkeypatch.setattr(names, "differ_only_in_number", lambda *_: False)  # the table's second guard
    with pytest.raises(AssertionError, match="paid twice"):
        evenings(range(200))
