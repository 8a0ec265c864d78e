"""A new table starts as this laptop's last one was set up."""

from contextlib import suppress

from msgspec.structs import replace

from thirtyone_protocol import SetTable
from thirtyone_tui.app.settings import LastTable
from thirtyone_tui.app.settings_file import SettingsFile
from thirtyone_tui.client.services import Services
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.rules import Rules, build


def last_rules(last: LastTable) -> Rules | None:
    with suppress(BadInputError):
        return build(last.preset, last.changes, last.title)
    return None


async def host_like_last_time(services: Services, name: str, last: LastTable, *, rules_given: bool) -> None:
    rules = None if rules_given else last_rules(last)
    try:
        session = await services.host(name, rules=rules)
    except BadInputError:
        if rules is None:
            raise
        session = await services.host(name)  # last week's game has too few cards for tonight's --bots
    if room := session.state.room:
        wanted = replace(room.settings, show_moves=last.show_moves, turn_clock=last.turn_clock, coach=last.coach)
        if wanted != room.settings:
            session.send(SetTable(wanted))


def remember_table(file: SettingsFile, state: SessionState) -> None:
    """For a table that this laptop hosts."""
    if state.rulebook and state.room:
        book, table = state.rulebook, state.room.settings
        last = LastTable(book.preset, book.title, book.changes, table.show_moves, table.turn_clock, table.coach)
        with suppress(PlainError):  # not worth interrupting the game for
            file.change(last_table=last)
