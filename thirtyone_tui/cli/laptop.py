"""The `Services` that the screens are given: this laptop, its flags, and the one table that it is at."""

import asyncio
import random
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import aclosing
from pathlib import Path
from typing import TYPE_CHECKING

from thirtyone_protocol import Room
from thirtyone_tui.cli.arguments import parse
from thirtyone_tui.client.local_seats import LocalSeats
from thirtyone_tui.client.services import Invitation, Search, Unfinished
from thirtyone_tui.client.session import Session
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.errors import PlainError
from thirtyone_tui.files.storage import home
from thirtyone_tui.net.discovery.listing import Listing
from thirtyone_tui.rules import Rules

if TYPE_CHECKING:  # a guest never loads the host's code, nor a solo player the guest's
    from thirtyone_tui.cli.hosting import Hosting
    from thirtyone_tui.cli.table_flags import TableFlags
    from thirtyone_tui.client.remote_table import RemoteTable
    from thirtyone_tui.host.server.server import Server

_FIRST_PAINT_SECONDS = 0.3
_SEAT_KEPT = "Your seat is kept. To take it up again, type: thirtyone join"
_GAME_SAVED = "The game is saved. To go on with it, type: thirtyone {}"


class Laptop:
    def __init__(self, arguments: Namespace) -> None:
        """Raises for flags that cannot work."""
        self.way_back = ""
        """How to get back to the last table that was left, if there is anything to get back to."""
        self._arguments = arguments
        self._rooms: dict[bytes | Path | None, Room] = {}
        self._flags: dict[bool, TableFlags] = {}
        self._hosting: Hosting | None = None
        self._server: Server | None = None  # the latest, which may still be closing
        self._visit: RemoteTable | None = None
        self._party: LocalSeats | None = None
        self._bug: BaseException | None = None
        self._broken = asyncio.Event()
        if arguments.command in ("host", "play"):
            self._table_flags(solo=arguments.command == "play")

    @property
    def seats(self) -> Sequence[Session]:
        return self._party.seats if self._party else ()

    @property
    def rooms(self) -> list[Room]:
        """The last word of each table that was left, for the totals. One that was left twice counts once."""
        return list(self._rooms.values())

    @property
    def hosting(self) -> bool:
        return self._hosting is not None and self._hosting.is_on_network

    @property
    def phones(self) -> Invitation | None:
        return self._hosting.phones if self._hosting else None

    def unfinished(self, *, solo: bool = False) -> Unfinished | None:
        flags = self._table_flags(solo=solo)
        found = flags.shelf.offer(flags.setup(""), flags.rng())
        if found is None:
            return None
        journal, table = found
        stopped = journal.path.stat().st_mtime
        journal.close()
        room = table.room
        names = tuple(person.name for person in room.people if person.role == "player" and person.presence != "left")
        hand = table.hand if room.phase == "playing" else 0
        return Unfinished(room.title, table.rulebook.title, names, hand, room.games, stopped)

    async def host(self, name: str, *, rules: Rules | None = None, resume: bool = False) -> Session:
        await self.leave()
        flags = self._table_flags(solo=False)
        setup = flags.setup(name, rules)
        if not resume:
            flags.shelf.decline()
        hosting = flags.open(setup, resume=resume, delay=_FIRST_PAINT_SECONDS)
        session = await self._sit_at_own(hosting, name, _library())
        if flags.wants_phones(hosting):
            try:
                await self.invite_phones()
            except PlainError:
                if flags.arguments.web is not None:  # otherwise it is no reason not to resume
                    await self.leave(cut_short=True)
                    raise
        return session

    async def solo(
        self,
        name: str,
        *,
        rules: Rules | None = None,
        robots: Sequence[str] | None = None,
        resume: bool = False,
        lobby: bool = False,
    ) -> Session:
        await self.leave()
        flags = self._table_flags(solo=True)
        setup = flags.setup(name, rules, robots, lobby=lobby or resume)
        if not resume:
            flags.shelf.decline()
        return await self._sit_at_own(flags.open(setup, resume=resume), name, _library())

    async def lesson(self, name: str, rules: Rules, robots: Sequence[str], rng: random.Random) -> Session:
        from thirtyone_tui.cli.hosting import Hosting
        from thirtyone_tui.host.table.table import Table

        await self.leave()
        table = Table(self._table_flags(solo=True).setup(name, rules, robots), rng)
        return await self._sit_at_own(Hosting(table, None, None), name, None)

    async def find(self, name: str, show: Callable[[Search], None]) -> None:
        from thirtyone_tui.client.finding import searches

        shown = Search()
        async with aclosing(searches(self._arguments.interface, name)) as results:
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
        interface = self._arguments.interface
        self._visit = visit = RemoteTable(
            await reach(table, interface, name),
            Ticket(name, watch=watch, robot=robot),
            any_name=getattr(self._arguments, "name", None) is None,
            password=password or None,
            interface=interface,
            library=None if robot else _library(),
            failed=self._fail,
        )
        self._party = visit.local_seats
        try:
            return await visit.sit()
        except BaseException:
            await self.leave()
            raise

    async def add_seat(self, name: str) -> Session:
        if self._party is None:
            raise PlainError("Sit down at a table first.")
        return await self._party.add(name)

    async def invite_phones(self, *, new_code: bool = False) -> Invitation:
        if self._hosting is None:
            raise PlainError("Only the host's laptop can let phones join.")
        port = self._table_flags(solo=False).phone_port(self._hosting)
        return await self._hosting.invite_phones(port, new_code=new_code)

    async def dismiss_phones(self) -> None:
        if self._hosting:
            await self._hosting.dismiss_phones()

    async def leave(self, *, for_good: bool = False, cut_short: bool = False) -> None:
        self._note_room()
        hosting, visit, party = self._hosting, self._visit, self._party
        self._hosting = self._visit = self._party = None
        if visit:
            await visit.leave(for_good=for_good)
            self.way_back = _SEAT_KEPT if visit.keeps_seat else ""
        elif hosting and party:
            hosting.server.close(cut_short=cut_short)
            await party.leave()
            await hosting.close()
            self.way_back = _GAME_SAVED.format("host" if hosting.is_on_network else "play") if hosting.is_saved else ""

    async def supervise(self) -> None:
        await self._broken.wait()
        assert self._bug is not None
        raise self._bug

    def shut(self) -> None:
        """For when the app's loop has gone, perhaps without `leave`: the table is still told."""
        self._note_room()
        for flags in self._flags.values():
            flags.close()
        if self._server:
            self._server.close(cut_short=True)
            self._server.thread.join()

    def _note_room(self) -> None:
        stay = self._visit or self._hosting
        if stay and self.seats and (room := self.seats[0].state.room):
            self._rooms[stay.evening] = room

    def _table_flags(self, *, solo: bool) -> "TableFlags":
        """From the menu, a table is opened as its command would open it without flags."""
        from thirtyone_tui.cli.table_flags import TableFlags

        if solo not in self._flags:
            command, arguments = "play" if solo else "host", self._arguments
            if arguments.command != command:
                arguments = parse([command])
                arguments.interface = self._arguments.interface
            self._flags[solo] = TableFlags(arguments, solo=solo)
        return self._flags[solo]

    async def _sit_at_own(self, hosting: "Hosting", name: str, library: Path | None) -> Session:
        self._hosting, self._server = hosting, hosting.server
        self._party = LocalSeats(
            lambda ticket, is_first: hosting.session(ticket, owner=is_first, library=library if is_first else None),
            lambda tickets: hosting.keep_shared_seats(tickets[1:]),
            self._fail,
        )
        finished = asyncio.wrap_future(hosting.server.thread.finished)
        finished.add_done_callback(lambda _: self._fail(finished.exception()))
        return await self._party.sit([Ticket(name), *(Ticket(*seat) for seat in hosting.keys.shared_seats)])

    def _fail(self, bug: BaseException | None) -> None:
        if bug and not self._bug:
            self._bug = bug
            self._broken.set()


def _library() -> Path:
    return home() / "games"
