"""Carries JSON between the gateway and one page over plain HTTP: server-sent events down, and a POST for each one up.

A WebSocket would be simpler, but many people report that Safari 26 fails them on a LAN.
"""

import asyncio
import secrets

import msgspec
from aiohttp import web

from thirtyone_tui.frontends.web import limits


class Channel:
    def __init__(self, events: web.StreamResponse) -> None:
        self.id = secrets.token_hex(16)
        """The channel's id. The first event tells it to the page, which names it in each POST."""
        self._events = events
        self._next_number = 0
        self._arrived: dict[int, bytes] = {}
        self._changed = asyncio.Event()
        self._is_broken = False

    async def send(self, message: object) -> None:
        """Sends a message. Raises `TimeoutError` if the page does not read, and `ConnectionError` if it has gone."""
        async with asyncio.timeout(limits.SILENCE_SECONDS):
            await self._events.write(b"data: %s\n\n" % msgspec.json.encode(message))

    def deliver(self, number: int, message: bytes) -> None:
        """Takes a POST. The page numbers them, since they can overtake each other and a browser may repeat one."""
        if number > self._next_number + limits.BURST:
            self.break_off()
        elif number >= self._next_number:
            self._arrived[number] = message
            self._changed.set()

    def break_off(self) -> None:
        self._is_broken = True
        self._changed.set()

    async def receive(self) -> bytes:
        """Returns each message once, in the order of sending. Raises `ConnectionError` after `break_off`."""
        while not self._is_broken:
            if self._next_number in self._arrived:
                self._next_number += 1
                return self._arrived.pop(self._next_number - 1)
            self._changed.clear()
            await self._changed.wait()
        raise ConnectionResetError
