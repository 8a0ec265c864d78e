"""What a move costs the host while every guest keeps a copy, beside the last release without takeovers."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure
from benchmarks.guests import Guest, headless_host, play_until
from benchmarks.processes import THIRTYONE, cpu_seconds, free_port

_RELEASE = "a54fd30"
_GUESTS, _MOVES, _ROUNDS = 4, 60, 41
_GAME = ("--rules", "house", "--set", "lives=99", "--start-at", str(_GUESTS))


def measure(folder: Path) -> Iterator[Figure]:
    """The two hosts take turns, so that whatever else the machine does falls on both."""
    with ExitStack() as stack:
        release = _unpack_release(folder)
        ours, released = _seated(stack, folder / "ours", THIRTYONE), _seated(stack, folder / "released", release)
        rounds = [(_move(*ours), _move(*released)) for _ in range(_ROUNDS)]
        assert all(guest.copied_bytes for guest in ours[1])
    now, then = map(median, zip(*rounds, strict=True))
    yield Figure(f"the host's time for a move with {_GUESTS} copies, beside {_RELEASE} with none", now, then, "ms", 1.2)


def _unpack_release(folder: Path) -> Sequence[str]:
    """Returns the command that runs it, with the libraries that are installed here."""
    archive, source = folder / "release.zip", folder / "release"
    subprocess.run(["git", "archive", "--output", archive, _RELEASE], cwd=Path(__file__).parents[1], check=True)
    shutil.unpack_archive(archive, source)
    return "env", f"PYTHONPATH={source}{os.pathsep}{source / 'protocol'}", sys.executable, "-P", "-m", "thirtyone_tui"


def _seated(stack: ExitStack, home: Path, program: Sequence[str]) -> tuple[int, list[Guest]]:
    port = free_port()
    pid = stack.enter_context(headless_host(home, port, _GAME, program))
    guests = [Guest(port, asks_for_copy=True) for _ in range(_GUESTS)]
    for guest in guests:
        stack.enter_context(guest.socket)
    play_until(guests, lambda: guests[-1].hand > 5)
    return pid, guests


def _move(pid: int, guests: list[Guest]) -> float:
    """The host's CPU milliseconds for each."""
    state = guests[-1].state
    first, spent = state.number, cpu_seconds(pid)
    play_until(guests, lambda: state.number >= first + _MOVES)
    return (cpu_seconds(pid) - spent) * 1000 / (state.number - first)
