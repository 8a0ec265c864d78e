"""The simulation passes, and it fails when a fault that once lost games or changed a bill is put back."""

import sqlite3
from contextlib import closing

import pytest

from tests.takeover.simulation import simulate
from thirtyone_tui.client.copy.host_terms import HostTerms
from thirtyone_tui.errors import PlainError
from thirtyone_tui.host.server.guest_terms import GuestTerms
from thirtyone_tui.host.table.seating import leaving
from thirtyone_tui.host.table.state.guest_log import GuestLog

HAPPENINGS = (
    "hosts lost",
    "takeovers in a row",
    "tables that gave way",
    "hand-overs",
    "full disks",
    "resumed weeks later",
    "resumed after they had ended",
    "games finished twice",
    "sat down with later hands",
    "final lines checked",
    "ticks",
)


def test_a_few_families_lose_nothing(tmp_path):
    assert simulate(range(2), tmp_path)["games"]


@pytest.mark.slow
def test_many_families_meet_every_mishap_and_lose_nothing(tmp_path):
    counts = simulate(range(2, 40), tmp_path)
    assert [what for what in HAPPENINGS if not counts[what]] == []


@pytest.mark.slow
def test_it_notices_a_guest_that_gives_up_the_games_which_its_new_host_lacks(tmp_path, monkeypatch):
    set_head = HostTerms.set_head

    def set_head_and_void(terms, head, table_key):
        hosts = [term.host_key for term in head.lineage]
        for each_id, item in terms._ledger.items(list(terms._ledger.entries(head.evening))).items():
            if item.signature[:32] not in hosts:
                with closing(sqlite3.connect(terms._ledger.path)) as database, database:
                    database.execute("DELETE FROM entries WHERE id = ? AND kind = 'ending'", [each_id])
        return set_head(terms, head, table_key)

    monkeypatch.setattr(HostTerms, "set_head", set_head_and_void)
    with pytest.raises(AssertionError, match="a ledger has shrunk"):
        simulate(range(40), tmp_path)


@pytest.mark.slow
def test_it_notices_a_table_that_wins_and_takes_nothing_from_the_one_that_knew_more(tmp_path, monkeypatch):
    monkeypatch.setattr(GuestTerms, "take", lambda *_: None)
    with pytest.raises(AssertionError, match="laptops at one table disagree"):
        simulate(range(40), tmp_path)


@pytest.mark.slow
def test_it_notices_a_leaver_whose_lines_are_worked_out_afresh(tmp_path, monkeypatch):
    monkeypatch.setattr(leaving, "settle", lambda *_: ())
    with pytest.raises(AssertionError, match="a final line has changed"):
        simulate(range(40), tmp_path)


def test_it_notices_a_hand_that_is_missing_from_the_copy(tmp_path, monkeypatch):
    monkeypatch.setattr(GuestLog, "_end_hand", lambda self, entries: setattr(self, "_hand", None))
    with pytest.raises((AssertionError, PlainError)):
        simulate(range(12), tmp_path)
