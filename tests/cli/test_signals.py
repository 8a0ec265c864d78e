import subprocess
import sys

import pytest

SIGNALS_ANOTHER_THREAD = """
import asyncio, signal, sys, threading
from thirtyone_tui.cli.signals import run_until_signalled

async def idle():
    threading.Timer(0.1, signal.raise_signal, [signal.Signals[sys.argv[1]]]).start()
    try:
        await asyncio.Event().wait()
    finally:
        print("tidied up")

run_until_signalled(idle())
"""


@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM"])
def test_a_signal_that_the_system_gives_to_another_thread_ends_an_idle_command(ending):
    said = subprocess.check_output([sys.executable, "-c", SIGNALS_ANOTHER_THREAD, ending], text=True, timeout=60)
    assert said == "tidied up\n"
