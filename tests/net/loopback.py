"""Real tables and raw guests on loopback. Other tests' tables may be about, so each has a title of its own."""

import asyncio
import secrets
from collections import deque
from contextlib import asynccontextmanager
from functools import cache

from thirtyone_protocol import PROTOCOL_VERSION, Goodbye, Hello, Ping, Pong, ReplyDecoder, Update, encode
from thirtyone_tui.cli.arguments import parse
from thirtyone_tui.cli.wiring import build_laptop, host_options
from thirtyone_tui.host.opener import TableOpener
from thirtyone_tui.net.addresses import LOOPBACK, Endpoint
from thirtyone_tui.net.certificate import host_context, new_certificate, table_key
from thirtyone_tui.net.sockets import accept_tls, dial, listen


def unique(word="Table"):
    return f"{word} {secrets.token_hex(4)}"


async def eventually(condition):
    """For what happens in another thread. The test's own time limit ends a wait that is in vain."""
    while not (result := condition()):  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    return result


@asynccontextmanager
async def hosted(*flags, resume=False):
    """A headless table. Yields its `HostedTable`, with `endpoint` and `key` added."""
    arguments = parse(["host", "--headless", "--port", "0", "--pace", "0", "--table", unique(), *flags])
    opener = TableOpener(host_options(arguments))
    hosting = opener.open(opener.options.setup(""), resume=resume)
    try:
        await eventually(lambda: hosting.table.room.addresses)
        host, _, port = hosting.table.room.addresses[0].partition(":")
        hosting.endpoint = Endpoint(host, int(port))
        await eventually(lambda: hosting.keys.port == hosting.endpoint.port)
        hosting.key = table_key(hosting.keys.certificate)
        yield hosting
    finally:
        await hosting.close()


@asynccontextmanager
async def laptop(*argv):
    services = build_laptop(parse(argv or ["join"]))
    try:
        yield services
    finally:
        await services.leave()
        services.close()


@cache
def false_certificate():
    return new_certificate()


@asynccontextmanager
async def false_table(behave):
    """Speaks TLS, then lets `behave(link)` say anything. Yields its endpoint."""
    context, tasks = host_context(false_certificate()), []

    async def serve(accepted):
        link = await accept_tls(accepted, context)
        try:
            await behave(link)
            while await link.read():
                pass
        finally:
            link.abort()

    async def accept():
        while True:
            accepted, _ = await asyncio.get_running_loop().sock_accept(listener)
            tasks.append(asyncio.create_task(serve(accepted)))

    with listen(LOOPBACK, 0) as listener:
        tasks.append(asyncio.create_task(accept()))
        try:
            yield Endpoint(*listener.getsockname())
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


def hello(name="Raw", **fields):
    return Hello(**{"protocol": PROTOCOL_VERSION, "name": name, "token": secrets.token_bytes(16), **fields})


class RawGuest:
    """Says only what the test tells it to, but answers pings while it listens unless `mute`."""

    def __init__(self, link):
        self.link, self.mute = link, False
        self._decoder, self._replies = ReplyDecoder(), deque()

    @classmethod
    async def at(cls, endpoint):
        return cls((await dial(endpoint)).link)

    def say(self, *requests):
        self.link.write(b"".join(map(encode, requests)))

    async def hear(self, kind):
        """The next reply of that kind, or a goodbye; None if the link ends first."""
        while True:
            while self._replies:
                reply = self._replies.popleft()
                if isinstance(reply, Ping) and not self.mute:
                    self.say(Pong())
                if isinstance(reply, kind | Goodbye):
                    return reply
            if not (data := await self.link.read()):
                return None
            self._replies += self._decoder.feed(data)

    async def hear_line(self, text):
        """Other updates may come first, such as the table's addresses."""
        while text not in [line.text for line in (await self.hear(Update)).lines]:
            pass

    async def sit(self, name="Raw", **fields):
        self.say(hello(name, **fields))
        assert isinstance(await self.hear(Update), Update)
        return self

    async def last_word(self):
        """The goodbye's code, once the host has also hung up."""
        goodbye = await self.hear(Goodbye)
        while await self.link.read():
            pass
        self.link.abort()
        return goodbye and goodbye.code
