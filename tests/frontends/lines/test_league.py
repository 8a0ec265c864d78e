"""The league and the replays as lines, from a pipe."""

import subprocess
import sys

from tests.records.games import keep, new_game, played


def typing(lines, *argv):
    command = [sys.executable, "-X", "utf8", "-m", "thirtyone_tui", *argv]
    done = subprocess.run(command, input=lines, capture_output=True, encoding="utf-8", timeout=60, check=True)
    assert done.stderr == ""
    return done.stdout


def test_names_are_merged_and_a_season_is_chosen_in_words():
    keep(new_game(1, "Zoe Ann"), new_game(2, "Zoey Ann"))
    said = typing("league\nzoe\nalso played\nzoey\n1\nchoose games\nseason\nyear 2025\n1\n", "--plain")
    assert "2025, 2 games" in said
    assert "Zoe, rank 1: 100%. Won 2 of 2 games." in said


def test_a_replay_is_stepped_through_and_each_move_is_said(tmp_path):
    (tmp_path / "game.toml").write_text(played("scat", ["Ann", "Ben"], 1, most_hands=1))
    said = typing("next move\n2\nthe end\n1\n", "replay", str(tmp_path / "game.toml"), "--plain")
    assert [line[:6] for line in said.splitlines() if line.startswith(("The deal", "Move ", "Showdown"))] == [
        "The de", "Move 1", "Move 2", "Showdo",
    ]  # fmt: skip
