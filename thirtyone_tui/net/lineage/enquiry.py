"""Asks a table which evening it holds. Nothing is told to it."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from thirtyone_protocol import ProtocolError, ReplyDecoder, encode
from thirtyone_protocol.replies import TableStatus
from thirtyone_protocol.requests import Enquire
from thirtyone_tui.net.addresses import Endpoint
from thirtyone_tui.net.link import Link
from thirtyone_tui.net.sockets import race

_ANSWER_SECONDS = 2.0


async def enquire_at(endpoints: Iterable[Endpoint], table_key: bytes) -> TableStatus | None:
    answer = await race(endpoints, table_key)
    return await enquire(answer.link) if answer else None


async def enquire(link: Link) -> TableStatus | None:
    """Uses the link up. The answer is only a claim until its lineage has been checked."""
    link.write(encode(Enquire()))
    decoder = ReplyDecoder()
    try:
        with suppress(TimeoutError, ProtocolError):
            async with asyncio.timeout(_ANSWER_SECONDS):
                while data := await link.read():
                    if replies := decoder.feed(data):
                        return replies[0] if isinstance(replies[0], TableStatus) else None
        return None
    finally:
        link.abort()
