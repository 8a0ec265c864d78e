"""Whether a host slows down or swells with a long game or a crowd. Each is a real process, with TLS and its journal."""

import secrets
import selectors
import shutil
import socket
import ssl
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from random import Random
from statistics import median

import thirtyone_protocol as wire
from benchmarks.figures import Figure
from benchmarks.processes import THIRTYONE, cpu_seconds, environment, free_port, resident_mib
from thirtyone_tui import bots
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.rules import from_rulebook

_PATIENCE_SECONDS = 30
_HANDS_TIMED = 200
_MOVES_TIMED = 1500


class _Guest:
    """Plays as the baseline does."""

    def __init__(self, port: int, *, token: bytes = b"", watch: bool = False) -> None:
        self.state, self.watch = SessionState(), watch
        self._decoder = wire.ReplyDecoder()
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
        self.socket = tls.wrap_socket(_dial(port))
        self.send(wire.Hello(wire.PROTOCOL_VERSION, "Guest", token or secrets.token_bytes(16), watch, "baseline"))

    def send(self, request: wire.Request) -> None:
        self.socket.sendall(wire.encode(request))

    def read(self) -> None:
        data = self.socket.recv(1 << 16)
        if not data:
            raise ConnectionError("The host hung up.")
        if self.watch:  # decoding for 120 would only slow the benchmark down
            if wire.encode(wire.Ping()) in data:
                self.send(wire.Pong())
            return
        for reply in self._decoder.feed(data):
            self.state.hear(reply)
            if isinstance(reply, wire.Ping):
                self.send(wire.Pong())
            elif isinstance(reply, wire.Update) and (view := reply.view) and self.state.rulebook:
                if view.offers:
                    move = bots.choose("baseline", view, from_rulebook(self.state.rulebook), Random(0))
                    self.send(wire.Play(view.number, move))
                elif view.showdown:
                    self.send(wire.Ready(view.number))

    @property
    def hand(self) -> int:
        return self.state.view.hand if self.state.view else 0


def measure(folder: Path) -> Iterator[Figure]:
    yield from _long_game(folder)
    few, many = (median(_move_among(folder / f"{n}-{run}", n) for run in range(3)) for n in (12, 120))
    yield Figure("the host's time for a move, 120 watchers beside 12", many, few, "ms", 10)


def _long_game(folder: Path) -> Iterator[Figure]:
    """In House the counters go round, so with 99 each nobody goes out."""
    flags = ["--rules", "house", "--set", "lives=99", "--bots", "8", "--level", "baseline", "--start-at", "9"]
    token, port = secrets.token_bytes(16), free_port()
    move, memory = {}, {}
    with _host(folder / "long", port, flags) as pid, closing((guest := _Guest(port, token=token)).socket):
        for hands in (300, 3000):
            _play([guest], lambda: guest.hand > hands - _HANDS_TIMED)  # noqa: B023 - called at once
            move[hands] = _time_moves(pid, [guest], lambda: guest.hand > hands)  # noqa: B023
            memory[hands] = resident_mib(pid)
            shutil.copytree(folder / "long", folder / f"crash-{hands}")
    resume = {hands: median(_resume(folder / f"crash-{hands}", token) for _ in range(3)) for hands in move}
    yield Figure("the host's time for a move, 3,000 hands beside 300", move[3000], move[300], "ms", 1.2)
    yield Figure("the host's memory, 3,000 hands beside 300", memory[3000], memory[300], "MiB", 1.2)
    yield Figure("launch to resumed, 3,000 hands beside 300", resume[3000], resume[300], "ms", 10)


def _move_among(home: Path, watchers: int) -> float:
    port = free_port()
    with _host(home, port, ["--set", "lives=99", "--start-at", "12"]) as pid, ExitStack() as stack:
        guests = [_Guest(port, watch=True) for _ in range(watchers)] + [_Guest(port) for _ in range(12)]
        for guest in guests:
            stack.enter_context(guest.socket)
        _play(guests, lambda: guests[-1].hand > 1)
        last = guests[-1].state.number + _MOVES_TIMED
        return _time_moves(pid, guests, lambda: guests[-1].state.number >= last)


def _resume(home: Path, token: bytes) -> float:
    port, started = free_port(), time.perf_counter()
    with _host(home, port, ["--resume"]), closing((guest := _Guest(port, token=token)).socket):
        _play([guest], lambda: guest.hand > 0)
        return (time.perf_counter() - started) * 1000


def _time_moves(pid: int, guests: list[_Guest], done: Callable[[], bool]) -> float:
    """The host's CPU milliseconds for each."""
    number, spent = guests[-1].state.number, cpu_seconds(pid)
    _play(guests, done)
    return (cpu_seconds(pid) - spent) * 1000 / (guests[-1].state.number - number)


def _play(guests: list[_Guest], done: Callable[[], bool]) -> None:
    with selectors.DefaultSelector() as selector:
        for guest in guests:
            selector.register(guest.socket, selectors.EVENT_READ, guest)
        number, moved = -1, time.monotonic()
        while not done():
            for key, _ in selector.select(1):
                key.data.read()
            if guests[-1].state.number != number:
                number, moved = guests[-1].state.number, time.monotonic()
            elif time.monotonic() > moved + _PATIENCE_SECONDS:
                raise TimeoutError("The table has stalled.")


@contextmanager
def _host(home: Path, port: int, flags: list[str]) -> Iterator[int]:
    command = [*THIRTYONE, "host", "--headless", "--pace", "0", "--port", str(port), *flags]
    with subprocess.Popen(command, env=environment(home), stdout=subprocess.DEVNULL) as process:
        try:
            yield process.pid
        finally:
            process.kill()


def _dial(port: int) -> socket.socket:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            connection = socket.create_connection(("127.0.0.1", port), timeout=_PATIENCE_SECONDS)
        except ConnectionRefusedError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.005)
        else:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return connection
