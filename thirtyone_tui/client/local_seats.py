"""The people at one table who share this app: their sessions, running."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from thirtyone_protocol import Leave
from thirtyone_tui.client.goodbyes import TurnedAwayError, goodbye
from thirtyone_tui.client.route import Route
from thirtyone_tui.client.session import Session
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.i18n.phrases import connection as phrases

_WELCOME_SECONDS = 30.0
_LEAVING_SECONDS = 1.0
_NO_WELCOME = goodbye("unreachable", phrases.NO_WELCOME())


class LocalSeats:
    def __init__(
        self,
        new_session: Callable[[Ticket, bool], Session],
        keep: Callable[[list[Ticket]], None],
        failed: Callable[[BaseException], None],
    ) -> None:
        """`new_session(ticket, is_first)` makes one; `keep` saves the tickets; `failed` is given a listener's bug."""
        self.seats: list[Session] = []
        self._new_session, self._keep, self._failed = new_session, keep, failed
        self._running: list[asyncio.Task[None]] = []
        self.tickets: list[Ticket] = []

    async def sit(self, tickets: list[Ticket]) -> Session:
        """Seats this laptop's people. The first must get a seat, and the others come back if they still can."""
        self.tickets = list(tickets)
        first = await self._seat(tickets[0])
        for ticket in tickets[1:]:
            with suppress(TurnedAwayError):
                await self._seat(ticket)
        return first

    async def add(self, name: str) -> Session:
        self.tickets.append(ticket := Ticket(name))
        return await self._seat(ticket)

    def move(
        self,
        route: Callable[[bool], Route],
        new_session: Callable[[Ticket, bool], Session],
        keep: Callable[[list[Ticket]], None],
    ) -> None:
        """The sessions go on at the table's next host, each by `route(is_first)`."""
        self._new_session, self._keep = new_session, keep
        self._keep(self.tickets)
        for seat in self.seats:
            seat.switch(route(seat is self.seats[0]))

    async def leave(self, *, for_good: bool = False) -> None:
        leavers = [seat for seat in self.seats if for_good and seat.send(Leave())]
        try:
            await self._wait_for_goodbyes(leavers)
        finally:
            for seat in self.seats:
                seat.close()
            for task in self._running:
                task.cancel()
        if self._running:
            await asyncio.wait(self._running)
        _share_last_room(leavers)

    async def _wait_for_goodbyes(self, seats: list[Session]) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_LEAVING_SECONDS):
                for seat in seats:
                    await seat.until(lambda: seat.goodbye)  # noqa: B023 - awaited at once

    async def _seat(self, ticket: Ticket) -> Session:
        self._keep(self.tickets)  # before the hello, or a crash could lose a seat that the table has given
        session = self._new_session(ticket, not self.seats)
        session.follows_table = True
        if self.seats:
            session.state.takeover = self.seats[0].state.takeover
        self._running.append(running := asyncio.create_task(session.run()))
        running.add_done_callback(lambda _: self._ended(session, running))
        with suppress(TimeoutError):
            async with asyncio.timeout(_WELCOME_SECONDS):
                await session.until(lambda: session.state.room)
        if session.state.room is None:
            session.close()
            if self.seats:
                self.tickets.remove(ticket)
                self._keep(self.tickets)
            raise TurnedAwayError(session.goodbye or _NO_WELCOME)
        self.seats.append(session)
        self._keep(self.tickets)
        return session

    def _ended(self, session: Session, running: asyncio.Task[None]) -> None:
        if not running.cancelled() and (error := running.exception()):
            self._failed(error)
        if session.goodbye and session.goodbye.code in ("left", "removed", "replaced") and session in self.seats[1:]:
            self.seats.remove(session)
            self.tickets.remove(session.ticket)
            self._keep(self.tickets)


def _share_last_room(leavers: list[Session]) -> None:
    """Gives every leaver the room of the last to go, which alone has the final lines of them all."""
    rooms = [seat.state.room for seat in leavers if seat.state.room]
    for seat in leavers:
        seat.state.room = max(rooms, key=lambda room: sum(person.presence == "left" for person in room.people))
