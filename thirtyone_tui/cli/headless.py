"""`thirtyone host --headless`: a table with no seat and no screen."""

import asyncio
import sys
from argparse import Namespace

from msgspec.structs import replace

from thirtyone_protocol import Room
from thirtyone_tui.cli.hosting import Hosting
from thirtyone_tui.cli.screenless import is_ctrl_c, run_until_signalled, tell
from thirtyone_tui.cli.table_flags import TableFlags
from thirtyone_tui.cli.totals import print_totals
from thirtyone_tui.client.services import Invitation
from thirtyone_tui.errors import PlainError

_LOOK_SECONDS = 0.25


def host_headless(arguments: Namespace) -> int:
    run_until_signalled(_host(TableFlags(arguments, solo=False)))
    return 0


async def _host(flags: TableFlags) -> None:
    arguments = flags.arguments
    if not arguments.resume:
        _mention_unfinished(flags)
    hosting = flags.open(flags.setup(arguments.name or ""), resume=arguments.resume)
    table = hosting.server.table
    opened = replace(table.room, addresses=(), trouble="")
    host_quit = False
    try:
        tell(f"{table.room.title} is {'resumed' if arguments.resume else 'open'}: {table.rulebook.title}.")
        if flags.wants_phones(hosting):
            _show_invitation(await hosting.invite_phones(flags.phone_port(hosting)))
        await _follow(hosting, opened)
    except asyncio.CancelledError as stop:
        host_quit = is_ctrl_c(stop)
        raise
    finally:
        await hosting.close(cut_short=not host_quit)
        print_totals([table.room])
        if hosting.is_saved:
            tell("The evening is saved. To go on with it, add --resume.")


def _mention_unfinished(flags: TableFlags) -> None:
    try:
        if found := flags.shelf.offer(flags.setup(""), flags.rng()):
            found[0].close()
            tell("An interrupted game is kept. To go on with it instead, stop this table and add --resume.")
    except PlainError as damage:
        tell(str(damage))


async def _follow(hosting: Hosting, room: Room) -> None:
    finished, table = asyncio.wrap_future(hosting.server.thread.finished), hosting.server.table
    try:
        while not finished.done():
            await asyncio.wait([finished], timeout=_LOOK_SECONDS)
            before, room = room, table.room
            _tell_changes(before, room, closed=table.closed)
    finally:
        if not finished.cancel():
            finished.exception()  # closing raises it


def _tell_changes(before: Room, room: Room, *, closed: bool) -> None:
    if room.addresses and before.addresses != room.addresses:
        tell(f"To join, type: thirtyone join    Not listed? Type: thirtyone join {room.addresses[0]}")
    if room.trouble and before.trouble != room.trouble:
        tell(room.trouble)
    for person in room.people:
        earlier = before.person(person.id)
        if not closed and (earlier is None or earlier.presence != person.presence):
            tell(f"{person.name} {'has left' if person.presence == 'left' else f'is {person.presence}'}.")
        if earlier and person.wins > earlier.wins:
            tell(f"{person.name} wins.")
    if room.phase == "playing" and (before.phase != "playing" or room.games > before.games):
        tell("The cards are dealt.")


def _show_invitation(invitation: Invitation) -> None:
    for row in invitation.qr:
        tell(f"\x1b[30;107m{row}\x1b[0m" if sys.stdout.isatty() else row)  # a camera needs black on white
    tell(f"On a phone, open {invitation.url}")
    tell(invitation.warning)
