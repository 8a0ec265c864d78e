"""The way back to a table on the network, wherever it has moved to."""

import asyncio
from collections.abc import Callable

from thirtyone_protocol import Goodbye
from thirtyone_tui.net.addresses import Endpoint
from thirtyone_tui.net.link import Link
from thirtyone_tui.net.lookout import Lookout
from thirtyone_tui.net.sockets import Answer, dial, hang_up

_REDIAL_SECONDS = 0.5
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
        calls: set[asyncio.Task[Answer | None]] = set()
        listening = asyncio.create_task(self._listen())
        try:
            return await self._keep_dialling(calls)
        finally:
            listening.cancel()
            hang_up(calls)

    async def _keep_dialling(self, calls: set[asyncio.Task[Answer | None]]) -> Link | Goodbye:
        """New calls start while old ones ring: TCP waits ever longer between its own tries."""
        loop, strangers = asyncio.get_running_loop(), 0
        while strangers < _STRANGER_ANSWERS:
            calls.update(asyncio.create_task(dial(endpoint)) for endpoint in {self.endpoint, *self._heard})
            next_round = loop.time() + _REDIAL_SECONDS
            while (left := next_round - loop.time()) > 0:
                await (
                    asyncio.wait(calls, timeout=left, return_when="FIRST_COMPLETED") if calls else asyncio.sleep(left)
                )
                for call in [call for call in calls if call.done()]:
                    calls.remove(call)
                    if (answer := call.result()) and answer.key == self.key:
                        if answer.endpoint != self.endpoint:
                            self.endpoint = answer.endpoint
                            self._moved(answer.endpoint)
                        return answer.link
                    if answer:
                        answer.link.abort()
                        strangers += answer.endpoint == self.endpoint
        return _NEW_TABLE

    async def _listen(self) -> None:
        async with Lookout(self._interface) as lookout:
            while True:
                ours = [listing for listing in await lookout.listen() if listing.key == self.key]
                self._heard = [endpoint for listing in ours[:3] for endpoint in listing.endpoints]
