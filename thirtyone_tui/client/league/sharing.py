"""Carries the exchange with the other laptops over a session, slowly enough to leave the game its turn."""

import asyncio
import logging
import os
from collections import defaultdict, deque
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from thirtyone_protocol import PersonId, Relay, Relayed, Reply, Request, Room, Update, Welcome
from thirtyone_tui.client.league.saved_league import SavedLeague
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.errors import PlainError
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.causes import cause
from thirtyone_tui.net import limits

if TYPE_CHECKING:
    from thirtyone_tui.records.sharing.exchange import Exchange

_log = logging.getLogger(__name__)
_MESSAGES_PER_SECOND = limits.MESSAGES_PER_SECOND / 2
_MOST_WAITING = 8
"""From one laptop, which has no reason to be more than three ahead."""
_REREAD_SECONDS = 3.0


class Sharing:
    """It starts once this laptop has a saved game or is greeted, so a first evening begins without it."""

    def __init__(
        self, state: SessionState, league: SavedLeague, send: Callable[[Request], bool], games: Path | None
    ) -> None:
        """A session with no folder for its `games`, such as a phone's, does not share."""
        self._state, self._league, self._send, self._games = state, league, send, games
        self._is_greeted = False
        self._records: tuple[str, ...] = ()
        self._inbox: defaultdict[PersonId, deque[bytes]] = defaultdict(lambda: deque(maxlen=_MOST_WAITING))
        self._woken = asyncio.Event()
        self._welcomed = False
        self._exchange: Exchange | None = None
        self._known: object = None
        self._saved_at: float | None = None
        """When something was received that the library does not have yet."""

    def hear(self, reply: Reply | None) -> None:
        """With None, the league or the connection has changed."""
        if self._games is None:
            return
        if isinstance(reply, Update) and reply.room and reply.room.records != self._records:
            self._records = reply.room.records
            self.game_saved()  # by the table, if it is on this laptop
        elif isinstance(reply, Welcome):
            self._welcomed = True
            self._inbox.clear()
        elif isinstance(reply, Relayed) and self._state.room and self._state.room.person(reply.sender):
            self._is_greeted = True
            self._inbox[reply.sender].append(reply.data)
        self._woken.set()

    def game_saved(self) -> None:
        if self._league.library and self._state.status != "ended":
            self._league.refresh()
        self._woken.set()

    async def run(self) -> None:
        """No failure of it ends the game."""
        try:
            await self._until(self._has_reason)
            self._league.refresh()
            await self._until(lambda: self._league.consents)
            self._league.change_consents(lambda consents: consents.with_key())
            while True:
                self._woken.clear()
                if not await self._take_a_turn():
                    await self._woken.wait()
        except Exception as error:
            _log.info("Sharing has stopped.", exc_info=True)
            why = cause(error) if isinstance(error, OSError) else str(error).rstrip(".")
            self._league.sharing_trouble = _("Sharing has stopped: {cause}.", cause=why)
            self._league.neighbours = ()
            self._league.background.changed()

    def _has_reason(self) -> bool:
        room = self._state.room
        if self._games is None or room is None:
            return False
        people = sum(person.presence == "here" and not person.robot for person in room.people)
        return self._is_greeted or (people > 1 and os.path.isdir(self._games))  # noqa: PTH112 - never raises

    async def _until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._woken.clear()
            await self._woken.wait()

    async def _take_a_turn(self) -> bool:
        """Takes in what has come, and sends at most one message. Says whether it did."""
        room, me = self._state.room, self._state.you
        if self._state.status != "seated" or room is None or me is None:
            return False
        welcomed, self._welcomed = self._welcomed, False
        exchange = await self._up_to_date(room)
        if welcomed:
            exchange.start(me)
        now = asyncio.get_running_loop().time()
        while self._inbox and not self._welcomed:
            sender = next(iter(self._inbox))
            for data in self._inbox.pop(sender):
                if await asyncio.to_thread(exchange.receive, sender, data) and self._saved_at is None:
                    self._saved_at = now
        exchange = await self._up_to_date(room)
        if await asyncio.to_thread(exchange.holdings.has_outdated_answers):
            self._league.refresh()
            return False
        outgoing = await asyncio.to_thread(exchange.next_message)
        self._show(exchange, room, now)
        if outgoing:
            self._send(Relay(outgoing.data, outgoing.to))
            await asyncio.sleep(max(1, len(outgoing.data) / limits.BYTES_PER_MESSAGE) / _MESSAGES_PER_SECOND)
        return outgoing is not None

    async def _up_to_date(self, room: Room) -> "Exchange":
        known = self._league.library, self._league.consents, room.records
        if self._exchange is None or known != self._known:
            self._known, self._exchange = known, await asyncio.to_thread(self._renewed, room)
        return self._exchange

    def _renewed(self, room: Room) -> "Exchange":
        from thirtyone_tui.records.sharing.exchange import Exchange
        from thirtyone_tui.records.sharing.holdings import Holdings

        library, consents = self._league.library, self._league.consents
        if not (library and consents and consents.private_key):
            raise PlainError(self._league.sharing_trouble or _("This laptop's key has been deleted."))
        holdings = Holdings(library, consents, room.records)
        if self._exchange is None:
            return Exchange(holdings)
        self._exchange.holdings = holdings
        return self._exchange

    def _show(self, exchange: "Exchange", room: Room, now: float) -> None:
        names = {person.id: person.name for person in room.people if person.presence == "here"}
        neighbours = tuple(e._replace(name=names[e.person]) for e in exchange.neighbours if e.person in names)
        is_fetching = any(neighbour.is_fetching for neighbour in neighbours)
        if self._saved_at is not None and (not is_fetching or now > self._saved_at + _REREAD_SECONDS):
            self._saved_at = None
            self._league.refresh()
        if neighbours != self._league.neighbours:
            self._league.neighbours = neighbours
            self._league.background.changed()
