"""A two-way stream of bytes, over a socket or in memory, on which a writer never waits for a reader."""

import asyncio
import threading
from contextlib import suppress
from typing import Protocol

from thirtyone_tui.net import limits

_READ_BYTES = 16 * 1024
_FAREWELL_SECONDS = 1.0


class Link(Protocol):
    async def read(self) -> bytes:
        """The next bytes, or b"" once the link is closed or broken."""

    def write(self, data: bytes) -> None:
        """Sends without blocking or raising. A peer that falls too far behind has its link broken instead."""

    @property
    def backlog(self) -> int:
        """How many bytes have been written and are still waiting to leave."""

    def close(self) -> None:
        """Hang up, giving what was written a moment to arrive."""

    def abort(self) -> None:
        """Hang up at once."""


class SocketLink:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._open = True

    async def read(self) -> bytes:
        try:
            return await self._reader.read(_READ_BYTES)
        except OSError:
            return b""

    def write(self, data: bytes) -> None:
        if not self._open or self._writer.is_closing():
            return
        if self._writer.transport.get_write_buffer_size() + len(data) > limits.MAX_BACKLOG_BYTES:
            self.abort()
        else:
            self._writer.write(data)

    @property
    def backlog(self) -> int:
        return 0 if self._writer.is_closing() else self._writer.transport.get_write_buffer_size()

    def close(self) -> None:
        if self._open:
            self._open = False
            self._writer.close()
            # A peer that has stopped reading would hold the socket open for good.
            asyncio.get_running_loop().call_later(_FAREWELL_SECONDS, self.abort)

    def abort(self) -> None:
        self._open = False
        self._writer.transport.abort()


class _Pipe:
    """Bytes on their way from one thread to an event loop in another."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._bytes = bytearray()
        self._ended = False
        self._reader: asyncio.Future[None] | None = None

    @property
    def waiting(self) -> int:
        return len(self._bytes)

    def put(self, data: bytes) -> bool:
        """Adds bytes for the reader. Returns False if too many are waiting already."""
        with self._lock:
            if len(self._bytes) + len(data) > limits.MAX_BACKLOG_BYTES:
                return False
            if not self._ended:
                self._bytes += data
                self._wake()
        return True

    def end(self, *, discard: bool) -> None:
        with self._lock:
            self._ended = True
            if discard:
                self._bytes.clear()
            self._wake()

    async def get(self) -> bytes:
        while True:
            with self._lock:
                if self._bytes or self._ended:
                    data = bytes(self._bytes[:_READ_BYTES])
                    del self._bytes[:_READ_BYTES]
                    return data
                self._reader = reader = asyncio.get_running_loop().create_future()
            await reader

    def _wake(self) -> None:
        reader, self._reader = self._reader, None
        if reader is not None:
            with suppress(RuntimeError):  # the reader's loop has closed
                reader.get_loop().call_soon_threadsafe(_settle, reader)


def _settle(reader: asyncio.Future[None]) -> None:
    if not reader.done():  # it may have been cancelled meanwhile
        reader.set_result(None)


class _MemoryLink:
    def __init__(self, incoming: _Pipe, outgoing: _Pipe) -> None:
        self._incoming, self._outgoing = incoming, outgoing

    async def read(self) -> bytes:
        return await self._incoming.get()

    def write(self, data: bytes) -> None:
        if not self._outgoing.put(data):
            self.abort()

    @property
    def backlog(self) -> int:
        return self._outgoing.waiting

    def close(self) -> None:
        self._incoming.end(discard=True)
        self._outgoing.end(discard=False)

    def abort(self) -> None:
        self._incoming.end(discard=True)
        self._outgoing.end(discard=True)


def memory_links() -> tuple[Link, Link]:
    """The two ends of a link without a socket. They may be used from different threads."""
    there, back = _Pipe(), _Pipe()
    return _MemoryLink(back, there), _MemoryLink(there, back)
