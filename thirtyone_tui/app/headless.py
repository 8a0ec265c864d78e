"""Runs a table with no seat and no screen, and reports what happens at it."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from msgspec.structs import replace

from thirtyone_protocol import Room
from thirtyone_tui.app import last_table, summaries, unfinished
from thirtyone_tui.app.settings import LastTable
from thirtyone_tui.app.settings_file import SettingsFile
from thirtyone_tui.app.takeover.moves import keep_own_seat, keep_without_seat
from thirtyone_tui.app.unfinished import Unfinished
from thirtyone_tui.host.hosted_table import HostedTable
from thirtyone_tui.host.opener import TableOpener
from thirtyone_tui.host.phones import OpenGateway, PhoneAccess
from thirtyone_tui.host.table.play.settings import set_table
from thirtyone_tui.net.invitation import Invitation


class HeadlessReport(Protocol):
    """Whatever tells the person who started the table about it."""

    def unfinished(self, evenings: list[Unfinished], damage: list[str]) -> None: ...

    def opened(self, hosted: HostedTable) -> None: ...

    def phones_invited(self, invitation: Invitation) -> None: ...

    def room_changed(self, before: Room, room: Room, *, closed: bool) -> None: ...

    def closed(self, hosted: HostedTable) -> None: ...

    def serving_bill(self, notice: str) -> None: ...


async def run_headless(
    opener: TableOpener,
    name: str,
    open_gateway: OpenGateway,
    report: HeadlessReport,
    *,
    resume: bool | str,
    settings_file: SettingsFile | None,
    ends_evening: Callable[[asyncio.CancelledError], bool],
) -> None:
    """Returns when the table has closed and its phones have had the bill.

    A `settings_file` remembers what people choose at the table.
    `ends_evening` says whether a stop was the host's choice.
    """
    unfinished.migrate_old_copies()
    last = settings_file.settings.last_table if settings_file and not resume else None
    hosted = _open(opener, name, report, last, resume=resume)
    phones, opened = PhoneAccess(hosted, open_gateway, opener.options.phone_port), hosted.table.room
    cut_short = True
    try:
        report.opened(hosted)
        if last:
            await hosted.run_on_server(_set_table_as(last, hosted))
        if opener.options.phones:
            await phones.turn_on()
        elif phones.was_on:
            await phones.try_to_turn_on()
        if phones.invitation:
            report.phones_invited(phones.invitation)
        await _follow(hosted, replace(opened, addresses=(), trouble=""), report, settings_file)
    except asyncio.CancelledError as stop:
        cut_short = not ends_evening(stop)
        raise
    finally:
        try:
            await hosted.close(cut_short=cut_short)
            if hosted.table.term.has_moved:
                keep_without_seat(hosted)
        finally:
            report.closed(hosted)
    if phones.bill_notice:
        report.serving_bill(phones.bill_notice)
        await phones.serve_final_bill()


def _open(
    opener: TableOpener, name: str, report: HeadlessReport, last: LastTable | None, *, resume: bool | str
) -> HostedTable:
    if not resume:
        evenings, damage = unfinished.unfinished_evenings(opener, every=True)
        report.unfinished(
            [summaries.unfinished(each) for each in evenings if each.has_game or each.room.people], damage
        )
    setup = opener.options.setup(name)
    if last and (rules := last_table.rules_of(last)) and rules.most_players > len(setup.robots):
        setup = replace(setup, rules=rules)
    hosted = unfinished.open_table(opener, setup, resume=resume)
    keep_own_seat(hosted)
    return hosted


async def _set_table_as(last: LastTable, hosted: HostedTable) -> None:
    hosted.server.change(lambda state: set_table(state, last_table.with_settings_of(last, state.evening.settings)))


async def _follow(hosted: HostedTable, room: Room, report: HeadlessReport, settings_file: SettingsFile | None) -> None:
    """Reports each change of the room until the table closes."""

    def note(changed: Room, closed: bool) -> None:
        nonlocal room
        report.room_changed(room, changed, closed=closed)
        room = changed
        if settings_file:
            last_table.remember(settings_file, hosted.table.rulebook, room.settings)

    hosted.watch_room(note)
    finished = asyncio.wrap_future(hosted.server.thread.finished)
    try:
        await asyncio.wait([finished])
        note(hosted.table.room, hosted.table.closed)  # robots may have finished before the watching began
    finally:
        if not finished.cancel():
            finished.exception()  # closing raises it
