import dataclasses
from collections import Counter

import pytest
from msgspec.structs import replace

from tests.host.simulation import evening
from thirtyone_tui import engine
from thirtyone_tui.host.table import requests
from thirtyone_tui.host.table.table import Table


def evenings(seeds):
    return sum(map(evening, seeds), Counter())


def test_evenings_with_drops_delays_repeats_and_crashes_lose_nothing():
    counts = evenings(range(25))
    assert counts["games"] >= 50
    assert min(counts["crashes"], counts["drops"], counts["refusals"]) > 10


@pytest.mark.slow
def test_hundreds_more_games_lose_nothing():
    assert evenings(range(25, 250))["games"] >= 450


def test_the_simulation_notices_a_leaked_card(monkeypatch):
    honest = engine.view_for
    monkeypatch.setattr(engine, "view_for", lambda game, *rest: replace(honest(game, *rest), pile=game.hand.stock[0]))
    with pytest.raises(AssertionError, match="hidden card"):
        evenings(range(5))


def test_the_simulation_notices_a_move_applied_to_a_later_view(monkeypatch):
    checked = requests._own_turn
    monkeypatch.setattr(requests, "_own_turn", lambda state, who, _: checked(state, who, state.evening.number))
    with pytest.raises(AssertionError, match="wrong view"):
        evenings(range(200))


def test_the_simulation_notices_a_move_sent_but_not_saved(monkeypatch):
    def forgetful(*arguments):
        return dataclasses.replace(receive(*arguments), save=[])

    receive = Table.receive
    monkeypatch.setattr(Table, "receive", forgetful)
    with pytest.raises(AssertionError, match=r"journal does not hold|hidden card"):
        evenings(range(5))
