"""This app's seats at a table that another laptop hosts."""

from collections.abc import Callable
from pathlib import Path

from thirtyone_tui.client.local_seats import LocalSeats
from thirtyone_tui.client.reconnect import NetworkRoute
from thirtyone_tui.client.seats import claim_seats, remember_table
from thirtyone_tui.client.services import TurnedAwayError
from thirtyone_tui.client.session import Session
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.i18n.titles import table_title
from thirtyone_tui.net.addresses import Endpoint
from thirtyone_tui.net.sockets import Answer

# Unless the table has closed, the token is kept, so that whoever comes back is the same person with the same totals.
_SEAT_GONE = ("left", "removed", "replaced", "closed", "new_table")


class RemoteTable:
    def __init__(
        self,
        answer: Answer,
        wanted: Ticket,
        *,
        any_name: bool,
        password: str | None,
        interface: str | None,
        library: Path | None,
        failed: Callable[[BaseException], None],
    ) -> None:
        self.local_seats = LocalSeats(self._new_session, self._keep, failed)
        self.evening = answer.key
        """Tells this evening from others, through any resume."""
        self._answer, self._endpoint = answer, answer.endpoint
        self._password, self._interface, self._library = password, interface, library
        self._held = claim_seats(answer.key, wanted, any_name=any_name)
        self._wanted, self._never_had_seat = wanted, False

    @property
    def keeps_seat(self) -> bool:
        """After `leave`: whether there is a seat to come back to."""
        return self._held.tickets[0].welcomed and not self._wanted.watch

    async def sit(self) -> Session:
        try:
            session = await self.local_seats.sit(self._held.tickets)
        except TurnedAwayError:
            self._never_had_seat = self._held.tickets[0] is self._wanted
            self._held.tickets[0].welcomed = False  # or the app would keep going straight back to it
            self._held.save()
            raise
        self._remember(self._endpoint)
        return session

    async def leave(self, *, for_good: bool = False) -> None:
        try:
            await self.local_seats.leave(for_good=for_good)
        finally:
            self._answer.link.close()
            self._release_seats(for_good=for_good)

    def _release_seats(self, *, for_good: bool) -> None:
        goodbye = self.local_seats.seats[0].goodbye if self.local_seats.seats else None
        code = goodbye.code if goodbye else None
        if for_good or code in _SEAT_GONE:
            self._held.tickets[0].welcomed = False
            self._held.save()
        self._held.release(forget=self._never_had_seat or code == "closed")

    def _new_session(self, ticket: Ticket, is_first: bool) -> Session:
        link = self._answer.link if is_first else None
        route = NetworkRoute(self._answer.key, self._endpoint, self._interface, first=link, moved=self._remember)
        return Session(route, ticket, password=self._password, library=self._library if is_first else None)

    def _keep(self, tickets: list[Ticket]) -> None:
        self._held.tickets = tickets
        self._held.save()

    def _remember(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        if self.local_seats.seats and (room := self.local_seats.seats[0].state.room):
            remember_table(table_title(room), endpoint)
