"""Whether a host slows down or swells with a long game or a crowd. Each is a real process, with TLS and its journal."""

import secrets
import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.figures import Figure
from benchmarks.guests import ENDLESS_GAME, Guest, headless_host, play_until
from tests.processes.launching import cpu_seconds, free_port, resident_mib

_HANDS_TIMED = 200
_MOVES_TIMED = 1500


class _Game(NamedTuple):
    home: Path
    pid: int
    guest: Guest


def measure(folder: Path) -> Iterator[Figure]:
    yield from _long_game(folder)
    yield _recorded_game(folder)
    few, many = (median(_move_among(folder / f"{n}-{run}", n) for run in range(3)) for n in (12, 120))
    yield Figure("the host's time for a move, 120 watchers beside 12", many, few, "ms", 10)


def _long_game(folder: Path) -> Iterator[Figure]:
    token = secrets.token_bytes(16)
    with _two_games(folder, token, record=False) as (long, short):
        yield Figure("the host's time for a move, 3,000 hands beside 300", *_moves_in_turns(long, short), "ms", 1.2)
        memory = resident_mib(long.pid), resident_mib(short.pid)
        yield Figure("the host's memory, 3,000 hands beside 300", *memory, "MiB", 1.2)
        crashed = [shutil.copytree(game.home, game.home.with_suffix(".crashed")) for game in (long, short)]
    late, early = (median(_resume(home, token) for _ in range(3)) for home in crashed)
    yield Figure("launch to resumed, 3,000 hands beside 300", late, early, "ms", 10)


def _recorded_game(folder: Path) -> Figure:
    with _two_games(folder, secrets.token_bytes(16), record=True) as games:
        times = _moves_in_turns(*games)
    return Figure("the host's time for a move with `--record`, 3,000 hands beside 300", *times, "ms", 1.2)


@contextmanager
def _two_games(folder: Path, token: bytes, *, record: bool) -> Iterator[tuple[_Game, _Game]]:
    """One that is `_HANDS_TIMED` short of hand 3,000, and one as far short of hand 300."""
    with ExitStack() as stack:

        def start(name: str) -> _Game:
            home, port = folder / f"{name}-{record}", free_port()
            flags = [*ENDLESS_GAME, "--record", f"{home}.toml"] if record else ENDLESS_GAME
            pid = stack.enter_context(headless_host(home, port, flags))
            guest = Guest(port, token=token)
            stack.enter_context(guest.socket)
            return _Game(home, pid, guest)

        long = start("long")
        play_until([long.guest], lambda: long.guest.hand >= 3000 - 300)
        short = start("short")
        _play_in_turns((long, short), 300 - _HANDS_TIMED)
        yield long, short


def _moves_in_turns(long: _Game, short: _Game) -> tuple[float, float]:
    late, early = (_move_timer(game.pid, game.guest) for game in (long, short))
    _play_in_turns((long, short), _HANDS_TIMED)
    return late(), early()


def _play_in_turns(games: Sequence[_Game], hands: int) -> None:
    """A hand at a time, so that a busy spell on the machine slows them all alike."""
    for _ in range(hands):
        for game in games:
            _play_a_hand(game.guest)


def _play_a_hand(guest: Guest) -> None:
    hand = guest.hand
    play_until([guest], lambda: guest.hand > hand)


def _move_among(home: Path, watchers: int) -> float:
    port = free_port()
    with headless_host(home, port, ["--set", "lives=99", "--start-at", "12"]) as pid, ExitStack() as stack:
        guests = [Guest(port, watch=True) for _ in range(watchers)] + [Guest(port) for _ in range(12)]
        for guest in guests:
            stack.enter_context(guest.socket)
        play_until(guests, lambda: guests[-1].hand > 1)
        last = guests[-1].state.number + _MOVES_TIMED
        per_move = _move_timer(pid, guests[-1])
        play_until(guests, lambda: guests[-1].state.number >= last)
        return per_move()


def _resume(home: Path, token: bytes) -> float:
    port, started = free_port(), time.perf_counter()
    with headless_host(home, port, ["--resume"]), closing((guest := Guest(port, token=token)).socket):
        play_until([guest], lambda: guest.hand > 0)
        return (time.perf_counter() - started) * 1000


def _move_timer(pid: int, guest: Guest) -> Callable[[], float]:
    """Calling the result gives the host's CPU milliseconds for each move since now."""
    number, spent = guest.state.number, cpu_seconds(pid)
    return lambda: (cpu_seconds(pid) - spent) * 1000 / (guest.state.number - number)
