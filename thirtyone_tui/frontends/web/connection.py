"""One phone's WebSocket, joined to one session at the table.

The page sends a `hello`, then the protocol's own requests as JSON. It is sent the parts of the scene that
changed, and `ping`, `refused`, `advice` and `goodbye`.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, TypeAlias, TypeVar

import msgspec
from aiohttp import WSMsgType, web

from thirtyone_protocol import Advice, FetchRecord, Goodbye, Hello, Pong, Proof, Refused, Reply, Request
from thirtyone_protocol.room import Sentence, Word
from thirtyone_tui.client.session import Session
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.frontends.web import limits
from thirtyone_tui.frontends.web.code_check import CodeCheck
from thirtyone_tui.frontends.web.scene import Json, coaching, scene
from thirtyone_tui.net.limits import Allowance

SessionFactory: TypeAlias = Callable[[Ticket], Session]
"""Makes a session that has not begun to run."""

_NOTES_KEPT = 8
_T = TypeVar("_T")
_log = logging.getLogger(__name__)


class _PhoneHello(msgspec.Struct, tag="hello", tag_field="type"):
    name: Sentence
    token: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{32}([0-9a-f]{32})?\Z")]
    watch: bool = False
    code: Word = ""


_HELLOS = msgspec.json.Decoder(_PhoneHello)
_REQUESTS: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)


class _TurnedAwayError(Exception):
    def __init__(self, goodbye: Goodbye) -> None:
        self.goodbye = goodbye


class PhoneConnection:
    def __init__(self, socket: web.WebSocketResponse, seat: SessionFactory, code_check: CodeCheck) -> None:
        self._socket = socket
        self._seat = seat
        self._code_check = code_check
        self._loop = asyncio.get_running_loop()
        self._news = asyncio.Event()
        self._ended = asyncio.Event()
        self._notes: deque[Json] = deque(maxlen=_NOTES_KEPT)
        self._allowance = Allowance(limits.MESSAGES_A_SECOND, limits.BURST, self._loop.time())

    async def run(self) -> None:
        goodbye = None
        try:
            goodbye = await self._sit(await self._receive(_HELLOS, limits.HELLO_SECONDS))
        except _TurnedAwayError as error:
            goodbye = error.goodbye
        except (TimeoutError, ConnectionError):
            _log.debug("a phone went quiet")
        with suppress(TimeoutError, ConnectionError):
            async with asyncio.timeout(limits.FAREWELL_SECONDS):
                if goodbye is not None:
                    await self._send(msgspec.to_builtins(goodbye))
                await self._socket.close()
        self._ended.set()

    async def end(self) -> None:
        """Gives a goodbye that is on its way from the table a moment to arrive."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._ended.wait(), limits.FAREWELL_SECONDS / 2)

    async def _sit(self, hello: _PhoneHello) -> Goodbye | None:
        token = bytes.fromhex(hello.token)
        if refusal := self._code_check.refusal(token, hello.code, self._loop.time()):
            return refusal
        session = self._seat(Ticket(hello.name, token, hello.watch))
        session.subscribe(lambda reply: self._hear(session, reply))
        # A session would dial again after some goodbyes. Here that is left to the page, which outlives the host.
        jobs = (session.run(), session.until(lambda: session.goodbye), self._listen(session), self._tell(session))
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            goodbye = session.goodbye
        finally:
            session.close()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        if goodbye is None:
            for task in done:
                task.result()
        return goodbye

    def _hear(self, session: Session, reply: Reply | None) -> None:
        if isinstance(reply, Refused):
            self._notes.append({"type": "refused", "reason": reply.reason})
        elif isinstance(reply, Advice):
            self._notes.append({"type": "advice", **coaching(session.state, reply)})
        self._news.set()

    async def _listen(self, session: Session) -> None:
        while True:
            request = await self._receive(_REQUESTS, limits.SILENCE_SECONDS)
            if isinstance(request, Hello | Proof | FetchRecord):
                raise _TurnedAwayError(Goodbye("nonsense", "A phone does not send that."))
            if not isinstance(request, Pong):
                session.send(request)

    async def _tell(self, session: Session) -> None:
        """Only the latest scene is ever sent, so a slow phone builds up no backlog."""
        shown: Json = {}
        ping_at = self._loop.time()
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(ping_at):
                    await self._news.wait()
            if self._news.is_set():
                self._news.clear()
                before, shown = shown, scene(session.state)
                if changed := {part: now for part, now in shown.items() if part not in before or now != before[part]}:
                    await self._send({"type": "scene", "parts": changed})
            while self._notes:
                await self._send(self._notes.popleft())
            if self._loop.time() >= ping_at:
                ping_at = self._loop.time() + limits.PING_SECONDS
                await self._send({"type": "ping"})

    async def _send(self, message: Json) -> None:
        async with asyncio.timeout(limits.SILENCE_SECONDS):
            await self._socket.send_str(msgspec.json.encode(message).decode())

    async def _receive(self, decoder: msgspec.json.Decoder[_T], seconds: float) -> _T:
        # Not receive()'s own timeout, which each WebSocket ping would start afresh.
        async with asyncio.timeout(seconds):
            frame = await self._socket.receive()
        if frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
            raise ConnectionResetError
        if not self._allowance.spend(1, self._loop.time()):
            raise _TurnedAwayError(Goodbye("too_fast", "This phone sent too much at once. Its seat is kept."))
        try:
            return decoder.decode(frame.data)
        except (msgspec.MsgspecError, RecursionError, UnicodeError):
            raise _TurnedAwayError(Goodbye("nonsense", "The table did not understand. Reload the page.")) from None
