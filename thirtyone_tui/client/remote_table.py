"""This app's seats at a table that another laptop hosts."""

import asyncio
from collections.abc import Callable

from thirtyone_protocol import ChooseRole, Reply
from thirtyone_protocol.requests import AnswerOffer
from thirtyone_protocol.takeover import NewHost
from thirtyone_tui.client.copy.table_copy import TableCopy
from thirtyone_tui.client.follower import Follower
from thirtyone_tui.client.goodbyes import TurnedAwayError
from thirtyone_tui.client.local_seats import LocalSeats
from thirtyone_tui.client.reconnect import NetworkRoute
from thirtyone_tui.client.seats import HeldSeats, Spare, remember_table
from thirtyone_tui.client.session import Session
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.errors import PlainError
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.received import table_title
from thirtyone_tui.net.addresses import Endpoint
from thirtyone_tui.net.lineage.proofs import evening_id
from thirtyone_tui.net.sockets import DialledTable

# Unless the table has closed, the token is kept, so that whoever comes back is the same person with the same totals.
_SEAT_GONE = ("left", "removed", "replaced", "closed", "new_table")


class RemoteTable:
    def __init__(
        self,
        held: HeldSeats,
        copy: TableCopy,
        answer: DialledTable | None,
        *,
        password: str | None = None,
        interface: str | None,
        shares_league: bool,
    ) -> None:
        """Without an `answer`, this laptop was the host until now, and has yet to find the next."""
        self.held, self.copy = held, copy
        self.evening = held.table_key
        """An id that tells this evening from others, and that a resume or a takeover keeps."""
        self.follower: Follower | None = None
        self.route = NetworkRoute(
            answer.key if answer else held.table_key,
            answer.endpoint if answer else None,
            interface,
            first=answer.link if answer else None,
            moved=self._remember,
            seats_key=held.table_key,
            copy=self.copy,
            hears_host=lambda: any(seat.status == "seated" for seat in self._seats),
        )
        self._answer, self._password, self._shares_league = answer, password, shares_league
        self._local_seats: LocalSeats | None = None
        self._never_had_seat = False

    @property
    def keeps_seat(self) -> bool:
        """After `leave`: whether there is a seat to come back to."""
        ticket = self.held.tickets[0]
        return ticket.welcomed and not ticket.watch

    def new_seats(self, failed: Callable[[BaseException], None]) -> LocalSeats:
        self._local_seats = LocalSeats(self._new_session, self._keep, failed)
        return self._local_seats

    async def sit(self) -> Session:
        assert self._local_seats is not None
        was_proven = self.held.tickets[0].proven
        try:
            session = await self._local_seats.sit(self.held.tickets)
        except TurnedAwayError:
            self._never_had_seat = self.held.is_new
            self.held.tickets[0].welcomed = False  # or the app would keep going straight back to it
            self.held.save()
            raise
        if self.held.was_watching:
            session.send(ChooseRole("player"))
        self._remember(self.route.endpoint)
        if self._password and not (was_proven and self.held.spare):
            await self.keep_password(self._password)
        return session

    async def keep_password(self, password: str) -> None:
        """Keeps the table's password for hosting with. Only a secret that is made from it is saved."""
        self.held.spare = await asyncio.to_thread(Spare.for_password, password)
        self._keep(self.held.tickets)

    def agree_to_host(self, take_over: Callable[[], None]) -> None:
        """Calls back when the host has closed its table for this laptop's sake."""
        session, loop = self._seats[0], asyncio.get_running_loop()

        def wait_for_goodbye(_reply: Reply | None) -> None:
            if session.status != "seated":
                unsubscribe()
                if session.goodbye and session.goodbye.new_host == NewHost(person=session.state.you):
                    loop.call_soon(take_over)

        if self.copy.lines() is None:  # which the host cannot know, if it is this laptop's disk that failed
            session.send(AnswerOffer(yes=False))
            raise PlainError(_("This laptop has no copy of the evening to go on from. Try another laptop."))
        if session.send(AnswerOffer(yes=True)):
            unsubscribe = session.subscribe(wait_for_goodbye)

    def adopt(self, local_seats: LocalSeats) -> None:
        """Takes on the sessions of a table that this laptop hosted, until the table moved."""
        self._local_seats, self.route.is_handed_over = local_seats, True
        local_seats.move(lambda is_first: self.route, self._new_session, self._keep)
        self._follow(local_seats.seats[0]).was_host = True

    def abandon(self, *, forget: bool) -> None:
        """Lets go of the sessions, which go on, as this laptop is now the host.

        With `forget`, its journal has everything.
        """
        if self.follower:
            self.follower.close()
        self.held.release(forget=forget)

    async def leave(self, *, for_good: bool = False) -> None:
        try:
            if self._local_seats:
                await self._local_seats.leave(for_good=for_good)
        finally:
            if self.follower:
                self.follower.close()
            if self._answer:
                self._answer.link.close()
            self._release_seats(for_good=for_good)

    @property
    def _seats(self) -> list[Session]:
        return self._local_seats.seats if self._local_seats else []

    def _release_seats(self, *, for_good: bool) -> None:
        goodbye = self._seats[0].goodbye if self._seats else None
        code = goodbye.code if goodbye else None
        if for_good or code in _SEAT_GONE:
            self.held.tickets[0].welcomed, self.held.tickets[0].has_left = False, for_good or code == "left"
            self.held.save()
        if for_good or code in ("left", "removed"):
            self.copy.keep_only_head()
        if self.copy.head and self.follower and self.follower.has_whole_evening:
            self.held.retire(evening_id(self.copy.head.lineage))
        self.held.release(forget=self._never_had_seat)

    def _new_session(self, ticket: Ticket, is_first: bool) -> Session:
        session = Session(self.route, ticket, password=self._password, shares_league=self._shares_league and is_first)
        if is_first:
            self._follow(session)
        return session

    def _follow(self, session: Session) -> Follower:
        self.follower = Follower(session, self.held, self.copy, lambda: self.route.key)
        return self.follower

    def _keep(self, tickets: list[Ticket]) -> None:
        self.held.tickets = tickets
        self.held.save()
        if self.follower:
            self.follower.update_status()

    def _remember(self, endpoint: Endpoint | None) -> None:
        if endpoint and self._seats and (room := self._seats[0].state.room):
            remember_table(table_title(room), endpoint)
