"""One table of our own, put together: the server, its journal, the network and the phones."""

import asyncio
import importlib
import socket
from collections.abc import Coroutine
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from thirtyone_tui.client.route import LocalRoute
from thirtyone_tui.client.services import Invitation
from thirtyone_tui.client.session import Session
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.errors import PlainError
from thirtyone_tui.host.journal.file import Journal
from thirtyone_tui.host.journal.format import Keys
from thirtyone_tui.host.server.server import Server
from thirtyone_tui.host.table.table import Table

if TYPE_CHECKING:
    from ssl import SSLContext

    from thirtyone_tui.frontends.web.gateway import Gateway
    from thirtyone_tui.host.server.announce import Announcer

_Result = TypeVar("_Result")
_CLOSED = "The table has closed."
_RETRY_SECONDS = 1.0


class Hosting:
    """Its methods are for the app's loop, and hand their work to the server's."""

    def __init__(self, table: Table, journal: Journal | None, record: Path | None) -> None:
        self.server = Server(table, journal, record)
        self.evening = journal.path if journal else None
        """Tells this evening from others, through any resume."""
        self.keys = journal.keys if journal else Keys()
        self._invitation: Invitation | None = None
        self._journal = journal
        self._announcer: Announcer | None = None
        self._gateway: Gateway | None = None
        self._interface: str | None = None
        self.server.thread.finished.add_done_callback(lambda finished: self._put_away(finished.exception()))
        self.server.start()

    @property
    def is_on_network(self) -> bool:
        return self._announcer is not None

    @property
    def is_saved(self) -> bool:
        """Whether it has closed, and can be resumed."""
        return self.server.table.suspended and self._journal is not None and not self._journal.trouble

    @property
    def phones(self) -> Invitation | None:
        """Drawn again when this laptop's address or the code has changed."""
        gateway = self._gateway
        if gateway is None:
            return None
        if self._invitation is None or self._invitation.url != gateway.invitation.url:
            from thirtyone_tui.frontends.web import WARNING

            shown = gateway.invitation
            self._invitation = Invitation(shown.url, shown.address, tuple(shown.rows()), WARNING, shown.code)
        return self._invitation

    def session(self, ticket: Ticket, *, owner: bool = False, library: Path | None = None) -> Session:
        return Session(LocalRoute(lambda: self.server.connect(owner=owner)), ticket, library=library)

    def keep_shared_seats(self, tickets: list[Ticket]) -> None:
        """Queued ahead of the hello of any seat among them."""

        async def keep() -> None:
            self._keep(shared_seats=seats)

        seats = tuple((ticket.name, ticket.token) for ticket in tickets)
        self.server.thread.submit(keep())

    def open_doors(self, listener: socket.socket, interface: str | None, password: str | None, *, delay: float) -> None:
        """The address is known at once. What is slow to load waits for `delay`, so that the screen comes first."""
        from thirtyone_tui.host.server.announce import Announcer

        async def begin() -> None:
            announcer.tell_table()
            self.server.spawn(self._serve_guests(announcer, listener, password, delay))

        self._announcer = announcer = Announcer(self.server, interface, listener.getsockname()[1])
        self._interface = interface
        self.server.thread.finished.add_done_callback(lambda _: listener.close())
        self.server.thread.submit(begin())

    async def invite_phones(self, port: int | None, *, new_code: bool = False) -> Invitation:
        if self._announcer is None:
            raise PlainError("Phones can join only a table that this laptop hosts on the network.")
        await self._there(self._invite_phones(self._announcer, port, new_code))
        if (invitation := self.phones) is None:
            raise PlainError(_CLOSED)
        return invitation

    async def dismiss_phones(self) -> None:
        async def dismiss() -> None:
            self._keep(phone_port=None, phone_code=None)
            await self._close_gateway()

        await self._there(dismiss())

    async def close(self, *, cut_short: bool = False) -> None:
        """Tells everyone, and raises whatever bug stopped the server."""
        self.server.close(cut_short=cut_short)
        await asyncio.wrap_future(self.server.thread.finished)

    async def _there(self, work: Coroutine[Any, Any, _Result]) -> _Result:
        result = asyncio.wrap_future(self.server.thread.submit(work))
        await asyncio.wait([result])
        if result.cancelled():
            raise PlainError(_CLOSED)
        return result.result()

    async def _serve_guests(
        self, announcer: "Announcer", listener: socket.socket, password: str | None, delay: float
    ) -> None:
        if not await self.server.closes_within(delay):
            await self._open_entrance(announcer, listener, password)
        await self._close_gateway()  # after the table, so that the phones hear its goodbye

    async def _open_entrance(self, announcer: "Announcer", listener: socket.socket, password: str | None) -> None:
        from thirtyone_tui.host.server.handshake import PasswordCheck
        from thirtyone_tui.host.server.listener import Listener
        from thirtyone_tui.net.certificate import new_certificate, table_key
        from thirtyone_tui.net.password import password_secret

        certificate = self.keys.certificate or await asyncio.to_thread(new_certificate)
        key = table_key(certificate)
        secret = self.keys.password if password is None else password_secret(password, key)
        self._keep(certificate=certificate, port=listener.getsockname()[1], password=secret)
        if context := await self._tls(announcer, certificate):
            self.server.spawn(announcer.run(key, password=secret is not None))
            await Listener(self.server, listener, context, PasswordCheck(key, secret)).run()

    async def _tls(self, announcer: "Announcer", certificate: str) -> "SSLContext | None":
        """Except on Linux this takes a temporary file, so it may have to wait for room on the disk."""
        from thirtyone_tui.net.certificate import host_context

        while True:
            try:
                return host_context(certificate)
            except OSError as error:
                announcer.tell_table(
                    trouble=f"No guest can join until the host's disk takes a file ({error.strerror})."
                )
            if await self.server.closes_within(_RETRY_SECONDS):
                return None

    async def _invite_phones(self, announcer: "Announcer", port: int | None, new_code: bool) -> None:
        from thirtyone_tui.frontends import web

        web.check_installed()
        await asyncio.to_thread(importlib.import_module, "thirtyone_tui.frontends.web.gateway")
        if self._gateway is None:
            self._gateway = await web.open_gateway(
                self.session,
                addresses=announcer.addresses,
                interface=self._interface,
                port=port,
                code=self.keys.phone_code or (None if self.keys.password is None else web.new_code()),
                knows=self.server.table.knows,
            )
        if new_code:
            self._gateway.revoke()
        self._keep(phone_port=self._gateway.port, phone_code=self._gateway.code)

    async def _close_gateway(self) -> None:
        gateway, self._gateway = self._gateway, None
        if gateway:
            await gateway.close()

    def _keep(self, **changes: object) -> None:
        keys = replace(self.keys, **changes)
        if keys != self.keys:
            self.keys = keys
            if self._journal:
                self._journal.append(keys)

    def _put_away(self, bug: BaseException | None) -> None:
        if self._journal:
            self._journal.close(delete=bug is None and not self.server.table.suspended)
