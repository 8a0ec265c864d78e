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
_GUESTS, _MOVES, _RUNS = 4, 1500, 5
_GAME = ("--rules", "house", "--set", "lives=99", "--start-at", str(_GUESTS))


def measure(folder: Path) -> Iterator[Figure]:
    release = _unpack_release(folder)
    runs = [
        [_move(folder / f"{run}-{name}", program) for name, program in (("now", THIRTYONE), ("then", release))]
        for run in range(_RUNS)
    ]
    now, then = map(median, zip(*runs, strict=True))
    yield Figure(f"the host's time for a move with {_GUESTS} copies, beside {_RELEASE} with none", now, then, "ms", 1.2)


def _unpack_release(folder: Path) -> Sequence[str]:
    """Returns the command that runs it, with the libraries that are installed here."""
    archive, source = folder / "release.zip", folder / "release"
    subprocess.run(["git", "archive", "--output", archive, _RELEASE], cwd=Path(__file__).parents[1], check=True)
    shutil.unpack_archive(archive, source)
    return "env", f"PYTHONPATH={source}{os.pathsep}{source / 'protocol'}", sys.executable, "-P", "-m", "thirtyone_tui"


def _move(home: Path, program: Sequence[str]) -> float:
    """The host's CPU milliseconds for each."""
    port = free_port()
    with headless_host(home, port, _GAME, program) as pid, ExitStack() as stack:
        guests = [Guest(port, asks_for_copy=True) for _ in range(_GUESTS)]
        for guest in guests:
            stack.enter_context(guest.socket)
        last = guests[-1]
        play_until(guests, lambda: last.hand > 5)
        first, spent = last.state.number, cpu_seconds(pid)
        play_until(guests, lambda: last.state.number >= first + _MOVES)
        assert bool(last.copied_bytes) == (program == THIRTYONE)
        return (cpu_seconds(pid) - spent) * 1000 / (last.state.number - first)
