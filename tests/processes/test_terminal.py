"""The app in a real terminal, ended in the ways that people end it."""

import asyncio
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from tests.net.loopback import eventually, hosted, laptop
from tests.processes.launching import free_port
from tests.processes.terminal import Terminal
from tests.seeded import THIRTYONE
from thirtyone_tui.i18n.catalogues import language_codes

termios = pytest.importorskip("termios")

ALTERNATE_SCREEN, USUAL_SCREEN, CURSOR_SHOWN = b"\x1b[?1049h", b"\x1b[?1049l", b"\x1b[?25h"


@contextmanager
def in_a_terminal(*arguments, program=THIRTYONE):
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    os.set_blocking(ours, False)
    takes_terminal = "import os, sys; os.login_tty(os.dup(0)); os.execv(sys.argv[1], sys.argv[1:])"
    app = subprocess.Popen([sys.executable, "-c", takes_terminal, *program, *arguments], stdin=theirs)
    with open(ours, "r+b", buffering=0) as terminal:  # noqa: PTH123
        try:
            yield app, terminal, theirs
        finally:
            app.kill()
            app.wait()
            os.close(theirs)


def echoes(line):
    return termios.tcgetattr(line)[3] & termios.ECHO


async def read_until(terminal, condition):
    shown = b""
    while True:
        done = condition(shown)
        with suppress(OSError, ValueError):
            while data := terminal.read(65536):
                shown += data
        if done:
            return shown
        await asyncio.sleep(0.02)


@pytest.mark.parametrize(
    "ending",
    ["closed", pytest.param("SIGTERM", marks=pytest.mark.slow), pytest.param("SIGINT", marks=pytest.mark.slow)],
)
async def test_however_the_hosts_app_ends_the_terminal_is_clean_the_table_told_and_the_game_kept(ending, home):
    port = free_port()
    with in_a_terminal("host", "--name", "Anna", "--port", str(port), "--start-at", "2") as (app, terminal, line):
        await read_until(terminal, lambda shown: b"Anna" in shown)
        async with laptop() as guest:
            joining = asyncio.create_task(guest.join("Mia", f"127.0.0.1:{port}"))
            await read_until(terminal, lambda _: joining.done() and joining.result().state.view)
            terminal.close() if ending == "closed" else app.send_signal(getattr(signal, ending))
            shown = await read_until(terminal, lambda _: app.poll() is not None)
            mia = joining.result()
            await mia.until(lambda: mia.status == "reconnecting")
            assert (app.returncode, mia.goodbye.code) == (0, "suspended")
        if ending != "closed":
            assert shown.rfind(USUAL_SCREEN) > shown.rfind(ALTERNATE_SCREEN)
            assert CURSOR_SHOWN in shown
            assert echoes(line)
    assert len(list(home.glob("evenings/*.journal"))) == 1


@pytest.mark.parametrize(("ending", "journals"), [("closed", 1), pytest.param("Ctrl+C", 0, marks=pytest.mark.slow)])
async def test_between_games_a_closed_terminal_keeps_the_totals_and_quitting_ends_the_evening(ending, journals, home):
    async with hosted("--bots", "2", "--level", "baseline", "--set", "lives=1", "--start-at", "2") as earlier:
        await eventually(lambda: earlier.table.room.games)
        await earlier.close(cut_short=True)
    with in_a_terminal("host", "--name", "Anna", "--port", "0", "--resume") as (app, terminal, _):
        await read_until(terminal, lambda shown: b"Leo" in shown)
        terminal.close() if ending == "closed" else terminal.write(b"\x03")
        await read_until(terminal, lambda _: app.poll() is not None)
    assert (app.returncode, len(list(home.glob("evenings/*.journal")))) == (0, journals)


def has_stopped(app):
    _, status = os.waitpid(app.pid, os.WUNTRACED | os.WNOHANG)
    return os.WIFSTOPPED(status)


@pytest.mark.slow
async def test_an_app_that_was_frozen_and_continued_takes_keys_and_leaves_the_terminal_as_it_found_it():
    with in_a_terminal("host", "--name", "Anna", "--port", "0") as (app, terminal, line):
        await read_until(terminal, lambda shown: b"Anna" in shown)
        app.send_signal(signal.SIGSTOP)
        await read_until(terminal, lambda _: has_stopped(app))
        app.send_signal(signal.SIGCONT)
        terminal.write(b"\x03")
        await read_until(terminal, lambda _: app.poll() is not None)
        assert echoes(line)


STOPPED_WHILE_DRAWING = """
import queue, runpy, signal

def put(self, item, put=queue.Queue._put):  # called with the queue's lock held
    put(self, item)
    if "Rules" in str(item):
        queue.Queue._put = put
        signal.raise_signal(signal.SIGTSTP)

queue.Queue._put = put
runpy.run_module("tests.seeded", run_name="__main__")
"""


@pytest.mark.slow
async def test_an_app_that_is_stopped_while_it_draws_gives_the_terminal_back_and_later_draws_again():
    program = (sys.executable, "-c", STOPPED_WHILE_DRAWING)
    with in_a_terminal("host", "--name", "Anna", "--port", "0", program=program) as (app, terminal, line):
        for stops_by_itself in (True, False):
            if not stops_by_itself:
                app.send_signal(signal.SIGTSTP)
            shown = await read_until(terminal, lambda _: has_stopped(app))
            assert echoes(line)
            assert shown.rfind(USUAL_SCREEN) > shown.rfind(ALTERNATE_SCREEN)
            app.send_signal(signal.SIGCONT)
            await read_until(terminal, lambda shown: b"Rules" in shown)
            assert not echoes(line)
        terminal.write(b"\x03")
        await read_until(terminal, lambda _: app.poll() is not None)
        assert echoes(line)


@pytest.mark.slow
@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize("flag", ["--headless", "--plain"])
def test_the_address_to_type_is_not_broken_by_the_edge_of_the_window(flag, language):
    port = free_port()
    with Terminal(
        [*THIRTYONE, "host", flag, "--name", "Anna", f"--port={port}", "--language", language], os.environ
    ) as app:
        app.until(lambda screen: str(port) in screen.replace("\n", ""))
        assert f"127.0.0.1:{port}" in app.text
