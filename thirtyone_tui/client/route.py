"""How a session reaches its table, the first time and every time after."""

from collections.abc import Callable
from typing import Protocol

from thirtyone_tui.net.link import Link


class Route(Protocol):
    key: bytes
    """The SHA-256 of the only certificate that this route accepts; empty when there is no network in between."""

    async def connect(self) -> Link | None:
        """Keeps trying until the table answers. None when it never can."""


class LocalRoute:
    """To a table in this process."""

    key = b""

    def __init__(self, open_link: Callable[[], Link | None]) -> None:
        self._open_link = open_link

    async def connect(self) -> Link | None:
        return self._open_link()
