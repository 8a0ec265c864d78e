"""The way back to a table on the network, wherever it has moved to."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing

from thirtyone_protocol import Goodbye
from thirtyone_tui.net.addresses import Endpoint
from thirtyone_tui.net.discovery.browse import Browser
from thirtyone_tui.net.link import Link
from thirtyone_tui.net.sockets import keep_dialling

_STRANGER_ANSWERS = 20
_NEW_TABLE = Goodbye("new_table", "The host has opened a new table instead. Join again to sit down at it.")


class NetworkRoute:
    """Pinned to the certificate of its first answer, so that no other table is ever shown the seat's token."""

    def __init__(
        self,
        key: bytes,
        endpoint: Endpoint,
        interface: str | None,
        *,
        first: Link | None = None,
        moved: Callable[[Endpoint], None] = lambda endpoint: None,
    ) -> None:
        self.key, self.endpoint = key, endpoint
        self._interface, self._first, self._moved = interface, first, moved
        self._heard: list[Endpoint] = []

    async def connect(self) -> Link | Goodbye:
        if self._first:
            link, self._first = self._first, None
            return link
        listening = asyncio.create_task(self._listen())
        try:
            return await self._redial()
        finally:
            listening.cancel()

    async def _redial(self) -> Link | Goodbye:
        strangers = 0
        async with aclosing(keep_dialling(lambda: [self.endpoint, *self._heard])) as answers:
            while (answer := await anext(answers)).key != self.key:
                answer.link.abort()
                strangers += answer.endpoint == self.endpoint
                if strangers >= _STRANGER_ANSWERS:
                    return _NEW_TABLE
        if answer.endpoint != self.endpoint:
            self.endpoint = answer.endpoint
            self._moved(answer.endpoint)
        return answer.link

    async def _listen(self) -> None:
        async with Browser(self._interface) as browser:
            while True:
                ours = [listing for listing in await browser.listen() if listing.key == self.key]
                self._heard = [endpoint for listing in ours[:3] for endpoint in listing.endpoints]
