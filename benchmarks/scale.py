"""Whether a host slows down or swells with a long game or a crowd. Each is a real process, with TLS and its journal."""

import secrets
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure
from benchmarks.guests import ENDLESS_GAME, Guest, headless_host, play_until
from benchmarks.processes import cpu_seconds, free_port, resident_mib

_HANDS_TIMED = 200
_MOVES_TIMED = 1500


def measure(folder: Path) -> Iterator[Figure]:
    yield from _long_game(folder)
    yield _recorded_game(folder)
    few, many = (median(_move_among(folder / f"{n}-{run}", n) for run in range(3)) for n in (12, 120))
    yield Figure("the host's time for a move, 120 watchers beside 12", many, few, "ms", 10)


def _long_game(folder: Path) -> Iterator[Figure]:
    token, port = secrets.token_bytes(16), free_port()
    move, memory = {}, {}
    with headless_host(folder / "long", port, ENDLESS_GAME) as pid, closing((guest := Guest(port, token=token)).socket):
        for hand in (300, 3000):
            move[hand] = _time_moves_before(hand, pid, guest)
            memory[hand] = resident_mib(pid)
            shutil.copytree(folder / "long", folder / f"crash-{hand}")
    resume = {hand: median(_resume(folder / f"crash-{hand}", token) for _ in range(3)) for hand in move}
    yield Figure("the host's time for a move, 3,000 hands beside 300", move[3000], move[300], "ms", 1.2)
    yield Figure("the host's memory, 3,000 hands beside 300", memory[3000], memory[300], "MiB", 1.2)
    yield Figure("launch to resumed, 3,000 hands beside 300", resume[3000], resume[300], "ms", 10)


def _recorded_game(folder: Path) -> Figure:
    port, flags = free_port(), [*ENDLESS_GAME, "--record", str(folder / "game.toml")]
    with headless_host(folder / "recorded", port, flags) as pid, closing((guest := Guest(port)).socket):
        early, late = (_time_moves_before(hand, pid, guest) for hand in (300, 3000))
    return Figure("the host's time for a move with `--record`, 3,000 hands beside 300", late, early, "ms", 1.2)


def _time_moves_before(hand: int, pid: int, guest: Guest) -> float:
    play_until([guest], lambda: guest.hand > hand - _HANDS_TIMED)
    return _time_moves(pid, [guest], lambda: guest.hand > hand)


def _move_among(home: Path, watchers: int) -> float:
    port = free_port()
    with headless_host(home, port, ["--set", "lives=99", "--start-at", "12"]) as pid, ExitStack() as stack:
        guests = [Guest(port, watch=True) for _ in range(watchers)] + [Guest(port) for _ in range(12)]
        for guest in guests:
            stack.enter_context(guest.socket)
        play_until(guests, lambda: guests[-1].hand > 1)
        last = guests[-1].state.number + _MOVES_TIMED
        return _time_moves(pid, guests, lambda: guests[-1].state.number >= last)


def _resume(home: Path, token: bytes) -> float:
    port, started = free_port(), time.perf_counter()
    with headless_host(home, port, ["--resume"]), closing((guest := Guest(port, token=token)).socket):
        play_until([guest], lambda: guest.hand > 0)
        return (time.perf_counter() - started) * 1000


def _time_moves(pid: int, guests: list[Guest], done: Callable[[], bool]) -> float:
    """The host's CPU milliseconds for each."""
    number, spent = guests[-1].state.number, cpu_seconds(pid)
    play_until(guests, done)
    return (cpu_seconds(pid) - spent) * 1000 / (guests[-1].state.number - number)
