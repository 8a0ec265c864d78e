"""How a session reaches its table, the first time and every time after."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from thirtyone_protocol import Goodbye
from thirtyone_protocol.takeover import NewHost, Standby
from thirtyone_tui.client.goodbyes import goodbye
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.i18n.phrases import connection as phrases
from thirtyone_tui.net.link import Link


class Route(Protocol):
    key: bytes
    """The SHA-256 of the only certificate that this route accepts; empty when there is no network in between."""

    async def connect(self) -> Link | Goodbye:
        """Keeps trying until the table answers, or says why it never will."""

    async def identify(self, ticket: Ticket, *, wants_copy: bool) -> tuple[bytes, Standby | None]:
        """The token and the proof of the seat, for the hello on the link that `connect` has just returned."""

    def redirect(self, new_host: NewHost) -> None:
        """Notes where the host has said that the evening goes on."""


class LocalRoute:
    """The route to a table in this process."""

    key = b""

    def __init__(self, open_link: Callable[[], Link | None], standby: Standby | None = None) -> None:
        """`standby` is a phone's proof of its seat."""
        self._open_link, self._standby = open_link, standby
        self._has_moved = False

    async def connect(self) -> Link | Goodbye:
        if self._has_moved:
            await asyncio.Future()  # until the session is given another route
        return self._open_link() or goodbye("closed", phrases.LOCAL_TABLE_CLOSED())

    async def identify(self, ticket: Ticket, *, wants_copy: bool) -> tuple[bytes, Standby | None]:
        return ticket.token, self._standby

    def redirect(self, new_host: NewHost) -> None:
        self._has_moved = True
