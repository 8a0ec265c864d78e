"""Opens a new table or resumes a saved one."""

import os
import socket
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.host.hosted_table import HostedTable
from thirtyone_tui.host.journal.entries import Entry
from thirtyone_tui.host.journal.file import Journal
from thirtyone_tui.host.journal.format import Keys
from thirtyone_tui.host.options import HostOptions
from thirtyone_tui.host.saved_evenings import SavedEvenings
from thirtyone_tui.host.table.state.setup import Setup
from thirtyone_tui.host.table.table import Table
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.causes import cause
from thirtyone_tui.net.addresses import DEFAULT_PORT, check_interface
from thirtyone_tui.net.sockets import listen, listen_somewhere


class TableOpener:
    def __init__(self, options: HostOptions) -> None:
        """Checks the options at once, so that any that cannot work are reported before a screen is drawn."""
        self.options = options
        self.saved = SavedEvenings(solo=options.solo)
        self._record = _writable(options.record) if options.record else None
        self._listener: socket.socket | None = None
        options.setup("")
        if not options.solo:
            self._check_network()

    def open(self, setup: Setup, *, resume: bool | str = False, delay: float = 0.0) -> HostedTable:
        """Opens a new table, or resumes the latest evening or the one with that id.

        The network's slow parts start after `delay`.
        """
        if resume:
            journal, table = self.saved.resume(setup, self.options.rng(), None if resume is True else resume)
        else:
            self.saved.decline()
            journal, table = self.saved.new(), Table(setup, self.options.rng())
        return self.start(journal, table, delay=delay)

    def start_from(self, keys: Keys, entries: Sequence[Entry], table: Table) -> HostedTable:
        """Opens a table for an evening that began at another laptop."""
        journal = self.saved.new()
        journal.append(keys)
        journal.append(list(entries))
        return self.start(journal, table)

    def start(self, journal: Journal, table: Table, *, delay: float = 0.0) -> HostedTable:
        options = self.options
        if options.solo:
            return HostedTable(table, journal, self._record)
        try:
            if options.password is None and journal.keys.password == b"":
                raise PlainError(_("This table stopped before its password was saved. Resume it with --password."))
            listener = self._listener or listen_somewhere(
                options.interface, options.port or journal.keys.port or DEFAULT_PORT
            )
        except PlainError:
            journal.close(delete=journal.is_empty)
            raise
        if options.password and journal.keys.password is None:  # first of all, so that no crash leaves the table open
            journal.append(replace(journal.keys, password=b""))
        self._listener, hosted = None, HostedTable(table, journal, self._record)
        hosted.listen(listener, options.interface, options.password, delay=delay)
        return hosted

    def close(self) -> None:
        """Frees the port, if no table has taken it."""
        if self._listener:
            self._listener.close()

    def _check_network(self) -> None:
        options = self.options
        check_interface(options.interface)
        if options.password == "":
            raise BadInputError(_("The password is empty. Give one, or leave --password out."))
        if options.phone_port is not None:
            listen(options.interface, options.phone_port, flag="--web PORT").close()
        if options.port is not None:
            self._listener = listen(options.interface, options.port)


def _writable(record: Path) -> Path:
    """The record's real path, if it can be written. Links are followed, since the file is replaced and not edited."""
    path = Path(os.path.realpath(record))
    try:
        if path.exists() and not path.is_file():
            raise BadInputError(_("--record needs the name of a file, and {path} is not one.", path=record))
        if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
            raise BadInputError(_("Cannot write {path}: its folder is missing or read-only.", path=record))
    except OSError as error:
        raise BadInputError(_("Cannot write {path}: {cause}.", path=record, cause=cause(error))) from None
    return path
