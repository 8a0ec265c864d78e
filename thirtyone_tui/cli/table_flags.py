"""What the flags of `host` and `play` ask for, checked before any screen is drawn."""

import os
import random
import socket
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from thirtyone_tui import rules as rulebooks
from thirtyone_tui.cli.hosting import Hosting
from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.host.saved_evenings import SavedEvenings
from thirtyone_tui.host.table.setup import Setup
from thirtyone_tui.host.table.table import Table
from thirtyone_tui.net.addresses import DEFAULT_PORT, check_interface
from thirtyone_tui.net.sockets import listen, listen_somewhere
from thirtyone_tui.rules import Rules


class TableFlags:
    def __init__(self, arguments: Namespace, *, solo: bool) -> None:
        self.arguments, self.solo = arguments, solo
        self.rules = rulebooks.load(arguments.rules, arguments.set)
        self.shelf = SavedEvenings(solo=solo)
        self._record = _writable(arguments.record) if arguments.record else None
        self._listener: socket.socket | None = None
        if solo and not arguments.resume:
            rulebooks.check_players(self.rules, arguments.bots + 1)
        elif not solo:
            self._check_network()
        self.setup("")

    def setup(
        self, name: str, rules: Rules | None = None, robots: Sequence[str] | None = None, *, lobby: bool = False
    ) -> Setup:
        flags, rules = self.arguments, rules or self.rules
        levels = (flags.level,) * flags.bots if robots is None else tuple(robots)
        if self.solo:
            start_at = None if lobby else len(levels) + 1
            return Setup("On this laptop", rules, levels, flags.pace, start_at, coach=True)
        title = flags.table or (f"{name}'s table" if name else "Thirty-One")
        return Setup(title, rules, levels, flags.pace, flags.start_at, flags.games, flags.headless)

    def rng(self) -> random.Random:
        seed = self.arguments.seed if self.solo else None
        return random.SystemRandom() if seed is None else random.Random(seed)

    def open(self, setup: Setup, *, resume: bool, delay: float = 0.0) -> Hosting:
        """A solo table, or one on the network whose slow parts start after `delay`."""
        flags = self.arguments
        if resume:
            journal, table = self.shelf.resume(setup, self.rng())
        else:
            journal, table = self.shelf.new(), Table(setup, self.rng())
        if self.solo:
            return Hosting(table, journal, self._record)
        try:
            if flags.password is None and journal.keys.password == b"":
                raise PlainError("This table stopped before its password was saved. Resume it with --password.")
            listener = self._listener or listen_somewhere(
                flags.interface, flags.port or journal.keys.port or DEFAULT_PORT
            )
        except PlainError:
            journal.close(delete=journal.is_empty)
            raise
        if flags.password and journal.keys.password is None:  # first of all, so that no crash leaves the table open
            journal.append(replace(journal.keys, password=b""))
        self._listener, hosting = None, Hosting(table, journal, self._record)
        hosting.open_doors(listener, flags.interface, flags.password, delay=delay)
        return hosting

    def phone_port(self, hosting: Hosting) -> int | None:
        """As typed, or as before a resume, since that is where the phones will look."""
        typed: int | bool | None = self.arguments.web
        if typed is not None and typed is not True:
            return typed
        if port := hosting.keys.phone_port:
            with suppress(PlainError), listen(self.arguments.interface, port):
                return port
        return None

    def wants_phones(self, hosting: Hosting) -> bool:
        return self.arguments.web is not None or hosting.keys.phone_port is not None

    def close(self) -> None:
        if self._listener:
            self._listener.close()

    def _check_network(self) -> None:
        flags = self.arguments
        check_interface(flags.interface)
        if flags.password == "":
            raise BadInputError("The password is empty. Give one, or leave --password out.")
        if flags.web is not None:
            from thirtyone_tui.frontends.web import check_installed

            check_installed()
            if flags.web is not True:
                listen(flags.interface, flags.web, flag="--web PORT").close()
        if flags.port is not None:
            self._listener = listen(flags.interface, flags.port)


def _writable(record: Path) -> Path:
    """Through any symbolic link, because the file is replaced rather than written into."""
    path = Path(os.path.realpath(record))
    try:
        if path.exists() and not path.is_file():
            raise BadInputError(f"--record needs the name of a file, and {record} is not one.")
        if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
            raise BadInputError(f"Cannot write {record}: its folder is missing or read-only.")
    except OSError as error:
        raise BadInputError(f"Cannot write {record}: {error.strerror}.") from None
    return path
