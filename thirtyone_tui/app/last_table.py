"""A new table starts as the last one that this laptop hosted was set up."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec.structs import replace

from thirtyone_tui.app.settings import LastTable
from thirtyone_tui.errors import BadInputError, PlainError

if TYPE_CHECKING:
    from thirtyone_protocol import Rulebook, TableSettings
    from thirtyone_tui.app.settings_file import SettingsFile
    from thirtyone_tui.rules import Rules


def rules_of(last: LastTable) -> Rules | None:
    """The rules that were last chosen, if they are still valid."""
    from thirtyone_tui.rules import build

    with suppress(BadInputError):
        return build(last.preset, last.changes, last.title)
    return None


def with_settings_of(last: LastTable, settings: TableSettings) -> TableSettings:
    """The settings with the last table's choices. A lock and a pause are for one evening, and are not carried over."""
    return replace(settings, show_moves=last.show_moves, turn_clock=last.turn_clock, coach=last.coach)


def remember(file: SettingsFile, book: Rulebook, table: TableSettings) -> None:
    last = LastTable(book.preset, book.title, book.changes, table.show_moves, table.turn_clock, table.coach)
    with suppress(PlainError):  # not worth interrupting the game for
        file.change(last_table=last)
