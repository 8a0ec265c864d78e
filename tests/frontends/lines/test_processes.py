"""`--plain` as a real process, on a pipe and on a terminal."""

import os
import signal
import subprocess
import sys
import tomllib

import pytest

from tests.processes.screenless import Screenless
from tests.processes.terminal import Terminal
from tests.seeded import THIRTYONE

PLAY = ("play", "--name", "Ann", "--seed", "3", "--pace", "0", "--bots", "2", "--level", "easy")


def piped(*arguments, typed="", program=THIRTYONE, **variables):
    environment = os.environ | {"TERM": "xterm", "PYTHONIOENCODING": "utf-8"} | variables
    command = [*program, *map(str, arguments)]
    done = subprocess.run(command, input=typed.encode(), capture_output=True, env=environment, timeout=100, check=False)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode().replace("\r\n", "\n")


def test_a_piped_game_is_recorded_kept_and_resumed_without_textual(tmp_path):
    record = tmp_path / "game.toml"
    without_textual = "import sys; sys.modules['textual'] = None; from thirtyone_tui.cli import main; sys.exit(main())"
    said = piped(
        *PLAY, "--plain", "--record", record, typed="1\n" * 25, program=(sys.executable, "-c", without_textual)
    )
    assert said.replace("\n", "").isprintable()
    assert said.splitlines()[-1].startswith("The game is saved. To go on with it, type: thirtyone play")
    assert len(tomllib.loads(record.read_text())["hands"]) == said.count("\n1. Ready.\n") > 0
    question = said[said.rindex("\n1. ") : said.index("The game is saved")]
    assert question in piped("play", typed="1\n", TERM="dumb")


@pytest.mark.slow
def test_the_same_seed_and_lines_say_the_same(tmp_path):
    first, second = (piped(*PLAY, "--plain", typed="1\n" * 40, THIRTYONE_HOME=str(tmp_path / home)) for home in "ab")
    assert first == second


@pytest.mark.slow
def test_the_setting_chooses_lines_and_the_main_menu_changes_settings(home):
    home.mkdir()
    (home / "settings.toml").write_text("plain = true\n")
    said = piped(typed="settings\nmy name\nZoë\nbell\n1\nquit\n")
    assert "My name: Zoë.\n" in said
    assert tomllib.loads((home / "settings.toml").read_text("utf-8")) == {"plain": True, "name": "Zoë", "bell": True}


@pytest.mark.slow
def test_a_piped_guest_gives_the_password_and_plays_a_game_to_its_totals(tmp_path):
    flags = ("--port", "0", "--password", "1", "--start-at", "2", "--games", "1", "--set", "lives=1", "--pace", "0")
    with Screenless(["host", "--headless", "--table", "Kitchen", *flags], tmp_path / "host", program=THIRTYONE) as host:
        host.says("thirtyone join 127")
        address = host.lines[-1][1].split()[-1]
        with Screenless(["join", address, "--bot", "baseline", "--password", "1"], tmp_path / "robot") as robot:
            robot.says("sat down")
            said = piped("join", address, "--plain", "--name", "Ann", typed="wrong\n" + "1\n" * 500)
    assert said.count("\nPassword. ") == 2
    assert "Kitchen, after 1 game:" in said


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_at_a_terminal_typing_outlasts_news_and_ctrl_c_warns_the_host_first(tmp_path):
    with Terminal([*THIRTYONE, "host", "--plain", "--name", "Ann", "--port", "0"], os.environ) as ann:
        ann.until(lambda text: "1. Wait for more players" in text)
        address = ann.text.split("thirtyone join ")[1].split()[0]
        ann.press("say hel")
        bens = os.environ | {"THIRTYONE_HOME": str(tmp_path / "ben")}
        with Terminal([*THIRTYONE, "join", address, "--plain", "--name", "Ben"], bens) as ben:
            ann.until(lambda text: "1. Deal the cards" in text)
            ann.press("lo\r")
            ann.until(lambda text: "Ann says: hello" in text)
            ann.press("\x03")
            ann.until(lambda text: "Quit anyway" in text)
            ann.press("\x03")
            ben.until(lambda text: "The evening is over" in text)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("is_stopped", [False, True])
def test_a_terminal_that_is_closed_keeps_the_evening_even_without_a_signal(home, is_stopped):
    ours, theirs = os.openpty()
    command = [*THIRTYONE, "host", "--plain", "--name", "Ann", "--port", "0", "--bots", "1"]
    command += ["--level", "baseline", "--set", "lives=1", "--pace", "0"]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=subprocess.PIPE) as host:
        with os.fdopen(ours, "r+b", buffering=0) as terminal:
            while not (line := terminal.readline()).startswith(b"1. I'm in"):
                if line.startswith(b"1. "):
                    terminal.write(b"1\n")
            if is_stopped:  # as after Ctrl+Z
                host.send_signal(signal.SIGSTOP)
                os.waitpid(host.pid, os.WUNTRACED)
        os.close(theirs)
        if is_stopped:
            host.send_signal(signal.SIGCONT)
        assert (host.communicate(timeout=100)[1], host.returncode) == (b"", 0)
    assert len(list(home.glob("evenings/*.journal"))) == 1


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("redirection", ["<&-", "</dev/null >&-", "</dev/null 2>&-", "<&- >&- 2>&-", "| head -n 1"])
def test_closed_streams_end_the_game_tidily(redirection, home):
    script = f'set -o pipefail; {{ yes 1 || true; }} | "$@" {redirection}'
    done = subprocess.run(["bash", "-c", script, "-", *THIRTYONE, *PLAY, "--plain"], capture_output=True, timeout=100)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.slow
def test_without_a_terminal_the_full_screen_offers_plain():
    done = subprocess.run([*THIRTYONE, *PLAY], input=b"", capture_output=True, env=os.environ | {"TERM": "xterm"})
    assert (done.returncode, b"--plain" in done.stderr) == (1, True)
