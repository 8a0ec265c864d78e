"""This laptop as idle, hosting or a guest, and every move from one of those states to another.

    Idle --host, solo, lesson--> Hosting --another laptop takes the table--> Guest
    Idle --join----------------> Guest   --take_over-----------------------> Hosting
    either of them --leave-----> Idle

A move that fails raises `PlainError`, with a sentence to show. The host's code and the guest's are imported by the move
that needs them, so that neither slows the other's start.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from contextlib import aclosing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from thirtyone_protocol import Room
from thirtyone_tui.app import summaries, unfinished
from thirtyone_tui.app.unfinished import SavedList
from thirtyone_tui.client.local_seats import LocalSeats
from thirtyone_tui.client.search import Search
from thirtyone_tui.client.state import debts_to_show
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.i18n import _

if TYPE_CHECKING:
    from thirtyone_tui.client.remote_table import RemoteTable
    from thirtyone_tui.client.session import Session
    from thirtyone_tui.host.hosted_table import HostedTable
    from thirtyone_tui.host.opener import TableOpener
    from thirtyone_tui.host.options import HostOptions
    from thirtyone_tui.host.phones import OpenGateway, PhoneAccess
    from thirtyone_tui.net.discovery.listing import Listing
    from thirtyone_tui.net.invitation import Invitation
    from thirtyone_tui.rules import Rules

_FIRST_PAINT_SECONDS = 0.3
_SOLO_ROBOTS = ("normal",) * 3

TableKind: TypeAlias = Literal["network", "solo", "lesson"]


class Idle(Struct, frozen=True):
    """This laptop is at no table."""


class Hosting(Struct, frozen=True):
    """The table runs in this process."""

    table: HostedTable
    seats: LocalSeats
    phones: PhoneAccess
    kind: TableKind


class Guest(Struct, frozen=True):
    """The table runs on another laptop."""

    table: RemoteTable
    seats: LocalSeats


class Laptop:
    """This laptop's state and its moves. Each session that a move returns is seated and running.

    Opening or joining a table first leaves the one before.
    """

    def __init__(
        self,
        open_gateway: OpenGateway,
        options: HostOptions | None = None,
        *,
        interface: str | None = None,
        any_name: bool = True,
    ) -> None:
        """Raises if `options` cannot work. With `any_name`, a seat saved under another name may be taken up."""
        self.state: Idle | Hosting | Guest = Idle()
        self._open_gateway, self._interface, self._any_name = open_gateway, interface, any_name
        self._openers: dict[bool, TableOpener] = {}
        self._last_hosted: HostedTable | None = None  # which may still be closing
        self._rooms: dict[bytes | Path | None, Room] = {}
        self._way_back: Callable[[str], str] = lambda flags: ""
        self._turning_phones_on: asyncio.Task[None] | None = None
        self._opening_phones_port: asyncio.Task[None] | None = None
        self._final_bill: tuple[PhoneAccess, asyncio.Task[None]] | None = None
        self._bugs: asyncio.Queue[BaseException] = asyncio.Queue()
        unfinished.migrate_old_copies()
        if options:
            self._add_opener(options)

    # What is so now

    @property
    def seats(self) -> Sequence[Session]:
        """The sessions of the people at this laptop, its owner's first."""
        return () if isinstance(self.state, Idle) else self.state.seats.seats

    @property
    def hosting(self) -> bool:
        """Whether other devices can depend on this laptop's table."""
        return isinstance(self.state, Hosting) and self.state.kind == "network"

    @property
    def is_solo(self) -> bool:
        """Whether the table is on this laptop and on no network."""
        return isinstance(self.state, Hosting) and self.state.kind != "network"

    @property
    def is_lesson(self) -> bool:
        return isinstance(self.state, Hosting) and self.state.kind == "lesson"

    @property
    def phones(self) -> Invitation | None:
        """How phones join, or None while they are off."""
        return self.state.phones.invitation if isinstance(self.state, Hosting) else None

    @property
    def bill_notice(self) -> str:
        """Says whose phones the final bill is still being served for, if any."""
        return self._final_bill[0].bill_notice if self._final_bill and not self._final_bill[1].done() else ""

    async def until_bill_is_served(self) -> None:
        if self._final_bill:
            await asyncio.wait([self._final_bill[1]])

    def parting_lines(self, *, plain: bool = False) -> list[str]:
        """The totals of each table that was left, and how to get back to the last if that is possible."""
        way_back = self._way_back(" --plain" if plain else "")
        unsaved = summaries.unsaved_games() if any(room.hosts for room in self._rooms.values()) else ""
        return summaries.totals(self._rooms.values()) + [line for line in (unsaved, way_back) if line]

    def saved_evenings(self, *, solo: bool = False) -> SavedList:
        """The evenings that could be resumed instead of opening a new table."""
        evenings, damage = unfinished.unfinished_evenings(self._opener(solo=solo))
        return SavedList(tuple(map(summaries.unfinished, evenings)), summaries.afresh_note(solo=solo), tuple(damage))

    def delete_evening(self, evening: str, *, solo: bool = False) -> None:
        """Deletes the saved evening with this id for good. Its finished games stay in the ledger."""
        unfinished.delete_evening(self._opener(solo=solo), evening)

    async def find(self, name: str, show: Callable[[Search], None]) -> None:
        """Looks for tables until cancelled, and lets their hosts see that `name` is looking."""
        from thirtyone_tui.client.finding import searches

        shown = Search()
        async with aclosing(searches(self._interface, name)) as results:
            async for search in results:
                if search != shown:
                    show(shown := search)

    # To Hosting

    async def host(self, name: str, *, rules: Rules | None = None, resume: bool | str = False) -> Session:
        """Opens a table on the network, or resumes the latest evening or the one with that id."""
        await self.leave()
        if self._final_bill and self._final_bill[1].cancel():  # the new table needs its port
            await self.until_bill_is_served()
        opener = self._opener(solo=False)
        setup = opener.options.setup(name, rules)
        table = unfinished.open_table(opener, setup, resume=resume, delay=_FIRST_PAINT_SECONDS)
        hosting = await self._sit_at_own(table, name, "network")
        if opener.options.phones:
            try:
                await hosting.phones.turn_on()
            except PlainError:
                await self.leave(cut_short=True)
                raise
        elif hosting.phones.was_on:
            await hosting.phones.try_to_turn_on()
        return hosting.seats.seats[0]

    async def solo(
        self,
        name: str,
        *,
        rules: Rules | None = None,
        robots: Sequence[str] | None = None,
        resume: bool | str = False,
        lobby: bool = False,
    ) -> Session:
        """Opens a table with robots of these levels and no network. It deals at once, unless a `lobby` is wanted."""
        await self.leave()
        opener = self._opener(solo=True)
        setup = opener.options.setup(name, rules, robots, lobby=lobby or bool(resume))
        session = (await self._sit_at_own(opener.open(setup, resume=resume), name, "solo")).seats.seats[0]
        if setup.start_at:  # or the lobby would flash before the first hand
            await session.until(lambda: session.state.view)
        return session

    async def lesson(self, name: str, game: str) -> Session:
        """Opens the lesson of this preset, which is saved neither for resuming nor in the league."""
        from thirtyone_tui.host.lesson_table import open_lesson

        await self.leave()
        table = open_lesson(game, self._opener(solo=True).options.pace)
        session = (await self._sit_at_own(table, name, "lesson")).seats.seats[0]
        await session.until(lambda: session.state.view)  # its lobby lasts only an instant
        return session

    async def take_over(self, password: str = "") -> None:
        """Makes a guest the host of a table whose host has gone, or agrees to that at one whose host asks."""
        guest = self.state
        if not (isinstance(guest, Guest) and self.seats):
            return
        status = self.seats[0].state.takeover
        if password:
            await guest.table.keep_password(password)
        if status.needs_password:
            raise BadInputError(_("Type the table's password first."))
        if status.offered:
            self._become_host(guest)
        else:
            guest.table.agree_to_host(partial(self._take_handed_table, guest))

    async def _sit_at_own(self, table: HostedTable, name: str, kind: TableKind) -> Hosting:
        from thirtyone_tui.app.own_seats import own_session, own_tickets, save_own_seats

        seats = LocalSeats(partial(own_session, table), partial(save_own_seats, table), self._bugs.put_nowait)
        hosting = self._start_hosting(table, seats, kind)
        await seats.sit(own_tickets(table.keys, name))
        return hosting

    def _start_hosting(self, table: HostedTable, seats: LocalSeats, kind: TableKind) -> Hosting:
        from thirtyone_tui.host.phones import PhoneAccess

        port = self._opener(solo=False).options.phone_port if kind == "network" else None
        self.state = hosting = Hosting(table, seats, PhoneAccess(table, self._open_gateway, port), kind)
        self._last_hosted = table
        command = "thirtyone host" if kind == "network" else "thirtyone play"
        self._way_back = lambda flags: summaries.how_to_resume(table, command + flags)
        finished = asyncio.wrap_future(table.server.thread.finished)
        finished.add_done_callback(lambda done: self._after_closing(hosting, done.exception()))
        return hosting

    def _take_handed_table(self, guest: Guest) -> None:
        with suppress(PlainError):  # then it is as if the host had crashed, and every laptop is offered the table
            self._become_host(guest)

    def _become_host(self, guest: Guest) -> None:
        from thirtyone_tui.app.takeover.moves import move_to_own_table

        if guest is not self.state:
            return
        table = move_to_own_table(guest.table, guest.seats, self._interface)
        self._rooms.pop(guest.table.evening, None)
        if self._opening_phones_port:
            self._opening_phones_port.cancel()
        phones = self._start_hosting(table, guest.seats, "network").phones
        if phones.was_on:
            self._turning_phones_on = asyncio.create_task(phones.try_to_turn_on())

    # To Guest

    async def join(
        self,
        name: str,
        table: Listing | str,
        *,
        password: str | None = None,
        watch: bool = False,
        robot: str | None = None,
    ) -> Session:
        """Sits down at a table that was found, or named, or at a typed address. Raises `TurnedAwayError` too."""
        from thirtyone_tui.app.joining import dial

        await self.leave()
        ticket = Ticket(name, watch=watch, robot=robot)
        remote = await dial(table, ticket, password=password, interface=self._interface, any_name=self._any_name)
        self.state = Guest(remote, remote.new_seats(self._bugs.put_nowait))
        try:
            session = await remote.sit()
        except BaseException:
            await self.leave()
            raise
        self._prepare_for_phones(remote, session)
        return session

    def _prepare_for_phones(self, remote: RemoteTable, session: Session) -> None:
        from thirtyone_tui.app.phones_port import open_while_host_is_lost

        self._opening_phones_port = asyncio.create_task(open_while_host_is_lost(remote, session, self._interface))

    def _after_closing(self, hosting: Hosting, bug: BaseException | None) -> None:
        if bug:
            self._bugs.put_nowait(bug)
        elif hosting is self.state and hosting.table.table.term.has_moved:
            self._become_guest(hosting)
        else:
            self._serve_final_bill(hosting.phones)

    def _serve_final_bill(self, phones: PhoneAccess) -> None:
        """Begins once, whether `leave` or the server's thread is first to tell that the table has closed."""
        if phones.bill_notice and not (self._final_bill and self._final_bill[0] is phones):
            self._final_bill = phones, asyncio.create_task(phones.serve_final_bill())

    def _become_guest(self, hosting: Hosting) -> None:
        from thirtyone_tui.app.joining import follow_moved_table
        from thirtyone_tui.app.takeover.moves import keep_as_guest

        table, seats = hosting.table, hosting.seats
        held, copy = keep_as_guest(table.keys, table.table.term, table.evening, seats.tickets)
        self._rooms.pop(table.evening, None)
        remote = follow_moved_table(held, copy, interface=self._interface)
        self.state = Guest(remote, seats)
        remote.adopt(seats)
        self._prepare_for_phones(remote, seats.seats[0])

    # To Idle

    async def leave(self, *, for_good: bool = False, cut_short: bool = False) -> None:
        """Hangs up, and closes the table if it is this laptop's. A guest's seats are kept unless `for_good`.

        A host's evening is kept if a game is unfinished, or if a signal or a fault has it `cut_short`.
        """
        left, sessions, self.state = self.state, tuple(self.seats), Idle()
        self._note_room(left, sessions)
        match left:
            case Guest(remote):
                await remote.leave(for_good=for_good)
                room = self._note_room(left, sessions)  # giving up a seat can cost a stake
                self._way_back = lambda flags: (
                    summaries.how_to_rejoin(room, f"thirtyone join{flags}", is_saved=remote.held.is_saved)
                    if room and remote.keeps_seat
                    else ""
                )
            case Hosting(table, seats, phones):
                table.server.close(cut_short=cut_short)
                await seats.leave()
                await table.close()
                self._serve_final_bill(phones)
                if table.table.term.has_had_guests and not table.table.suspended:
                    from thirtyone_tui.app.takeover.moves import keep_ended_seats

                    keep_ended_seats(table, seats.tickets)

    def close(self) -> None:
        """Closes a hosted table after the event loop has gone, perhaps without `leave`. Its guests are still told."""
        self._note_room(self.state, self.seats)
        for opener in self._openers.values():
            opener.close()
        if self._last_hosted:
            self._last_hosted.server.close(cut_short=True)
            self._last_hosted.server.thread.join()

    # At a table

    async def add_seat(self, name: str) -> Session:
        """Seats another player at this laptop."""
        if isinstance(self.state, Idle):
            raise PlainError(_("Sit down at a table first."))
        return await self.state.seats.add(name)

    async def invite_phones(self, *, new_code: bool = False) -> Invitation:
        """Lets phones join. A new code revokes the old one."""
        if not isinstance(self.state, Hosting):
            raise PlainError(_("Only the host's laptop can let phones join."))
        return await self.state.phones.turn_on(new_code=new_code)

    async def dismiss_phones(self) -> None:
        if isinstance(self.state, Hosting):
            await self.state.phones.turn_off()

    async def show_next_address(self) -> None:
        """Puts this laptop's next address first, in the lobby and in the QR code."""
        if isinstance(self.state, Hosting):
            await self.state.table.show_next_address()

    async def supervise(self) -> None:
        """Waits for a session's listener or the server to raise, and raises that, so that no bug freezes a screen."""
        raise await self._bugs.get()

    def _note_room(self, state: Idle | Hosting | Guest, seats: Sequence[Session]) -> Room | None:
        """Keeps the room for `parting_lines`, by evening, so that a table that is left twice counts once."""
        if isinstance(state, Idle) or not seats or not (room := seats[0].state.room):
            return None
        ours = [seat.state.you for seat in seats]
        self._rooms[state.table.evening] = replace(room, debts=debts_to_show(room, ours))
        return room

    def _opener(self, *, solo: bool) -> TableOpener:
        """A table that the command line did not ask for has the usual options."""
        from thirtyone_tui.host.options import HostOptions

        if solo not in self._openers:
            self._add_opener(HostOptions(solo=solo, robots=_SOLO_ROBOTS if solo else (), interface=self._interface))
        return self._openers[solo]

    def _add_opener(self, options: HostOptions) -> None:
        from thirtyone_tui.host.opener import TableOpener

        self._openers[options.solo] = TableOpener(options)
