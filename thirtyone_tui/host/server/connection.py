"""One peer's connection as the server sees it: requests in, within the limits."""

import asyncio
import time
from collections import deque

from thirtyone_protocol import (
    Goodbye,
    Phrase,
    ProtocolError,
    Request,
    RequestDecoder,
    VersionError,
    encode,
)
from thirtyone_protocol.requests import Relay, Transfer
from thirtyone_tui.host.table.state.effects import Peer
from thirtyone_tui.i18n.phrases import server as phrases
from thirtyone_tui.i18n.template import in_english
from thirtyone_tui.net import limits
from thirtyone_tui.net.link import Link

_LINGER_SECONDS = 0.3


def goodbye(code: str, phrase: Phrase) -> Goodbye:
    return Goodbye(code, in_english(phrase), phrase)


class DisconnectError(Exception):
    """The connection must end, with this goodbye if it is still open."""

    def __init__(self, goodbye: Goodbye | None = None) -> None:
        self.goodbye = goodbye


class Connection:
    def __init__(self, peer: Peer, link: Link, address: str | None) -> None:
        self.peer, self.link = peer, link
        self.address = address
        """The peer's address, or None for a link in memory."""
        self.token = b""
        self._decoder = RequestDecoder()
        self._requests: deque[Request] = deque()
        self._allowance = limits.TokenBucket(limits.MESSAGES_PER_SECOND, limits.MESSAGE_BURST, time.monotonic())
        self._relays = limits.TokenBucket(limits.RELAY_BYTES_PER_SECOND, limits.RELAY_BURST_BYTES, time.monotonic())
        self._view_number = -1

    def shown(self, view_number: int) -> None:
        """Notes that the peer was sent a new view.

        Answering it is free, so that a quick game is not taken for a flood.
        """
        if view_number != self._view_number:
            self._view_number = view_number
            self._allowance.earn(1)

    async def request(self, patience: float | None = None) -> Request:
        """The peer's next request. Raises `TimeoutError` when no whole request comes in time."""
        if self._requests:
            await asyncio.sleep(0)  # a talkative peer takes turns with the others
        async with asyncio.timeout(patience):
            while not self._requests:
                self._take(await self.link.read())
        return self._requests.popleft()

    def hang_up(self, goodbye: Goodbye | None = None, *, patiently: bool = False) -> None:
        if goodbye:
            self.link.write(encode(goodbye))
        if self.address:  # closing a socket that is still being written to resets it, and the goodbye is lost
            linger = limits.FAREWELL_SECONDS if patiently else _LINGER_SECONDS
            asyncio.get_running_loop().call_later(linger, self.link.close)
        else:
            self.link.close()

    async def gone(self) -> None:
        """Waits, after `hang_up`, until the peer has gone. Whatever else it says is ignored."""
        while await self.link.read():  # noqa: ASYNC110 - reading is the wait
            await asyncio.sleep(0.01)
        self.link.close()

    def _take(self, data: bytes) -> None:
        if not data:
            raise DisconnectError
        try:
            requests = self._decoder.feed(data)
        except VersionError as error:
            outdated = phrases.HOST_OUTDATED if error.is_newer else phrases.GUEST_OUTDATED
            raise DisconnectError(Goodbye("version", str(error), outdated())) from None
        except ProtocolError as error:
            raise DisconnectError(Goodbye("nonsense", str(error), phrases.NONSENSE(detail=str(error)))) from None
        if not self._is_within_limits(requests, len(data)):
            raise DisconnectError(goodbye("too_fast", phrases.TOO_FAST(limit=limits.MESSAGES_PER_SECOND)))
        self._requests += requests

    def _is_within_limits(self, requests: list[Request], size: int) -> bool:
        relayed = [len(encode(each)) for each in requests if isinstance(each, Relay | Transfer)]
        others, now = len(requests) - len(relayed), time.monotonic()
        cost = (size - sum(relayed)) / limits.BYTES_PER_MESSAGE  # it refunds a relay's start that came earlier
        if others or not relayed:
            cost = max(1, others, cost)
        relay_bytes = sum(max(each, limits.LEAST_RELAY_BYTES) for each in relayed)
        return self._allowance.spend(cost, now) and self._relays.spend(relay_bytes, now)
