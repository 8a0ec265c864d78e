"""Turns a hosted table's gateway for phones on and off, and saves its port and code for a resume."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol, TypeAlias

from thirtyone_tui.errors import PlainError
from thirtyone_tui.host.hosted_table import HostedTable
from thirtyone_tui.i18n import _, ngettext
from thirtyone_tui.i18n.formats import and_list
from thirtyone_tui.net import invitation
from thirtyone_tui.net.invitation import Invitation
from thirtyone_tui.net.sockets import listen


class PhoneGateway(Protocol):
    """The server for phones, as the host sees it. The web front end provides it."""

    port: int

    @property
    def invitation(self) -> Invitation: ...

    @property
    def awaited(self) -> list[str]: ...

    def revoke(self) -> None: ...

    async def serve_final_bill(self) -> None: ...

    async def close(self) -> None: ...


OpenGateway: TypeAlias = Callable[[HostedTable, int | None, str | None], Awaitable[PhoneGateway]]
"""Opens a gateway, given the table, the port and the code. It is called on the server's loop."""


class PhoneAccess:
    def __init__(self, hosted: HostedTable, open_gateway: OpenGateway, port: int | None) -> None:
        self._hosted, self._open_gateway, self._port = hosted, open_gateway, port
        self._gateway: PhoneGateway | None = None
        self._closed_with_table: PhoneGateway | None = None
        self._invitation: Invitation | None = None

    @property
    def was_on(self) -> bool:
        """Whether a resumed table had phones when it stopped."""
        return self._hosted.keys.phone_port is not None

    @property
    def invitation(self) -> Invitation | None:
        """How phones join, or None while they are off."""
        latest = gateway.invitation if (gateway := self._gateway) else None
        if latest != self._invitation:  # otherwise the one whose QR code is already drawn
            self._invitation = latest
        return self._invitation

    async def turn_on(self, *, new_code: bool = False) -> Invitation:
        if not self._hosted.is_on_network:
            raise PlainError(_("Phones can join only a table that this laptop hosts on the network."))
        await self._hosted.run_on_server(self._turn_on(new_code))
        if (shown := self.invitation) is None:
            raise PlainError(_("The table has closed."))
        return shown

    async def try_to_turn_on(self) -> None:
        """Turns phones on again for a table that had them. If that fails, the evening goes on without them."""
        with suppress(PlainError):
            await self.turn_on()

    async def turn_off(self) -> None:
        async def turn_off() -> None:
            self._hosted.save_keys(phone_port=None, phone_code=None)
            self._hosted.server.describe_phones(0)
            await self._close_gateway()

        await self._hosted.run_on_server(turn_off())

    @property
    def bill_notice(self) -> str:
        """Once the server has finished: says whose phones have not had the evening's final bill, if any."""
        names = self._closed_with_table.awaited if self._closed_with_table else []
        if not names:
            return ""
        return ngettext(
            "The final bill has not reached the phone of {names}. It can get it here for ten minutes, unless you quit.",
            "The final bill has not reached the phones of {names}. "
            "They can get it here for ten minutes, unless you quit.",
            len(names),
            names=and_list(names),
        )

    async def serve_final_bill(self) -> None:
        """Once the server has finished: serves the final bill on the caller's loop, while it is still wanted."""
        if self._closed_with_table:
            with suppress(PlainError):  # another table has taken the port
                await self._closed_with_table.serve_final_bill()

    async def _turn_on(self, new_code: bool) -> None:
        hosted = self._hosted
        if self._gateway is None:
            code = hosted.keys.phone_code or (None if hosted.keys.password is None else invitation.new_code())
            self._gateway = await self._open_gateway(hosted, self._wanted_port(), code)
            hosted.server.spawn(self._close_after_table())
        if new_code:
            self._gateway.revoke()
        hosted.save_keys(phone_port=self._gateway.port, phone_code=self._gateway.invitation.code)
        hosted.server.describe_phones(self._gateway.port)

    def _wanted_port(self) -> int | None:
        """The port that was typed, or the one from before a resume, since that is where the phones will look."""
        if self._port is None and (earlier := self._hosted.keys.phone_port):
            with suppress(PlainError), listen(self._hosted.interface, earlier):
                return earlier
        return self._port

    async def _close_after_table(self) -> None:
        """Closes the gateway once the table has closed, so that the phones hear the table's goodbye."""
        await self._hosted.server.closes_within(None)
        self._closed_with_table = self._gateway
        await self._close_gateway()

    async def _close_gateway(self) -> None:
        gateway, self._gateway = self._gateway, None
        if gateway:
            await gateway.close()
