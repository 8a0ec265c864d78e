import json
import sys

import pytest

from thirtyone_tui.bots import tournament
from thirtyone_tui.bots.tournament import interval, play
from thirtyone_tui.cli.running import main
from thirtyone_tui.rules import load, preset


def simulate(capsys, flags):
    code = main(["simulate", *flags.split()])
    return code, *capsys.readouterr()


def test_the_json_counts_by_kind_of_player(capsys):
    code, out, err = simulate(capsys, "--seats easy,baseline,baseline --games 6 --seed 3 --set hands=1 --json")
    result = json.loads(out)
    assert (code, err) == (0, "")
    assert result.keys() >= {"games", "hands", "turns", "seconds", "wins", "lives_lost", "win_intervals"}
    assert result["games"] == sum(result["wins"].values()) == 6
    assert result["seats"] == {"easy": 1, "baseline": 2}
    assert result["wins"].keys() == result["lives_lost"].keys() == {"easy", "baseline"}
    assert result["turns"] > result["hands"] >= 6


def test_with_one_life_each_a_game_of_two_costs_the_loser_exactly_one():
    *_, tally = play(load("scat", ["lives=1", "free_life=no"]), ["easy", "normal"], 20, seed=1)
    assert tally.lives_lost == {"easy": tally.wins["normal"], "normal": tally.wins["easy"]}


def test_a_kind_that_never_wins_is_still_listed(capsys):
    _, out, _ = simulate(capsys, "--seats easy,baseline21 --games 1 --seed 1 --json")
    assert sorted(json.loads(out)["wins"].values()) == [0, 1]


def test_the_table_gives_the_seed_and_the_intervals(capsys):
    code, out, _ = simulate(capsys, "--seats Baseline,baseline --games 10 --seed 7")
    assert code == 0
    assert "seed 7" in out
    # Between them the two seats win all ten games, and ten of ten has the interval 72.2% to 100%.
    assert "50.0%   36.1% to 50.0%" in out


def test_a_terminal_is_shown_progress_which_is_then_wiped(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, _, err = simulate(capsys, "--seats easy,easy --games 2")
    assert f"[{'#' * 30}] 2 of 2 games" in err
    assert err.endswith(" \r")


def test_the_same_seed_plays_the_same_games_on_any_number_of_cores():
    def final(seed, cores):
        return list(play(preset("schwimmen"), ["easy", "baseline"], 45, seed, cores))[-1]

    assert final(1, cores=1) == final(1, cores=2) != final(2, cores=1)


def test_seats_are_rotated(monkeypatch):
    seatings, advance = set(), tournament.advance
    monkeypatch.setattr(
        tournament, "advance", lambda game, seats, *rest: seatings.add(tuple(seats)) or advance(game, seats, *rest)
    )
    list(play(preset("schwimmen"), ["easy", "baseline", "baseline"], 3, seed=1))
    assert {seats.index("easy") for seats in seatings} == {0, 1, 2}


@pytest.mark.parametrize(("wins", "games", "expected"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))])
def test_intervals_are_wilsons(wins, games, expected):
    assert interval(wins, games) == pytest.approx(expected, abs=0.0001)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--seats hard,expert", "'expert'"),
        ("--seats hard,", "''"),
        ("--seats hard,baseline99", "'baseline99'"),
        ("--seats hard", "2"),
        ("--seats hard,easy --rules petrangola", "3"),
    ],
)
def test_bad_seats_get_one_plain_line(capsys, flags, cause):
    code, out, err = simulate(capsys, flags)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err
