"""The `Services` that a front end is given: joins the client's side to the host's, for one table at a time."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import aclosing
from pathlib import Path
from typing import TYPE_CHECKING

from thirtyone_protocol import Room
from thirtyone_tui.cli import summaries
from thirtyone_tui.client.local_seats import LocalSeats
from thirtyone_tui.client.services import SavedList, Search
from thirtyone_tui.client.session import Session
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.errors import PlainError
from thirtyone_tui.files.storage import home
from thirtyone_tui.i18n import _
from thirtyone_tui.net.discovery.listing import Listing
from thirtyone_tui.net.invitation import Invitation
from thirtyone_tui.rules import Rules

if TYPE_CHECKING:  # a guest never loads the host's code, nor a solo player the guest's
    from thirtyone_tui.client.remote_table import RemoteTable
    from thirtyone_tui.host.hosted_table import HostedTable
    from thirtyone_tui.host.opener import TableOpener
    from thirtyone_tui.host.options import HostOptions
    from thirtyone_tui.host.phones import PhoneAccess

_FIRST_PAINT_SECONDS = 0.3
_SOLO_ROBOTS = ("normal",) * 3


class AppServices:
    def __init__(
        self, options: "HostOptions | None" = None, *, interface: str | None = None, any_name: bool = True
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
        hosted = opener.open(opener.options.setup(name, rules), resume=resume, delay=_FIRST_PAINT_SECONDS)
        session = await self._sit_at_own(hosted, name, _library())
        if opener.options.phones or (self._phones and self._phones.was_on):
            try:
                await self.invite_phones()
            except PlainError:
                if opener.options.phones:  # otherwise it is no reason not to resume
                    await self.leave(cut_short=True)
                    raise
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
        return await self._sit_at_own(opener.open(setup, resume=resume), name, _library())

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

        await self.leave()
        self._remote = remote = RemoteTable(
            await reach(table, self._interface, name),
            Ticket(name, watch=watch, robot=robot),
            any_name=self._any_name,
            password=password or None,
            interface=self._interface,
            library=None if robot else _library(),
            failed=self._fail,
        )
        self._local_seats = remote.local_seats
        try:
            return await remote.sit()
        except BaseException:
            await self.leave()
            raise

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
                summaries.how_to_rejoin(room, f"thirtyone join{flags}") if room and remote.keeps_seat else ""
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

    def _opener(self, *, solo: bool) -> "TableOpener":
        """A table that the command line did not ask for has the usual options."""
        from thirtyone_tui.host.options import HostOptions

        if solo not in self._openers:
            self._add_opener(HostOptions(solo=solo, robots=_SOLO_ROBOTS if solo else (), interface=self._interface))
        return self._openers[solo]

    def _add_opener(self, options: "HostOptions") -> None:
        from thirtyone_tui.host.opener import TableOpener

        self._openers[options.solo] = TableOpener(options)

    async def _sit_at_own(self, hosted: "HostedTable", name: str, library: Path | None) -> Session:
        from thirtyone_tui.cli.local_clients import local_session, open_gateway
        from thirtyone_tui.host.phones import PhoneAccess

        self._hosted = self._last_hosted = hosted
        port = self._opener(solo=False).options.phone_port if hosted.is_on_network else None
        self._phones = PhoneAccess(hosted, open_gateway, port)
        command = "thirtyone host" if hosted.is_on_network else "thirtyone play"
        self._way_back = lambda flags: summaries.how_to_resume(hosted, command + flags)
        self._local_seats = LocalSeats(
            lambda ticket, first: local_session(hosted, ticket, owner=first, library=library if first else None),
            lambda tickets: hosted.save_shared_seats(tuple((each.name, each.token) for each in tickets[1:])),
            self._fail,
        )
        finished = asyncio.wrap_future(hosted.server.thread.finished)
        finished.add_done_callback(lambda done: self._fail(done.exception()))
        return await self._local_seats.sit([Ticket(name), *(Ticket(*seat) for seat in hosted.keys.shared_seats)])

    def _fail(self, bug: BaseException | None) -> None:
        if bug and not self._bug:
            self._bug = bug
            self._broken.set()


def _library() -> Path:
    return home() / "games"
