"""`thirtyone stats` with its flags."""

import csv
import io
import json

import pytest

from tests.records.games import keep, new_game, old_game
from thirtyone_tui.cli import main


@pytest.fixture
def stats(capsys):
    def stats(*argv, code=0):
        assert main(["stats", *argv]) == code
        out, errors = capsys.readouterr()
        return errors if code else json.loads(out) if "--json" in argv else out

    return stats


def games_by_name(fields):
    return {row["name"] + "*" * row.get("robot", False): row["games"] for row in fields["players"]}


def test_the_json_counts_solo_games_as_it_always_has_and_the_table_keeps_them_apart(stats):
    keep(new_game(1, "Ivy Ann"), new_game(2, "Ivy* Ann"))
    assert (stats("--json")["games"], games_by_name(stats("--json"))) == (2, {"Ivy": 1, "Ann": 2, "Ivy*": 1})
    assert stats("--json", "--kind", "table")["ranking"] == [
        {"name": "Ivy", "rank": 1, "score": 100},
        {"name": "Ann", "rank": 2, "score": 0},
    ]
    people, solo = stats().split("\nSolo practice\n")
    assert ("robot" in people, "Ivy (robot)" in solo, "robot" in stats("--kind", "table")) == (False, True, False)


def test_two_names_become_one_player_for_good_and_no_record_changes(stats, home):
    keep(new_game(1, "Zoe Ann"), old_game(2, "Zoë Ann"))
    before = {path: path.read_bytes() for path in (home / "games").iterdir()}
    assert stats("--same", "Zoe", "Zoe\u0308") == "Zoe also counts the games of Zoë.\n"
    assert (games_by_name(stats("--json")), stats("--json")["same"]) == ({"Zoe": 2, "Ann": 2}, {"Zoe": ["Zoë"]})
    assert games_by_name(stats("--same", "Gran", "zoe", "--json")) == {"Gran": 2, "Ann": 2}
    assert games_by_name(stats("--separate", "Gran", "--json")) == {"Zoe": 1, "Zoë": 1, "Ann": 2}
    assert {path: path.read_bytes() for path in (home / "games").iterdir()} == before


def test_a_name_in_old_records_is_marked_as_a_robots_and_back(stats):
    keep(old_game(1, "Ivy Ann Ben"))
    assert stats("--robot", "Ivy") == "Robots in older records: Ivy.\n"
    assert list(games_by_name(stats("--json"))) == ["Ann", "Ben", "Ivy*"]
    assert stats("--not-robot", "Ivy", "--json")["robots"] == []


@pytest.mark.parametrize(
    ("flags", "games"),
    [
        ("--season 2025", 3),
        ("--season 2024", 1),
        ("--from 2025-01-02", 2),
        ("--from 2.1.2025 --to 2025-01-02", 1),
        ("--game Scat", 4),
        ("--game sunday-rules", 1),
        ("--game house", 0),
    ],
)
def test_games_are_chosen_by_season_dates_and_rules(stats, flags, games):
    after_midnight = new_game(4, "Ann Ben").replace("2025-01-01", "2025-01-01T00:30:00")
    keep(new_game(1, "Ann Ben"), new_game(2, "Ann Ben", day=2), after_midnight)
    keep(f"title = 'Sunday rules'\n{new_game(3, 'Ann Ben', day=3)}")
    assert stats("--json", *flags.split())["games"] == games


