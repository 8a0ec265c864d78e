"""A fault is planted in a real process, with the table's password in its variables and in its message."""

import errno
import subprocess
import sys

import pytest

from tests.processes.launching import environment
from tests.processes.terminal import Terminal
from thirtyone_tui.crash_reports import crash_report

SECRET = "pear-Kh-5ec2e7"

PROGRAM = """
import asyncio, logging, sys, threading
from thirtyone_tui.cli import main, score

def fail(secret=sys.argv.pop(1)):
    raise KeyError(secret)

async def fail_later():
    fail()

async def in_a_task():
    asyncio.create_task(fail_later())
    await asyncio.sleep(0)

async def in_a_callback():
    asyncio.get_running_loop().call_soon(fail, *fail.__defaults__)
    await asyncio.sleep(0)

async def in_a_group():
    async with asyncio.TaskGroup() as group:
        group.create_task(fail_later())

def as_a_cause():
    try:
        fail()
    except KeyError as error:
        raise RuntimeError(error) from error

def logged(logger, level):
    try:
        fail()
    except KeyError:
        message = "Failed." if "thirtyone" in logger else fail.__defaults__
        logging.getLogger(logger).log(level, message, exc_info=True)

class Doomed:
    def __del__(self):
        fail()

{planted}
sys.exit(main())
"""

WAYS = {
    "the main thread": "fail()",
    "a cause": "as_a_cause()",
    "a thread": "threading.Thread(target=fail).start()",
    "a task": "asyncio.run(in_a_task())",
    "a callback": "asyncio.run(in_a_callback())",
    "a group": "asyncio.run(in_a_group())",
    "a finaliser": "Doomed()",
    "a library's log": "logged('zeroconf', logging.WARNING)",
}


def run(tmp_path, fault):
    """Returns what it printed, and its debug log."""
    script, log = tmp_path / "planted.py", tmp_path / "debug.log"
    script.write_text(PROGRAM.format(planted=f"score.run = lambda _: [{fault}] and 0"), encoding="utf-8")
    command = sys.executable, script, SECRET, "score", "As", "Ks", "Qs", "--debug-log", log
    done = subprocess.run(command, env=environment(tmp_path), capture_output=True, encoding="utf-8", check=False)
    return done.stdout + done.stderr, log.read_text(encoding="utf-8")


@pytest.mark.parametrize("way", WAYS)
def test_a_fault_is_reported_by_its_place_and_type_alone(way, tmp_path):
    printed, log = run(tmp_path, WAYS[way])
    assert "raise KeyError(secret)" in printed
    assert SECRET not in printed + log


@pytest.mark.parametrize("fault", ["fail()", "logged('thirtyone_tui.client', logging.INFO)"])
def test_the_debug_log_has_a_faults_place_and_type_alone(fault, tmp_path):
    _printed, log = run(tmp_path, fault)
    assert "raise KeyError(secret)" in log
    assert SECRET not in log


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("fault", ["fail()", "app.run_worker(fail_later())"], ids=["a handler", "a worker"])
def test_a_crash_of_the_screen_shows_no_variable(fault, tmp_path):
    planted = f"from thirtyone_tui.frontends.terminal.base_app import BaseApp\nBaseApp.on_ready = lambda app: {fault}"
    script = tmp_path / "planted.py"
    script.write_text(PROGRAM.format(planted=planted), encoding="utf-8")
    command = [sys.executable, str(script), SECRET, "host", "--name", "Ann", "--port", "0", "--password", SECRET]
    with Terminal(command, environment(tmp_path)) as app:
        app.until(lambda screen: "That was a fault in thirtyone" in screen)
        assert "raise KeyError(secret)" in app.text
        assert SECRET not in app.text


def test_a_report_keeps_the_systems_reason_but_not_the_files_name():
    assert crash_report(OSError(errno.ENOSPC, SECRET, SECRET)).endswith("OSError: No space left on device")
