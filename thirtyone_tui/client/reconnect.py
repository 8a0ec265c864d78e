"""Reconnects to a table on the network, at its last address or at one that mDNS gives."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing

from thirtyone_protocol import Goodbye
from thirtyone_tui.client.goodbyes import goodbye
from thirtyone_tui.i18n.phrases import connection as phrases
from thirtyone_tui.net.addresses import Endpoint
from thirtyone_tui.net.discovery.browse import Browser
from thirtyone_tui.net.link import Link
from thirtyone_tui.net.sockets import keep_dialling

_MOST_WRONG_KEYS = 20
_NEW_TABLE = goodbye("new_table", phrases.NEW_TABLE())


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
        self._announced: list[Endpoint] = []

    async def connect(self) -> Link | Goodbye:
        if self._first:
            link, self._first = self._first, None
            return link
        browsing = asyncio.create_task(self._browse())
        try:
            return await self._redial()
        finally:
            browsing.cancel()

    async def _redial(self) -> Link | Goodbye:
        wrong_keys = 0
        async with aclosing(keep_dialling(lambda: [self.endpoint, *self._announced])) as answers:
            while (answer := await anext(answers)).key != self.key:
                answer.link.abort()
                wrong_keys += answer.endpoint == self.endpoint
                if wrong_keys >= _MOST_WRONG_KEYS:
                    return _NEW_TABLE
        if answer.endpoint != self.endpoint:
            self.endpoint = answer.endpoint
            self._moved(answer.endpoint)
        return answer.link

    async def _browse(self) -> None:
        async with Browser(self._interface) as browser:
            while True:
                ours = [listing for listing in await browser.listen() if listing.key == self.key]
                self._announced = [endpoint for listing in ours[:3] for endpoint in listing.endpoints]
