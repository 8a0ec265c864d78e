"""The last release and the working tree at one table."""

import json
import subprocess
import time
import tomllib

import pytest

from benchmarks.processes import free_port
from benchmarks.terminal import GUARD_SECONDS
from tests.net.loopback import unique

pytestmark = pytest.mark.slow

ONE_SHORT_GAME = ("--headless", "--start-at", 2, "--games", 1, "--pace", 0, "--set", "lives=1")


@pytest.fixture(params=["old guest at new host", "new guest at old host"])
def guest_and_host(request, old, new):
    return (old, new) if request.param.startswith("old") else (new, old)


def test_the_release_is_installed_apart_from_the_working_tree(old, new, home, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(new.source))
    where = "import thirtyone_tui as a, thirtyone_protocol as b; print(a.__file__, b.__file__, sep='\\n')"
    assert ["site-packages" in path for path in old.run_python("-c", where, home=home).splitlines()] == [True, True]


@pytest.mark.parametrize("rules", ["zombies", "petrangola"])
def test_a_robot_finds_the_table_gives_its_password_and_finishes_a_game(guest_and_host, new, rules, start, tmp_path):
    (guest, host), title, record = guest_and_host, unique(), tmp_path / "game.toml"
    flags = ["--rules", rules, "--bots", 2, "--start-at", 3, "--record", record]
    flags += ["--table", title, "--port", 0, "--password", "pear"]
    table = start(host, "host", "host", *ONE_SHORT_GAME, *flags)
    table.says("thirtyone join")
    mia = start(guest, "mia", "join", title, "--bot", "baseline", "--name", "Mia", "--password", "pear")
    assert (mia.exit_code(), table.exit_code()) == (0, 0), mia.output + table.output
    outcome = json.loads(host.run("replay", record, "--json", home=tmp_path / "host"))
    assert "Mia" in outcome["hands"][0]["lives"]
    assert outcome["winner"] in ("Mia", "Leo", "Ivy")
    assert "after 1 game" in table.output
    if host is new:  # the release looks four times a second, and misses a winner who came since its last look
        assert f"{outcome['winner']} wins" in table.output


def test_a_person_in_a_terminal_finishes_a_game_and_keeps_its_record(
    guest_and_host, start, start_in_terminal, tmp_path
):
    (guest, host), port = guest_and_host, free_port()
    table = start(host, "host", "host", *ONE_SHORT_GAME, "--games", 2, "--bots", 1, "--port", port)
    table.says("thirtyone join")
    app = start_in_terminal(guest, "mia", "join", f"127.0.0.1:{port}", "--name", "Mia")
    deadline = time.monotonic() + 120
    while not (saved := list(tmp_path.glob("mia/games/*.toml"))):
        assert time.monotonic() < deadline, app.text
        for key in "k\r" if "[K]" in app.text else "51\r" if "YOUR TURN" in app.text else "\r":
            app.press(key)
            app.watch(GUARD_SECONDS)
    assert "Mia" in tomllib.loads(saved[0].read_text(encoding="utf-8"))["players"]
    assert json.loads(guest.run("stats", "--json", home=tmp_path / "mia"))["games"] == 1


@pytest.mark.parametrize("library", ["old", "new"])
def test_the_released_example_player_finishes_a_game_at_a_new_host(library, old, new, start, request):
    port = free_port()
    table = start(new, "host", "host", *ONE_SHORT_GAME, "--bots", 1, "--port", port)
    table.says("thirtyone join")
    # -P, or the script would import the released package that lies beside it.
    python = *request.getfixturevalue(library).python, "-P"
    subprocess.run([*python, old.source / "protocol/example_player.py", "127.0.0.1", str(port)], check=True)
    assert table.exit_code() == 0
    assert " wins." in table.output
