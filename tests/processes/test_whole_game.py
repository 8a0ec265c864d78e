import json
import re
import signal
import sys

import pytest

from tests.net.loopback import unique
from thirtyone_tui.records.reading import read_record
from thirtyone_tui.records.replaying import outcome


def headless(start, title, flags, *more):
    return start(1, "host", "--headless", "--table", title, "--port", 0, "--start-at", 2, *flags.split(), *more)


def test_guests_who_type_no_address_find_the_table_and_finish_a_game(lan_if_allowed, start, tmp_path):
    title, record = unique(), tmp_path / "game.toml"
    named = [] if lan_if_allowed else [title]  # on loopback, other tests' tables are about
    mia = 2, "join", *named, "--bot", "baseline", "--name", "Mia"
    if lan_if_allowed:
        (early := start(*mia)).says("Waiting for a table")
    host = headless(start, title, "--games 1 --pace 0", "--record", record)
    if not lan_if_allowed:  # a guest who names a table waits for it only a few seconds
        host.says("thirtyone join")
        early = start(*mia)
    early.says("sat down")
    listing = start(3, "tables", "--json")
    assert listing.exit_code() == 0
    [table] = [table for table in json.loads(listing.output) if table["name"] == title]
    assert (table["rules"], table["address"]) == ("Scat", "10.31.0.1" if lan_if_allowed else "127.0.0.1")
    late = start(3, "join", *named, "--bot", "easy", "--name", "Bob")

    assert [each.exit_code() for each in (host, early, late)] == [0, 0, 0]
    winner = outcome(read_record(record))["winner"]
    assert f"{winner} wins." in host.output
    assert "Nobody owes anything" in host.output  # robots neither pay nor are paid
    assert not list(tmp_path.glob("laptop*/*/*.journal"))


@pytest.mark.slow
def test_a_headless_table_tells_of_every_deal_and_win_however_fast_they_come(start):
    host = headless(start, unique(), "--games 12 --pace 0 --bots 1 --level baseline --set lives=1")
    host.says("thirtyone join")
    start(2, "join", host.output.split()[-1], "--bot", "baseline", "--name", "Mia")
    assert host.exit_code() == 0
    assert re.findall(r"(is here|are dealt|wins)\.", host.output) == ["is here", *["are dealt", "wins"] * 12]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these")
@pytest.mark.parametrize(
    "ending", ["SIGTERM", *(pytest.param(name, marks=pytest.mark.slow) for name in ("SIGINT", "SIGHUP"))]
)
def test_a_signal_ends_a_headless_table_with_the_guests_told_and_the_game_kept(start, tmp_path, ending):
    title = unique()
    host = headless(start, title, "--bots 1 --pace 60")
    host.says("thirtyone join")
    guest = start(2, "join", title, "--bot", "easy")
    host.says("The cards are dealt")
    host.process.send_signal(getattr(signal, ending))
    guest.says("The host has left")
    assert host.exit_code() == 0
    assert "add --resume" in host.output
    assert len(list(tmp_path.glob("laptop1/evenings/*.journal"))) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these")
@pytest.mark.parametrize(
    ("ending", "is_kept"),
    [("SIGHUP", True), ("SIGINT", False), pytest.param("SIGTERM", True, marks=pytest.mark.slow)],
)
def test_between_games_ctrl_c_ends_a_headless_evening_and_other_signals_keep_its_totals(start, ending, is_kept):
    host = headless(start, unique(), "--bots 2 --level baseline --set lives=1 --pace 0")
    host.says("wins")
    host.process.send_signal(getattr(signal, ending))
    assert host.exit_code() == 0
    [totals] = [line for line in host.output.splitlines() if line.endswith(", after 1 game:")]
    again = headless(start, unique(), "--resume --games 1 --pace 0")
    assert (again.exit_code(), totals in again.output) == ((0, True) if is_kept else (1, False))
