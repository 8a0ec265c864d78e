"""The app as `thirtyone` starts it, in a pseudo-terminal."""

import asyncio
import os
import re
import subprocess
import sys

import pytest

from tests.net.loopback import laptop
from tests.processes.launching import THIRTYONE, free_port
from tests.processes.terminal import Terminal
from thirtyone_protocol import Chat
from thirtyone_tui.frontends import terminal as package

termios = pytest.importorskip("termios")

from tests.processes.test_terminal import USUAL_SCREEN, in_a_terminal, read_until  # noqa: E402 - needs termios

PLAY = [*THIRTYONE, "play", "--name", "Ann", "--pace", "0", "--seed", "3"]


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("utf-8", b"gr\xef\xbf\xbdn!"), pytest.param("latin-1", b"grun!", marks=pytest.mark.slow)],
)
async def test_latin_1_typed_in_the_chat_harms_nothing_and_what_follows_arrives(encoding, shown, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    with in_a_terminal(*PLAY[len(THIRTYONE) :]) as (app, terminal, _):
        first = await read_until(terminal, lambda text: b"YOUR HAND" in text)
        terminal.write(b"cgr\xfcn!")
        await asyncio.wait_for(read_until(terminal, lambda text: shown in text), 60)
        assert app.poll() is None
    assert not re.search(rb"\x1b\[>\d+u", first)  # the kitty keyboard protocol stays off


@pytest.mark.parametrize("stale", ["COLUMNS=40 LINES=10", pytest.param("COLUMNS=200 LINES=60", marks=pytest.mark.slow)])
def test_the_screen_fits_the_window_whatever_size_the_environment_remembers(stale):
    with Terminal(["env", *stale.split(), *PLAY], dict(os.environ)) as app:
        app.until(lambda text: "YOUR HAND" in text and "Scat" in text.splitlines()[0])


@pytest.mark.parametrize("redirection", ["2>{}", pytest.param(">{}", marks=pytest.mark.slow)])
def test_with_one_stream_redirected_the_game_is_shown_and_the_file_gets_none_of_it(redirection, tmp_path):
    file = tmp_path / "errors.txt"
    with Terminal(["sh", "-c", f'exec "$@" {redirection.format(file)}', "sh", *PLAY], dict(os.environ)) as app:
        app.until(lambda text: "YOUR HAND" in text)
    assert b"\x1b" not in file.read_bytes()


def test_without_a_terminal_the_app_says_so_in_one_line_and_offers_plain_lines():
    ran = subprocess.run(PLAY, input=b"", capture_output=True, check=False)
    assert (ran.returncode, ran.stdout, ran.stderr.count(b"\n")) == (1, b"", 1)
    assert b"--plain" in ran.stderr


async def test_a_terminal_that_stops_reading_stalls_nobody_and_ctrl_c_leaves_it_clean():
    port = free_port()
    with in_a_terminal("host", "--name", "Anna", "--port", str(port)) as (app, terminal, line):
        await read_until(terminal, lambda shown: b"Anna" in shown)
        async with laptop() as guest:
            joining = asyncio.create_task(guest.join("Mia", f"127.0.0.1:{port}"))
            await read_until(terminal, lambda _: joining.done())
            mia = joining.result()
            termios.tcflow(line, termios.TCOOFF)
            for _ in range(40):  # each repaints the whole screen, and Textual queues thirty writes
                terminal.write(b"h")
                await asyncio.sleep(0.01)
            mia.send(Chat("Anybody there?"))
            assert await mia.until(lambda: "Anybody there?" in [line.text for line in mia.state.lines])
            termios.tcflow(line, termios.TCOON)
            terminal.write(b"\x03\x03")
            shown = await read_until(terminal, lambda _: app.poll() is not None)
            await mia.until(lambda: mia.goodbye)
        assert (app.returncode, mia.goodbye.code) == (0, "closed")
        assert USUAL_SCREEN in shown
        assert b"\x1b[23;0t" in shown  # the window has its own title back
        assert termios.tcgetattr(line)[3] & termios.ECHO


def test_the_first_screens_import_nothing_that_they_do_not_draw():
    first = "import sys; from thirtyone_tui.frontends.terminal import app"
    first += "; from thirtyone_tui.frontends.terminal.screens import find, lobby; print(*sys.modules)"
    found = subprocess.run([sys.executable, "-c", first], capture_output=True, check=True, text=True)
    later = {
        "zeroconf",
        "cryptography",
        "numpy",
        "aiohttp",
        "anyascii",
        "thirtyone_tui.bots",
        f"{package.__name__}.screens.hand",
    }
    assert later & set(found.stdout.split()) == set()
