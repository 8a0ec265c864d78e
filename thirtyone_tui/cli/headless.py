"""`thirtyone host --headless`: a table with no seat and no screen."""

import asyncio
import sys
from argparse import Namespace

from msgspec.structs import replace

from thirtyone_protocol import Person, Room
from thirtyone_tui.app import last_table, summaries, unfinished
from thirtyone_tui.app.settings import LastTable
from thirtyone_tui.app.settings_file import SettingsFile
from thirtyone_tui.app.takeover.moves import keep_own_seat, keep_without_seat
from thirtyone_tui.cli.gateway import open_gateway
from thirtyone_tui.cli.output import print_line, print_wrapped
from thirtyone_tui.cli.preferences import wants_plain
from thirtyone_tui.cli.qr_code import qr_rows
from thirtyone_tui.cli.signals import is_ctrl_c, run_until_signalled
from thirtyone_tui.cli.wiring import host_options
from thirtyone_tui.host.hosted_table import HostedTable
from thirtyone_tui.host.opener import TableOpener
from thirtyone_tui.host.phones import PhoneAccess
from thirtyone_tui.host.table.play.settings import set_table
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.received import received
from thirtyone_tui.i18n.titles import table_title
from thirtyone_tui.net.invitation import Invitation


def host_headless(arguments: Namespace) -> int:
    run_until_signalled(host(arguments))
    return 0


async def host(arguments: Namespace) -> None:
    opener, name, resume = TableOpener(host_options(arguments)), arguments.name or "", arguments.resume
    # A script that sets a table up with flags gets the same table every time, and spoils nobody's next evening.
    is_scripted = arguments.games or arguments.start_at or arguments.rules or arguments.set
    settings_file = None if is_scripted else SettingsFile()
    unfinished.migrate_old_copies()
    if not resume:
        _list_unfinished(opener)
    setup = opener.options.setup(name)
    last = settings_file.settings.last_table if settings_file and not resume else None
    if last and (rules := last_table.rules_of(last)) and rules.most_players > len(setup.robots):
        setup = replace(setup, rules=rules)
    hosted = unfinished.open_table(opener, setup, resume=resume)
    keep_own_seat(hosted)
    table, phones = hosted.table, PhoneAccess(hosted, open_gateway, opener.options.phone_port)
    opened = replace(table.room, addresses=(), trouble="")
    host_quit = False
    try:
        titles = {"table": table_title(table.room), "game": table.rulebook.title}
        print_line(_("{table} is resumed: {game}.", **titles) if resume else _("{table} is open: {game}.", **titles))
        if last:
            await hosted.run_on_server(_set_table_as(last, hosted))
        if opener.options.phones:
            await phones.turn_on()
        elif phones.was_on:
            await phones.try_to_turn_on()
        if phones.invitation:
            _show_invitation(phones.invitation, plain=wants_plain(arguments))
        await _follow(hosted, opened, settings_file)
    except asyncio.CancelledError as stop:
        host_quit = is_ctrl_c(stop)
        raise
    finally:
        try:
            await hosted.close(cut_short=not host_quit)
        finally:
            for line in summaries.totals([] if table.term.has_moved else [table.room]):
                print_line(line)
        if table.term.has_moved:
            print_line(_("The table has moved to another laptop. To sit at it, type: thirtyone join"))
            keep_without_seat(hosted)
        elif table.had_ended:
            print_line(_("This evening had ended already. For a new one with the same rules, leave out --resume."))
        elif hosted.table.suspended and hosted.saved == "all":
            print_line(_("The evening is saved. To go on with it, add --resume."))
        elif way_back := summaries.how_to_resume(hosted, "thirtyone host --headless --resume"):
            print_line(way_back)
    if phones.bill_notice:
        print_line(phones.bill_notice)
        await phones.serve_final_bill()


async def _set_table_as(last: LastTable, hosted: HostedTable) -> None:
    hosted.server.change(lambda state: set_table(state, last_table.with_settings_of(last, state.evening.settings)))


def _list_unfinished(opener: TableOpener) -> None:
    evenings, damage = unfinished.unfinished_evenings(opener, every=True)
    for line in damage:
        print_line(line)
    if evenings := [each for each in evenings if each.has_game or each.room.people]:
        print_line(_("An interrupted game is kept. To go on with it instead, stop this table and add --resume."))
        for evening in map(summaries.unfinished, evenings):
            print_line(f"  --resume {evening.id}  {evening.description}")


async def _follow(hosted: HostedTable, room: Room, settings_file: SettingsFile | None) -> None:
    def report(now: Room, closed: bool) -> None:
        nonlocal room
        _print_changes(room, now, closed=closed)
        room = now
        if settings_file:
            last_table.remember(settings_file, hosted.table.rulebook, room.settings)

    hosted.watch_room(report)
    finished = asyncio.wrap_future(hosted.server.thread.finished)
    try:
        await asyncio.wait([finished])
        report(hosted.table.room, hosted.table.closed)  # robots may have finished before the watching began
    finally:
        if not finished.cancel():
            finished.exception()  # closing raises it


def _print_changes(before: Room, room: Room, *, closed: bool) -> None:
    if room.addresses and before.addresses != room.addresses:
        print_wrapped(
            _("To join, type: thirtyone join    Not listed? Type: thirtyone join {address}", address=room.addresses[0])
        )
        for address in room.addresses[1:]:
            print_wrapped(_("If that address does not work, try: thirtyone join {address}", address=address))
    if room.trouble and before.trouble != room.trouble:
        print_line(received(room.trouble_phrase, room.trouble))
    for person in room.people:
        earlier = before.person(person.id)
        if not closed and (earlier is None or earlier.presence != person.presence):
            print_line(_presence(person))
        if person.wins > (earlier.wins if earlier else 0):
            print_line(_("{name} wins.", name=person.name))
    if room.phase == "playing" and (before.phase != "playing" or room.games > before.games):
        print_line(_("The cards are dealt."))


def _presence(person: Person) -> str:
    match person.presence:
        case "here":
            return _("{name} is here.", name=person.name)
        case "away":
            return _("{name} is away.", name=person.name)
        case "left":
            return _("{name} has left.", name=person.name)


def _show_invitation(invitation: Invitation, *, plain: bool) -> None:
    for row in () if plain else qr_rows(invitation, sys.stdout):
        print_line(row)
    print_wrapped(_("On a phone, open {url}", url=invitation.url))
    print_wrapped(invitation.warning)
