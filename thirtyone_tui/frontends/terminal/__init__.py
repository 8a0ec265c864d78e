"""The screens. Textual is imported here and nowhere else, and only once a screen is wanted."""

import gc
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from textual.screen import Screen

    from thirtyone_tui.client.services import Services, Start


def run_app(services: "Services", start: "Start") -> None:
    """Returns when the player quits, with the table left. Raises `PlainError` if `start` cannot be done."""
    gc.disable()  # until the first paint
    from thirtyone_tui.frontends.terminal import terminal
    from thirtyone_tui.frontends.terminal.app import ThirtyOne

    terminal.run(ThirtyOne(services, start), lambda cut_short: services.leave(cut_short=cut_short))


def run_screen(make_screen: "Callable[[], Screen[None]]") -> None:
    """Shows one screen that needs no table, until it is dismissed."""
    from thirtyone_tui.frontends.terminal import terminal
    from thirtyone_tui.frontends.terminal.shell import OneScreen

    terminal.run(OneScreen(make_screen))
