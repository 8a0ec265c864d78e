"""`rules`, `score`, `replay` and `stats`."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.records.games import ANN_WINS, BEN_WINS, save
from thirtyone_tui.cli import main
from thirtyone_tui.rules import PRESETS, build, load, save_rules

SAMPLE = str(Path(__file__).parents[1] / "samples" / "record-1.toml")


@pytest.fixture
def run(capsys):
    def run(*argv, code=0):
        assert main(argv) == code
        out, run.errors = capsys.readouterr()
        return out

    return run


def test_rules_lists_the_presets_and_what_is_saved(run):
    save_rules("Sunday", build("house", {"lives": 2}))
    starts = [line.split()[0] for line in run("rules").splitlines() if "players," in line]
    assert starts == [*PRESETS, "Sunday"]


def test_rules_explains_one_game_with_its_changes_and_its_length(run):
    out = run("rules", "house", "--set", "pay=pot")
    assert "Lost lives go: out of play (usually to the best hand)" in out
    assert "4 players: about 14 hands" in out


def test_rules_prints_toml_that_can_be_edited_and_played(run, tmp_path):
    text = run("rules", "petrangola", "--set", "stake=0,50", "--toml")
    assert tomllib.loads(text)["stake"] == 0.5
    (path := tmp_path / "ours.toml").write_text(text.replace("lives = 3", "lives = 5"), encoding="utf-8")
    assert load(str(path)) == build("petrangola", {"stake": "0.5", "lives": 5})


@pytest.mark.parametrize(
    ("argv", "points"),
    [
        (["As", "3s", "10s"], 24),
        (["k♥,K♠", "jc"], 10),
        (["2c", "2d", "2h"], 30.5),
        (["Ac", "Ad", "Ah", "--rules", "house"], 31),
        (["Ac", "Ad", "Ah", "--set", "three_aces=33"], 33),
    ],
)
def test_score_gives_the_points(run, argv, points):
    assert json.loads(run("score", *argv, "--json"))["points"] == points


def test_score_says_why(run):
    assert run("score", "Ks", "7s", "9h") == "17 in spades: King 10 + 7.\n"


@pytest.mark.parametrize(
    ("argv", "message"),
    [
        ("score As Ks", "A hand is three cards, not 2."),
        ("score As As Ks", "As is there twice."),
        ("score As Ks 8s --rules petrangola", "8s is not in the deck of 40 cards."),
        ("score As Ks joker", "'joker' is not a card."),
        ("rules missing.toml", "'missing.toml' is not a game or a file."),
        ("replay missing.toml --json", "missing.toml: Cannot read it"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(run, argv, message):
    assert run(*argv.split(), code=2) == ""
    assert run.errors.startswith(f"thirtyone: {message}")
    assert run.errors.count("\n") == 1


def test_replay_prints_the_standing_after_each_hand(run):
    assert json.loads(run("replay", SAMPLE, "--json")) == {
        "hands": [
            {"lives": {"Ann": 4, "Ben": 1, "Cy": 4, "Dee": 1}},
            {"lives": {"Ann": 4, "Ben": 1, "Cy": 0, "Dee": 0, "Eve": 1}},
        ],
        "winner": "Ann",
        "stakes": 6,
    }


def test_without_a_terminal_replay_prints_a_table(run):
    assert run("replay", SAMPLE).splitlines()[1:] == [
        "Hand  Ann  Ben  Cy  Dee  Eve",
        "   1    4    0   4    1",
        "   2    4    1   0    0    1",
        "Ann wins.",
    ]


def test_replay_lists_the_saved_games_newest_first(run):
    assert "No finished games" in run("replay")
    save("a", ANN_WINS, 1)
    save("b", BEN_WINS, 2)
    assert [game["winner"] for game in json.loads(run("replay", "--json"))] == ["Ben", "Ann"]
    assert run("replay").splitlines()[1].split()[:5] == ["2025-01-02", "12:00", "Scat", "1", "Ben"]


def test_stats_adds_up_the_games_and_names_a_damaged_file(run):
    assert "No finished games" in run("stats")
    save("a", ANN_WINS.replace("set = {}", "set = {stake = 0.1}"))
    save("torn", "[[")
    league = json.loads(run("stats", "--json"))
    assert (league["games"], len(league["damaged"]), "torn.toml" in run.errors) == (1, 1, True)
    assert league["players"][0] == {
        "name": "Ann", "games": 1, "wins": 1, "knocks_held": 0, "knocks_failed": 0, "thirty_ones": 1, "streak": 1,
        "best_streak": 1, "winnings": {"$": 0.1}, "form": [{"place": 1, "players": 2}],
    }  # fmt: skip
    assert run("stats").splitlines()[2].split() == ["2.", "Ben", "0%", "1", "0", "0", "0", "0", "0", "0", "-$0.10", "2"]


@pytest.mark.parametrize("argv", [["--help"], ["score", "As", "Ks", "Qs"], ["rules", "zombies"], ["stats", "--json"]])
def test_commands_without_a_screen_import_nothing_heavy(argv):
    command = [sys.executable, "-X", "importtime", "-m", "thirtyone_tui", *argv]
    timings = subprocess.run(command, capture_output=True, check=True, text=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in timings.splitlines()}
    assert "argparse" in imported
    assert not imported & {"textual", "zeroconf", "numpy"}


def test_rules_are_written_to_a_new_file_as_utf_8_and_never_over_an_old_one(tmp_path, capsys):
    path = tmp_path / "ours.toml"
    assert main(["rules", "petrangola", "--output", str(path)]) == 0
    assert "€".encode() in (written := path.read_bytes())
    assert main(["rules", str(path)]) == 0
    assert main(["rules", "scat", "--output", str(path)]) == 2
    assert "exists already" in capsys.readouterr().err
    assert path.read_bytes() == written
