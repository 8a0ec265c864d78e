"""The `Services` that a front end is given: joins the client's side to the host's, for one table at a time."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from contextlib import aclosing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from thirtyone_protocol import Room
from thirtyone_protocol.takeover import Progress
from thirtyone_tui.cli import summaries
from thirtyone_tui.client.local_seats import LocalSeats
from thirtyone_tui.client.services import SavedList, Search
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.files.storage import home
from thirtyone_tui.i18n import _

if TYPE_CHECKING:  # a guest never loads the host's code, nor a solo player the guest's
    from thirtyone_tui.client.remote_table import RemoteTable
    from thirtyone_tui.client.session import Session
    from thirtyone_tui.host.hosted_table import HostedTable
    from thirtyone_tui.host.opener import TableOpener
    from thirtyone_tui.host.options import HostOptions
    from thirtyone_tui.host.phones import PhoneAccess
    from thirtyone_tui.net.discovery.listing import Listing
    from thirtyone_tui.net.invitation import Invitation
    from thirtyone_tui.rules import Rules

_FIRST_PAINT_SECONDS = 0.3
_SOLO_ROBOTS = ("normal",) * 3


class AppServices:
    def __init__(
        self, options: HostOptions | None = None, *, interface: str | None = None, any_name: bool = True
    ) -> None:
        """Raises for `options` that cannot work. With `any_name`, a seat saved under another name may be taken up."""
        self._interface, self._any_name = interface, any_name
        self._openers: dict[bool, TableOpener] = {}
        self._hosted: HostedTable | None = None
        self._lesson: HostedTable | None = None
        self._phones: PhoneAccess | None = None
        self._remote: RemoteTable | None = None
        self._local_seats: LocalSeats | None = None
        self._last_hosted: HostedTable | None = None  # which may still be closing
        self._rooms: dict[bytes | Path | None, Room] = {}
        self._way_back: Callable[[str], str] = lambda flags: ""
        self._turning_phones_on: asyncio.Task[None] | None = None
        self._bug: BaseException | None = None
        self._broken = asyncio.Event()
        if options:
            self._add_opener(options)

    @property
    def seats(self) -> Sequence[Session]:
        return self._local_seats.seats if self._local_seats else ()

    @property
    def hosting(self) -> bool:
        return self._hosted is not None and self._hosted.is_on_network

    @property
    def is_lesson(self) -> bool:
        return self._hosted is not None and self._hosted is self._lesson

    @property
    def is_solo(self) -> bool:
        return self._hosted is not None and not self._hosted.is_on_network

    @property
    def phones(self) -> Invitation | None:
        return self._phones.invitation if self._phones else None

    def parting_lines(self, *, plain: bool = False) -> list[str]:
        """The totals of each table that was left, and how to get back to the last if that is possible."""
        way_back = self._way_back(" --plain" if plain else "")
        return summaries.totals(self._rooms.values()) + ([way_back] if way_back else [])

    def saved_evenings(self, *, solo: bool = False) -> SavedList:
        evenings, damage = self._opener(solo=solo).saved.offer()
        return SavedList(tuple(map(summaries.unfinished, evenings)), summaries.afresh_note(solo=solo), tuple(damage))

    def delete_evening(self, evening: str, *, solo: bool = False) -> None:
        self._opener(solo=solo).saved.delete(evening)

    async def host(self, name: str, *, rules: Rules | None = None, resume: bool | str = False) -> Session:
        await self.leave()
        opener = self._opener(solo=False)
        setup = opener.options.setup(name, rules)
        if resume is True:
            from thirtyone_tui.cli.takeover import resume_latest

            hosted = resume_latest(opener, setup, delay=_FIRST_PAINT_SECONDS)
        else:
            hosted = opener.open(setup, resume=resume, delay=_FIRST_PAINT_SECONDS)
        session = await self._sit_at_own(hosted, name, _library())
        if opener.options.phones:
            try:
                await self.invite_phones()
            except PlainError:
                await self.leave(cut_short=True)
                raise
        elif self._phones and self._phones.was_on:
            await self._phones.try_to_turn_on()
        return session

    async def solo(
        self,
        name: str,
        *,
        rules: Rules | None = None,
        robots: Sequence[str] | None = None,
        resume: bool | str = False,
        lobby: bool = False,
    ) -> Session:
        await self.leave()
        opener = self._opener(solo=True)
        setup = opener.options.setup(name, rules, robots, lobby=lobby or bool(resume))
        session = await self._sit_at_own(opener.open(setup, resume=resume), name, _library())
        if setup.start_at:  # or the lobby would flash before the first hand
            await session.until(lambda: session.state.view)
        return session

    async def lesson(self, name: str, game: str) -> Session:
        from thirtyone_tui.host.lesson_table import open_lesson

        await self.leave()
        self._lesson = open_lesson(game, self._opener(solo=True).options.pace)
        session = await self._sit_at_own(self._lesson, name, None)
        await session.until(lambda: session.state.view)  # its lobby lasts only an instant
        return session

    async def find(self, name: str, show: Callable[[Search], None]) -> None:
        from thirtyone_tui.client.finding import searches

        shown = Search()
        async with aclosing(searches(self._interface, name)) as results:
            async for search in results:
                if search != shown:
                    show(shown := search)

    async def join(
        self,
        name: str,
        table: Listing | str,
        *,
        password: str | None = None,
        watch: bool = False,
        robot: str | None = None,
    ) -> Session:
        from thirtyone_tui.client.finding import reach
        from thirtyone_tui.client.remote_table import RemoteTable
        from thirtyone_tui.client.seats import claim_seats
        from thirtyone_tui.client.takeover.copy_file import TableCopy
        from thirtyone_tui.client.takeover.moved_seats import moved_seats

        await self.leave()
        answer = await reach(table, self._interface, name)
        if not (watch or robot) and any(home().glob("evenings/*.journal")):
            from thirtyone_tui.cli.takeover import keep_lost_evening

            await keep_lost_evening(answer)
        moved = await moved_seats([answer.endpoint], answer.key)
        held = claim_seats(answer.key, Ticket(name, watch=watch, robot=robot), any_name=self._any_name, moved=moved)
        self._remote = remote = RemoteTable(
            held,
            TableCopy(held.copy_path),
            answer,
            password=password or None,
            interface=self._interface,
            library=None if robot else _library(),
            set_records_aside=_set_records_aside,
        )
        self._local_seats = remote.new_seats(self._fail)
        try:
            return await remote.sit()
        except BaseException:
            await self.leave()
            raise

    async def take_over(self, password: str = "") -> None:
        remote = self._remote
        if remote is None or not self.seats:
            return
        status = self.seats[0].state.takeover
        if password:
            await remote.keep_password(password)
        if status.needs_password:
            raise BadInputError(_("Type the table's password first."))
        if status.offered:
            self._become_host(remote)
        else:
            remote.agree_to_host(partial(self._take_handed_table, remote))

    async def add_seat(self, name: str) -> Session:
        if self._local_seats is None:
            raise PlainError(_("Sit down at a table first."))
        return await self._local_seats.add(name)

    async def invite_phones(self, *, new_code: bool = False) -> Invitation:
        if self._phones is None:
            raise PlainError(_("Only the host's laptop can let phones join."))
        return await self._phones.turn_on(new_code=new_code)

    async def show_next_address(self) -> None:
        if self._hosted:
            await self._hosted.show_next_address()

    async def dismiss_phones(self) -> None:
        if self._phones:
            await self._phones.turn_off()

    async def leave(self, *, for_good: bool = False, cut_short: bool = False) -> None:
        hosted, remote, local_seats = self._hosted, self._remote, self._local_seats
        seat = self.seats[0] if self.seats else None
        self._note_room()
        self._hosted = self._phones = self._remote = self._local_seats = None
        if remote:
            await remote.leave(for_good=for_good)
            room = seat.state.room if seat else None
            if room:
                self._rooms[remote.evening] = room  # giving up a seat can cost a stake
            self._way_back = lambda flags: (
                summaries.how_to_rejoin(room, f"thirtyone join{flags}", is_saved=remote.held.is_saved)
                if room and remote.keeps_seat
                else ""
            )
        elif hosted and local_seats:
            hosted.server.close(cut_short=cut_short)
            await local_seats.leave()
            await hosted.close()

    async def supervise(self) -> None:
        await self._broken.wait()
        assert self._bug is not None
        raise self._bug

    def close(self) -> None:
        """For when the app's loop has gone, perhaps without `leave`: the table is still told."""
        self._note_room()
        for opener in self._openers.values():
            opener.close()
        if self._last_hosted:
            self._last_hosted.server.close(cut_short=True)
            self._last_hosted.server.thread.join()

    def _note_room(self) -> None:
        """A table that is left twice counts once."""
        table = self._remote or self._hosted
        if table and self.seats and (room := self.seats[0].state.room):
            self._rooms[table.evening] = room

    def _opener(self, *, solo: bool) -> TableOpener:
        """A table that the command line did not ask for has the usual options."""
        from thirtyone_tui.host.options import HostOptions

        if solo not in self._openers:
            self._add_opener(HostOptions(solo=solo, robots=_SOLO_ROBOTS if solo else (), interface=self._interface))
        return self._openers[solo]

    def _add_opener(self, options: HostOptions) -> None:
        from thirtyone_tui.host.opener import TableOpener

        self._openers[options.solo] = TableOpener(options)

    async def _sit_at_own(self, hosted: HostedTable, name: str, library: Path | None) -> Session:
        from thirtyone_tui.cli.local_clients import own_session, own_tickets, save_own_seats

        self._note_hosted(hosted)
        self._local_seats = LocalSeats(
            partial(own_session, hosted, library), partial(save_own_seats, hosted), self._fail
        )
        return await self._local_seats.sit(own_tickets(hosted.keys, name))

    def _note_hosted(self, hosted: HostedTable) -> None:
        from thirtyone_tui.cli.local_clients import open_gateway
        from thirtyone_tui.host.phones import PhoneAccess

        self._hosted = self._last_hosted = hosted
        port = self._opener(solo=False).options.phone_port if hosted.is_on_network else None
        self._phones = PhoneAccess(hosted, open_gateway, port)
        command = "thirtyone host" if hosted.is_on_network else "thirtyone play"
        self._way_back = lambda flags: summaries.how_to_resume(hosted, command + flags)
        finished = asyncio.wrap_future(hosted.server.thread.finished)
        finished.add_done_callback(lambda done: self._after_closing(hosted, done.exception()))

    def _after_closing(self, hosted: HostedTable, bug: BaseException | None) -> None:
        self._fail(bug)
        if hosted is self._hosted and hosted.table.term.has_moved and not bug:
            self._become_guest(hosted)

    def _take_handed_table(self, remote: RemoteTable) -> None:
        with suppress(PlainError):  # then it is as if the host had crashed, and every laptop is offered the table
            self._become_host(remote)

    def _become_host(self, remote: RemoteTable) -> None:
        from thirtyone_tui.cli.takeover import move_to_own_table

        if remote is not self._remote or self._local_seats is None:
            return
        hosted = move_to_own_table(remote, self._local_seats, self._interface, _library())
        self._remote = None
        self._rooms.pop(remote.evening, None)
        self._note_hosted(hosted)
        if self._phones and self._phones.was_on:
            self._turning_phones_on = asyncio.create_task(self._phones.try_to_turn_on())

    def _become_guest(self, hosted: HostedTable) -> None:
        from thirtyone_tui.cli.takeover import keep_as_guest
        from thirtyone_tui.client.remote_table import RemoteTable

        assert self._local_seats is not None
        held, copy = keep_as_guest(hosted.keys, hosted.table.term, hosted.evening, self._local_seats.tickets)
        self._hosted = self._phones = None
        self._rooms.pop(hosted.evening, None)
        self._remote = RemoteTable(
            held, copy, None, interface=self._interface, library=_library(), set_records_aside=_set_records_aside
        )
        self._remote.adopt(self._local_seats, hosted.table.term.lost_to)

    def _fail(self, bug: BaseException | None) -> None:
        if bug and not self._bug:
            self._bug = bug
            self._broken.set()


def _set_records_aside(log: bytes, kept: Progress) -> None:
    from thirtyone_tui.host.takeover.records import set_records_aside

    set_records_aside(log, kept)


def _library() -> Path:
    return home() / "games"
