"""How a session reaches its table, the first time and every time after."""

from collections.abc import Callable
from typing import Protocol

from thirtyone_protocol import Goodbye
from thirtyone_tui.client.goodbyes import goodbye
from thirtyone_tui.i18n.phrases import connection as phrases
from thirtyone_tui.net.link import Link


class Route(Protocol):
    key: bytes
    """The SHA-256 of the only certificate that this route accepts; empty when there is no network in between."""

    async def connect(self) -> Link | Goodbye:
        """Keeps trying until the table answers, or says why it never will."""


class LocalRoute:
    """To a table in this process."""

    key = b""

    def __init__(self, open_link: Callable[[], Link | None]) -> None:
        self._open_link = open_link

    async def connect(self) -> Link | Goodbye:
        return self._open_link() or goodbye("closed", phrases.LOCAL_TABLE_CLOSED())