def test_past_evenings_say_who_owes_whom(stats):
    keep(new_game(1, "Ann Ben Cy", stake=2), new_game(2, "Ivy* Ben Cy", stake=2))
    keep(new_game(3, "Cy Ann", evening="e2", stake=0), old_game(4, "Ben Ann", day=9), old_game(5, "Ben Ann", day=9))
    assert stats("--evenings").splitlines() == [
        "9 Jan 2025: Ben and Ann", "  Scat: won by Ben", "  Scat: won by Ben", "  Ann owes Ben $2.",
        "1 Jan 2025: Cy and Ann", "  Scat: won by Cy", "  Nobody owes anything.",
        "1 Jan 2025: Ann, Ben and Cy", "  Scat: won by Ann", "  Scat: won by Ivy", "  Cy owes Ann $4.",
    ]  # fmt: skip
    assert stats("--evenings", "--json")["evenings"][2]["payments"] == [
        {"payer": "Cy", "payee": "Ann", "amount": 4, "unit": "$", "paid": False}
    ]
    assert stats("--evenings", "--csv", "--from", "2025-01-09").splitlines()[1:] == ["2025-01-09,Ann,Ben,2,$,0"]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *(
            (name, f"'{name}")
            for name in ("=1+1", "+A1", "-x", "@SUM(A1)", "007", "1/2", "TRUE", "May-5", "Mrz-5", "$5", "＝A1")
        ),
        *((name, name) for name in ("Zoë", "Mary", "Ann2", 'Al,"B"', "😀")),
        ("Al;=1+1", "Al;'=1+1"),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(stats, name, cell):
    keep(new_game(1, f"Ann {name}", stake=0.5))
    text = stats("--csv")
    assert text.startswith("\ufeff")
    row = list(csv.DictReader(io.StringIO(text)))[1]
    assert (row["name"], row["games"], row["winnings $"]) == (cell, "1", "-0.5")


@pytest.mark.parametrize(
    ("language", "payment", "loser"),
    [
        ("de", "2025-01-01;Bram;Orla;1,5;$;0", "2;Bram;0;0;1;0;0;0;0;0;0;-1,5"),
        ("it", "2025-01-01;Bram;Orla;1,5;$;0", "2;Bram;0;0;1;0;0;0;0;0;0;-1,5"),
        ("en", "2025-01-01,Bram,Orla,1.5,$,0", "2,Bram,0,0,1,0,0,0,0,0,0,-1.5"),
    ],
)
def test_csv_has_the_separator_and_decimal_mark_of_the_languages_spreadsheets(stats, language, payment, loser):
    keep(new_game(1, "Orla Bram", stake=1.5))
    heads, paid = stats("--evenings", "--csv", "--language", language).splitlines()
    assert (heads.replace(";", ","), paid) == ("\ufeffdate,payer,payee,amount,unit,paid", payment)
    assert stats("--csv", "--language", language).splitlines()[2] == loser


@pytest.mark.parametrize(("name", "cell"), [("Al,=1+1", "Al,'=1+1"), ("Al;=1+1", "Al;=1+1"), ("Dr.X", "Dr.X")])
def test_a_name_in_german_csv_stays_text_in_an_english_spreadsheet_too(stats, name, cell):
    keep(new_game(1, f"Ann {name}"))
    assert list(csv.reader(io.StringIO(stats("--csv", "--language", "de")), delimiter=";"))[2][1] == cell


def test_the_csv_can_go_to_a_file(stats, tmp_path):
    keep(new_game(1, "Zoë Ann"))
    assert stats("--csv", str(tmp_path / "league.csv")) == ""
    assert "1,Zoë,0,100,1,1," in (tmp_path / "league.csv").read_text(encoding="utf-8-sig")


def test_plain_gives_a_sentence_for_each_player(stats):
    keep(new_game(1, "Ann Ben"))
    assert stats("--plain").splitlines()[1] == "2. Ben, 0%. Won 0 of 1 game. Winnings: -$1."


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--same Zoe", "--same needs two names"),
        ("--same Zoe Anne", "Nobody called Anne has played a saved game. Did you mean 'Ann'?"),
        ("--separate Ann", "Ann has not been merged"),
        ("--robot Ann", "No older record has a player called Ann."),
        ("--from 01/02/2025", "'01/02/2025' is not a date. Write it like 2026-03-27."),
        ("--from 2025-02-01 --to 2025-01-01", "The first day is after the last."),
        ("--season 2025 --to 2025-01-01", "either --season"),
        ("--season 0", "--season"),
        ("--game skat", "Did you mean 'scat'?"),
        ("--json --csv", "either --json or --csv"),
        ("--csv .", "Cannot write ."),
    ],
)
def test_a_flag_that_cannot_be_used_is_named(stats, flags, complaint):
    keep(new_game(1, "Ann Ben"))
    assert complaint in stats(*flags.split(), code=2)
