"""What the tests of every kind of install share."""

import os
import re
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from tests.net.loopback import unique
from tests.processes.launching import free_port
from tests.processes.screenless import Screenless
from thirtyone_tui.i18n.catalogues import language_codes

ROOT = Path(__file__).parents[2]
UV = (sys.executable, "-m", "uv", "--no-python-downloads")
SLOW_ON_POSIX = [pytest.mark.slow, pytest.mark.timeout(600), pytest.mark.skipif(os.name == "nt", reason="POSIX layout")]


def run(*command, cwd, **variables):
    settings = os.environ | {"PYTHONPATH": ""} | variables
    done = subprocess.run(command, cwd=cwd, env=settings, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def check_that_it_plays(thirtyone, folder):
    """A game that needs the presets, the robots' weights, the page, the password, mDNS and a record."""
    program, port, title = ("env", "PYTHONPATH=", str(thirtyone)), str(free_port()), unique()
    flags = ["--headless", "--bots", "2", "--level", "hard", "--start-at", "3", "--games", "1", "--pace", "0"]
    flags += [
        "--table",
        title,
        "--port",
        port,
        "--web",
        "0",
        "--password",
        "plum",
        "--record",
        str(folder / "game.toml"),
    ]
    with Screenless(["host", *flags], folder / "host", program=program) as host:
        try:
            host.says("http://127.0.0.1:")
            url = re.search(r"http://127\.0\.0\.1:\d+", host.output)[0]
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
                assert b"<title>" in page.read()
            host.says("thirtyone join")
            run(thirtyone, "join", title, "--bot", "baseline", "--password", "plum", cwd=folder)
            assert host.exit_code() == 0, host.output
        finally:
            host.process.terminate()  # the single file passes this on to its child, which it cannot do with a kill
            host.exit_code()
    assert '"winner": "' in run(thirtyone, "replay", "game.toml", "--json", cwd=folder)


def check_that_it_speaks_every_language(thirtyone, folder):
    explanations = {run(thirtyone, "--language", code, "rules", "scat", cwd=folder) for code in language_codes()}
    assert len(explanations) == len(language_codes())


def check_that_it_draws(thirtyone, folder):
    from tests.processes.terminal import Terminal

    with Terminal([str(thirtyone), "play", "--name", "Mia"], os.environ | {"PYTHONPATH": ""}) as terminal:
        terminal.until(lambda screen: "Mia" in screen)
    # Lines are typed through a library that only a real terminal loads.
    plain = os.environ | {"PYTHONPATH": "", "THIRTYONE_HOME": str(folder / "plain")}
    with Terminal([str(thirtyone), "play", "--plain", "--name", "Mia", "--pace", "0"], plain) as terminal:
        terminal.until(lambda screen: "Your" in screen)
        terminal.press("helq\x7fp")
        terminal.until(lambda screen: any(line.rstrip().endswith("help") for line in screen.splitlines()))


def check_that_it_draws_german_in_ascii(thirtyone, folder):
    from tests.processes.terminal import Terminal

    (folder / "ascii").mkdir()
    # As Notepad once saved it, so that the detection of encodings is needed too.
    (folder / "ascii/settings.toml").write_text('language = "de"\nascii_only = true\nname = "Jürgen"\n', "cp1252")
    settings = os.environ | {"PYTHONPATH": "", "THIRTYONE_HOME": str(folder / "ascii")}
    with Terminal([str(thirtyone), "play"], settings) as terminal:
        terminal.until(lambda screen: "Jurgen" in screen and "Hilfe" in screen and screen.isascii())
