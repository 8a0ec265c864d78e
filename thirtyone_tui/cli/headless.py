"""`thirtyone host --headless`: a table with no seat and no screen."""

import sys
from argparse import Namespace
from dataclasses import dataclass
from typing import TextIO

from thirtyone_protocol import Person, Room
from thirtyone_tui.app import summaries
from thirtyone_tui.app.headless import run_headless
from thirtyone_tui.app.settings_file import SettingsFile
from thirtyone_tui.app.unfinished import Unfinished
from thirtyone_tui.cli.gateway import open_gateway
from thirtyone_tui.cli.output import print_line, print_wrapped
from thirtyone_tui.cli.preferences import wants_plain
from thirtyone_tui.cli.signals import is_ctrl_c, run_until_signalled
from thirtyone_tui.cli.wiring import host_options
from thirtyone_tui.host.hosted_table import HostedTable
from thirtyone_tui.host.opener import TableOpener
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.phrases.ledger import GAMES_ARRIVED, JOURNAL_CUT_SHORT
from thirtyone_tui.i18n.received import received, table_title
from thirtyone_tui.i18n.template import worded
from thirtyone_tui.net.invitation import Invitation

_FOREGROUND = {True: 30, False: 97}
_BACKGROUND = {True: 40, False: 107}


def host_headless(arguments: Namespace) -> int:
    run_until_signalled(host(arguments))
    return 0


async def host(arguments: Namespace) -> None:
    # A script that sets a table up with flags gets the same table every time, and spoils nobody's next evening.
    is_scripted = arguments.games or arguments.start_at or arguments.rules or arguments.set
    await run_headless(
        TableOpener(host_options(arguments)),
        arguments.name or "",
        open_gateway,
        _PrintedReport(is_resumed=bool(arguments.resume), is_plain=wants_plain(arguments)),
        resume=arguments.resume,
        settings_file=None if is_scripted else SettingsFile(),
        ends_evening=is_ctrl_c,
    )


@dataclass(frozen=True, kw_only=True)
class _PrintedReport:
    is_resumed: bool
    is_plain: bool
    """No QR code is drawn."""

    def unfinished(self, evenings: list[Unfinished], damage: list[str]) -> None:
        for line in damage:
            print_line(line)
        if evenings:
            print_line(_("An interrupted game is kept. To go on with it instead, stop this table and add --resume."))
        for evening in evenings:
            print_line(f"  --resume {evening.id}  {evening.description}")

    def opened(self, hosted: HostedTable) -> None:
        titles = {"table": table_title(hosted.table.room), "game": hosted.table.rulebook.title}
        opened = _("{table} is resumed: {game}.") if self.is_resumed else _("{table} is open: {game}.")
        print_line(opened.format_map(titles))
        if hosted.server.journal_was_cut:
            print_line(worded(JOURNAL_CUT_SHORT()))

    def phones_invited(self, invitation: Invitation) -> None:
        for row in () if self.is_plain else qr_rows(invitation, sys.stdout):
            print_line(row)
        print_wrapped(_("On a phone, open {url}", url=invitation.url))
        print_wrapped(invitation.warning)

    def room_changed(self, before: Room, room: Room, *, closed: bool) -> None:
        if room.addresses and before.addresses != room.addresses:
            print_wrapped(
                _(
                    "To join, type: thirtyone join    Not listed? Type: thirtyone join {address}",
                    address=room.addresses[0],
                )
            )
            for address in room.addresses[1:]:
                print_wrapped(_("If that address does not work, try: thirtyone join {address}", address=address))
        if room.trouble and before.trouble != room.trouble:
            print_line(received(room.trouble_phrase, room.trouble))
        for person in room.people:
            earlier = before.person(person.id)
            if not closed and (earlier is None or earlier.presence != person.presence):
                print_line(_presence(person))
            if person.wins > (earlier.wins if earlier else 0) and room.other_games == before.other_games:
                print_line(_("{name} wins.", name=person.name))
        if arrived := {game.game for game in room.other_games} - {game.game for game in before.other_games}:
            print_line(worded(GAMES_ARRIVED(count=len(arrived))))
        if room.phase == "playing" and (before.phase != "playing" or (room.games > before.games and not arrived)):
            print_line(_("The cards are dealt."))

    def closed(self, hosted: HostedTable) -> None:
        table = hosted.table
        if table.term.has_moved:
            print_line(_("The table has moved to another laptop. To sit at it, type: thirtyone join"))
            return
        for line in summaries.totals([table.room]):
            print_line(line)
        if table.had_ended:
            print_line(_("This evening had ended already. For a new one with the same rules, leave out --resume."))
        elif table.suspended and hosted.saved == "all":
            print_line(_("The evening is saved. To go on with it, add --resume."))
        elif way_back := summaries.how_to_resume(hosted, "thirtyone host --headless --resume"):
            print_line(way_back)

    def serving_bill(self, notice: str) -> None:
        print_line(notice)


def _presence(person: Person) -> str:
    match person.presence:
        case "here":
            return _("{name} is here.", name=person.name)
        case "away":
            return _("{name} is away.", name=person.name)
        case "left":
            return _("{name} has left.", name=person.name)


def qr_rows(invitation: Invitation, stream: TextIO) -> list[str]:
    """The code's rows: black on white where the stream takes colours, and in ASCII where its encoding has no blocks."""
    blocks = len("▀▄█".encode(stream.encoding, "ignore").decode(stream.encoding)) == 3
    if not stream.isatty():
        return (
            list(invitation.qr)
            if blocks
            else ["".join("##" if dark else "  " for dark in row) for row in invitation.modules]
        )
    if blocks:
        rows = [
            [f"\x1b[{_BACKGROUND[upper]};{_FOREGROUND[lower]}m▄" for upper, lower in row] for row in invitation.cells
        ]
    else:
        rows = [[f"\x1b[{_BACKGROUND[dark]}m  " for dark in row] for row in invitation.modules]
    return ["".join(row) + "\x1b[0m" for row in rows]
