"""One seat's connection to a table, kept up for as long as the table lasts."""

import asyncio
import logging
from collections.abc import Callable
from typing import TypeAlias

from thirtyone_protocol import (
    Goodbye,
    Ping,
    Pong,
    Proof,
    ProtocolError,
    Relayed,
    Reply,
    ReplyDecoder,
    Request,
    Welcome,
    encode,
)
from thirtyone_protocol.replies import Transferred
from thirtyone_tui.client import goodbyes
from thirtyone_tui.client.handshake import UNPROVEN, Handshake
from thirtyone_tui.client.league.background import Background
from thirtyone_tui.client.league.saved_league import SavedLeague
from thirtyone_tui.client.league_sharing import Sharing
from thirtyone_tui.client.route import Route
from thirtyone_tui.client.state import SessionState, Status
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.i18n.phrases import connection as phrases
from thirtyone_tui.net import limits
from thirtyone_tui.net.link import Link

Listener: TypeAlias = Callable[[Reply | None], None]

_log = logging.getLogger(__name__)
_REDIAL_SECONDS = 0.25
_RETRIED = ("too_fast", "too_slow")
_RETRIED_ON_A_NETWORK = (*_RETRIED, "suspended")  # a table in this process cannot come back


class Session:
    """Use it from one event loop.

    A request is never sent twice. One that a broken link swallowed is simply not in the complete update
    that follows the next `Welcome`, and the player makes it again.
    """

    def __init__(
        self, route: Route, ticket: Ticket, *, password: str | None = None, shares_league: bool = False
    ) -> None:
        """Of a laptop's seats, only the first `shares_league` with the other laptops at the table."""
        self.ticket = ticket
        self.state = SessionState()
        self.follows_table = False
        """Whether the session stays when a table in this process moves.

        A player at this laptop does; a phone cannot.
        """
        self.wants_copy = False
        self.last_contact = 0.0
        """When the table was last heard from, by the loop's clock."""
        self._route, self._password = route, password
        league = self.state.league = SavedLeague(Background(self.notify))
        self._sharing = Sharing(self.state, league, self.send, shares=shares_league)
        self.on_transfer: Callable[[bytes], None] = lambda data: None
        """Is given the host's half of the exchange of entries, for which no screen need be drawn again."""
        self._listeners: list[Listener] = []
        self._link: Link | None = None
        self._task: asyncio.Task[None] | None = None

    @property
    def status(self) -> Status:
        return self.state.status

    @property
    def goodbye(self) -> Goodbye | None:
        return self.state.goodbye

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Calls back with each reply once `state` has it, and with None when `status` changes. Returns the undo."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener) if listener in self._listeners else None

    def send(self, request: Request) -> bool:
        """Sends a request, and returns whether there was a connection to send it on."""
        if self._link is None or self.status != "seated":
            return False
        self._link.write(encode(request))
        return True

    def notify(self) -> None:
        """Tells the listeners that `state` has been changed from outside."""
        self._notify(None)

    def note_ledger_changed(self) -> None:
        self._sharing.game_saved()

    def switch(self, route: Route) -> None:
        """Goes on by another route, when this laptop starts or stops being the host."""
        if self.status != "ended" and self._task:
            self._route = route
            self._task.cancel()
            self._task = asyncio.create_task(self._keep_connected())
            self._set_status("reconnecting")

    async def until(self, condition: Callable[[], object]) -> bool:
        """Waits for the reply that makes the condition true, and returns before the next is read.

        False if the session ends.
        """
        changed = asyncio.Event()
        unsubscribe = self.subscribe(lambda _: changed.set())
        try:
            while not condition() and self.status != "ended":
                await changed.wait()
                changed.clear()
        finally:
            unsubscribe()
        return bool(condition())

    async def run(self) -> None:
        """Keeps the session up until the table says goodbye for good, or until `close`.

        Raises what a listener raises.
        """
        if self.status == "ended":
            return
        self._task = asyncio.create_task(self._keep_connected())
        sharing = asyncio.create_task(self._sharing.run())
        try:
            while not self._task.done():  # `switch` replaces it
                await asyncio.wait([self._task])
            if not self._task.cancelled():
                self._task.result()
        finally:
            sharing.cancel()
            self.close()

    def close(self) -> None:
        """Hangs up and keeps the seat. To give the seat up, send `Leave` first."""
        if self._link:
            self._link.close()
        if self._task:
            self._task.cancel()
        self._set_status("ended")

    async def _keep_connected(self) -> None:
        password_asked, guesses_given = False, 0
        while not isinstance(link := await self._route.connect(), Goodbye):
            password = self._password if password_asked or not self.ticket.proven else None
            self._link, handshake = link, Handshake(self.ticket, password, self._route.key)
            try:
                goodbye = await self._read_replies(link, handshake)
            except ProtocolError as error:
                goodbye = goodbyes.goodbye("nonsense", phrases.NONSENSE(detail=str(error)))
            except TimeoutError:
                goodbye = None
            finally:
                self._link = None if self._link is link else self._link
                if self.status != "ended":
                    link.abort()
            guesses_given = 0 if self.status == "seated" else guesses_given + handshake.gave_away_a_guess
            goodbye = UNPROVEN if guesses_given >= limits.UNANSWERED_PROOFS else goodbye
            _log.info("The connection ended: %s", goodbye.code if goodbye else "broken")
            if goodbye and goodbye.code == "password" and self._password and not password:
                password_asked = True
                continue
            self.state.goodbye = goodbye
            if goodbye and goodbye.new_host and (self._route.key or self.follows_table):
                self._route.redirect(goodbye.new_host)
            elif goodbye and goodbye.code not in (_RETRIED_ON_A_NETWORK if self._route.key else _RETRIED):
                return
            if self.status == "seated":
                self._set_status("reconnecting")
            await asyncio.sleep(_REDIAL_SECONDS)
        self.state.goodbye = link

    async def _read_replies(self, link: Link, handshake: Handshake) -> Goodbye | None:
        """Reads the replies of one connection, from the hello to its end."""
        token, standby = await self._route.identify(self.ticket, wants_copy=self.wants_copy)
        link.write(encode(await handshake.hello(token, standby)))
        loop, decoder = asyncio.get_running_loop(), ReplyDecoder()
        welcomed, deadline = False, loop.time() + limits.HELLO_SECONDS
        while data := await self._read(link, deadline):
            for decoded in decoder.feed(data):
                reply = decoded if welcomed else await handshake.receive(decoded)
                if isinstance(reply, Goodbye):
                    self.last_contact = loop.time() if welcomed else self.last_contact
                    return reply
                if isinstance(reply, Proof):
                    link.write(encode(reply))
                elif isinstance(reply, Ping):
                    link.write(encode(Pong()))
                elif reply:
                    welcomed = True
                    self._receive(reply)
                await asyncio.sleep(0)  # `until` and the screen get their turn, however fast the table talks
            if self.status == "seated":
                deadline, self.last_contact = float("inf"), loop.time()
        return None

    async def _read(self, link: Link, deadline: float) -> bytes:
        if not self._route.key:
            return await link.read()  # a link in memory cannot go quiet unnoticed, so it has no heartbeat
        async with asyncio.timeout_at(min(deadline, asyncio.get_running_loop().time() + limits.HOST_SILENCE_SECONDS)):
            return await link.read()

    def _receive(self, reply: Reply) -> None:
        if isinstance(reply, Relayed):  # no screen need be drawn again for it
            self._sharing.hear(reply)
            return
        if isinstance(reply, Transferred):
            self.on_transfer(reply.data)
            return
        self.state.hear(reply)
        if self.status != "seated" and not isinstance(reply, Welcome):
            if not (self.state.room and self.state.rulebook):
                raise ProtocolError("The welcome was not followed by the table's state.")
            self.state.goodbye = None
            self._set_status("seated")
        self._notify(reply)

    def _set_status(self, status: Status) -> None:
        if self.status not in (status, "ended"):
            self.state.status = status
            self._notify(None)

    def _notify(self, reply: Reply | None) -> None:
        self._sharing.hear(reply)
        for listener in tuple(self._listeners):
            listener(reply)
