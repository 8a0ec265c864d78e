"""A headless host in a process of its own, and guests that play at it as quickly as it answers."""

import secrets
import selectors
import socket
import ssl
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random

import thirtyone_protocol as wire
from tests.processes.launching import THIRTYONE, environment
from thirtyone_tui import bots
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.rules import from_rulebook

ENDLESS_GAME = ("--rules", "house", "--set", "lives=99", "--bots", "8", "--level", "baseline", "--start-at", "9")
"""In House the counters go round, so with 99 each nobody goes out. It starts when one guest sits down."""

_PATIENCE_SECONDS = 30


class Guest:
    """Plays as the baseline does."""

    def __init__(self, port: int, *, token: bytes = b"", watch: bool = False, is_person: bool = False) -> None:
        self.state, self.watch = SessionState(), watch
        self.waits_at_showdowns = False
        self._decoder = wire.ReplyDecoder()
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
        self.socket = tls.wrap_socket(_dial(port))
        robot = None if is_person else "baseline"
        self.send(wire.Hello(wire.PROTOCOL_VERSION, "Guest", token or secrets.token_bytes(16), watch, robot))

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
                elif not self.waits_at_showdowns:
                    self.go_on()

    def go_on(self) -> None:
        if (view := self.state.view) and view.showdown:
            self.send(wire.Ready(view.number))

    @property
    def last_showdown(self) -> int:
        """The hand's number."""
        return self.hand if self.state.view and self.state.view.showdown else self.hand - 1

    @property
    def hand(self) -> int:
        return self.state.view.hand if self.state.view else 0


def play_until(guests: list[Guest], done: Callable[[], bool]) -> None:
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
def headless_host(home: Path, port: int, flags: Sequence[str]) -> Iterator[int]:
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
