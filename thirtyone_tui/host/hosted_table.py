"""A table on this laptop, from opening to closing: its server, its journal and its place on the network."""

import asyncio
import secrets
import socket
import time
from collections.abc import Callable, Coroutine, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar

from msgspec.structs import replace

from thirtyone_protocol import Room
from thirtyone_tui.errors import PlainError
from thirtyone_tui.host.journal.file import Journal
from thirtyone_tui.host.journal.format import Keys
from thirtyone_tui.host.keep_awake import keep_awake_until
from thirtyone_tui.host.server.server import Server
from thirtyone_tui.host.table.hosts.term import Credentials
from thirtyone_tui.host.table.table import Table
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.phrases.server import NO_TLS_FILE, disk_fault
from thirtyone_tui.net.lineage.proofs import Signer, evening_id, first_term, host_signer

if TYPE_CHECKING:
    from ssl import SSLContext

    from thirtyone_tui.host.server.announce import Announcer

Saved: TypeAlias = Literal["all", "part", "nothing"]

_Result = TypeVar("_Result")
_RETRY_SECONDS = 1.0


class HostedTable:
    """A table that this laptop hosts. Call its methods on the app's loop; they hand their work to the server's."""

    def __init__(self, table: Table, journal: Journal | None, record: Path | None) -> None:
        self.table = table
        self.server = Server(table, journal, record)
        self.evening = journal.path if journal else None
        """An id that tells this evening from others, and that a resume keeps."""
        keys = journal.keys if journal else Keys()
        self.keys = replace(keys, seeds=keys.seeds or (secrets.token_bytes(32),))
        self._own_tokens: Sequence[bytes] = ()
        self.interface: str | None = None
        self._journal = journal
        self._announcer: Announcer | None = None
        self.server.thread.finished.add_done_callback(lambda finished: self._close_journal(finished.exception()))
        self.server.start()

    @property
    def is_on_network(self) -> bool:
        return self._announcer is not None

    @property
    def addresses(self) -> list[str]:
        """This laptop's addresses, likeliest first. The list is kept up to date in place."""
        return self._announcer.addresses if self._announcer else []

    @property
    def saved(self) -> Saved | None:
        """How much of the evening is on the disk. None for a table that is not meant to be saved."""
        if self._journal is None:
            return None
        if not self._journal.trouble:
            return "all"
        return "part" if self._journal.is_on_disk else "nothing"

    def listen(self, listener: socket.socket, interface: str | None, password: str | None, *, delay: float) -> None:
        """Opens the table to the network. What is slow to load waits for `delay`, so that the screen comes first."""
        from thirtyone_tui.host.server.announce import Announcer

        async def begin() -> None:
            announcer.tell_table()
            self.server.spawn(self._serve_guests(announcer, listener, password, delay))

        self._announcer = announcer = Announcer(self.server, interface, listener.getsockname()[1])
        self.interface = interface
        self.server.thread.finished.add_done_callback(lambda finished: listener.close())
        self.server.thread.submit(begin())

    @property
    def port(self) -> int | None:
        """The port on which laptops join."""
        return self._announcer.port if self._announcer else None

    async def show_next_address(self) -> None:
        """Puts the next address first in the lobby and the QR code, for when guests cannot reach the likeliest."""

        async def show() -> None:
            if self._announcer:
                self._announcer.prefer_next_address()

        await self.run_on_server(show())

    def save_own_seats(self, seats: Sequence[tuple[str, bytes, bytes]]) -> None:
        """Saves the name, token and seed of each player at this laptop, its owner first, ahead of their hellos."""

        async def save() -> None:
            shared = tuple((name, token) for name, token, _seed in seats[1:])
            self._own_tokens = [token for _name, token, _seed in seats]
            self.save_keys(shared_seats=shared, seeds=tuple(seed for *_rest, seed in seats))

        self.server.thread.submit(save())

    def save_keys(self, **changes: object) -> None:
        """Writes the table's keys to its journal. Call it on the server's loop."""
        keys = replace(self.keys, **changes)
        if keys != self.keys:
            self.keys = keys
            if self._journal:
                self._journal.append(keys)
        self._describe_term()

    async def run_on_server(self, work: Coroutine[Any, Any, _Result]) -> _Result:
        result = asyncio.wrap_future(self.server.thread.submit(work))
        await asyncio.wait([result])
        if result.cancelled():
            raise PlainError(_("The table has closed."))
        return result.result()

    def watch_room(self, listener: Callable[[Room, bool], None]) -> None:
        """Tells a listener the room as it is and then each change, in order, each with whether the table has closed."""
        loop, told = asyncio.get_running_loop(), None

        def pass_on() -> None:
            nonlocal told
            if told is not self.table.room:
                told = self.table.room
                loop.call_soon_threadsafe(listener, told, self.table.closed)

        async def begin() -> None:
            self.server.after_step = pass_on
            pass_on()

        self.server.thread.submit(begin())

    async def close(self, *, cut_short: bool = False) -> None:
        """Closes the table and tells everyone. Raises whatever bug stopped the server."""
        self.server.close(cut_short=cut_short)
        await asyncio.wrap_future(self.server.thread.finished)

    async def _serve_guests(
        self, announcer: "Announcer", listener: socket.socket, password: str | None, delay: float
    ) -> None:
        if await self.server.closes_within(delay):
            return
        from thirtyone_tui.host.server.handshake import PasswordCheck
        from thirtyone_tui.host.server.listener import Listener
        from thirtyone_tui.host.server.other_tables import OtherTables
        from thirtyone_tui.ledger.transfer.channel import public_key
        from thirtyone_tui.ledger.transfer.consents import laptop_private_key
        from thirtyone_tui.net.certificate import new_certificate, table_key
        from thirtyone_tui.net.password import password_secret

        certificate = self.keys.certificate or await asyncio.to_thread(new_certificate)
        key = table_key(certificate)
        secret = self.keys.password if password is None else password_secret(password, key)
        signer = await asyncio.to_thread(host_signer, certificate)
        lineage = self.keys.lineage or (first_term(key, signer, Signer(self.keys.seeds[0]), time.time()),)
        self.save_keys(certificate=certificate, port=listener.getsockname()[1], password=secret, lineage=lineage)
        self.table.term.credentials = Credentials(lineage, signer, self.keys.removed)
        self.server.books.begin_term(public_key(await asyncio.to_thread(laptop_private_key)))
        self._describe_term()
        if context := await self._tls_context(announcer, certificate):
            self.server.spawn(announcer.run(key, evening_id(lineage), password=secret is not None))
            self.server.spawn(OtherTables(self.server, announcer, self.interface).run())
            keep_awake_until(self.server.thread.finished)
            check = PasswordCheck(key, secret)
            await Listener(self.server, listener, context, check, lambda: self.keys.phone_port).run()

    def _describe_term(self) -> None:
        term, keys = self.table.term, self.keys
        if term.lineage:  # until then the library for keys has not been loaded, and no guest is listening
            seats = [(token, Signer(seed).key) for token, seed in zip(self._own_tokens, keys.seeds, strict=False)]
            password, phones = keys.password is not None, keys.phone_port is not None
            self.server.change(lambda _state: term.describe(seats, password=password, phones=phones))

    async def _tls_context(self, announcer: "Announcer", certificate: str) -> "SSLContext | None":
        """The server's TLS context.

        Except on Linux, making it takes a temporary file, and so needs room on the disk.
        """
        from thirtyone_tui.net.certificate import host_context

        while True:
            try:
                return host_context(certificate)
            except OSError as error:
                announcer.tell_table(trouble=NO_TLS_FILE(cause=disk_fault(error)))
            if await self.server.closes_within(_RETRY_SECONDS):
                return None

    def _close_journal(self, bug: BaseException | None) -> None:
        if self._journal:
            is_needed = bug or self.table.suspended or self.server.books.fault
            self._journal.close(delete=not is_needed)
