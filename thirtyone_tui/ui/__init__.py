"""The screens. Textual is imported here and nowhere else, and only once a screen is wanted."""

import gc
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from textual.screen import Screen

    from thirtyone_tui.client.venue import Start, Venue


def run_app(venue: "Venue", start: "Start") -> None:
    """Returns when the player quits, with the table left. Raises `PlainError` if `start` cannot be done."""
    gc.disable()  # until the first paint
    from thirtyone_tui.ui import terminal
    from thirtyone_tui.ui.app import ThirtyOne

    terminal.run(ThirtyOne(venue, start), lambda cut_short: venue.leave(cut_short=cut_short))


def run_screen(make_screen: "Callable[[], Screen[None]]") -> None:
    """Shows one screen that needs no table, until it is dismissed."""
    from thirtyone_tui.ui import terminal
    from thirtyone_tui.ui.shell import OneScreen

    terminal.run(OneScreen(make_screen))
