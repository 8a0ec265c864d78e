"""Runs a front end for `host`, `join`, `play` and the menu, and prints the evening's totals after it."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from thirtyone_tui.cli.output import print_line, write
from thirtyone_tui.cli.preferences import wants_plain
from thirtyone_tui.cli.wiring import build_services
from thirtyone_tui.client.services import Services, Start
from thirtyone_tui.errors import PlainError
from thirtyone_tui.i18n import _

# Textual draws on standard error, except on Windows.
_DRAWN_ON, _OTHER = (1, 2) if sys.platform == "win32" else (2, 1)


def show(arguments: Namespace, start: Start) -> int:
    services = build_services(arguments)
    try:
        (_show_lines if wants_plain(arguments) else _show_screens)(services, start)
    finally:
        services.close()
        for line in services.parting_lines():
            print_line(line)
    return 0


@contextmanager
def full_screen() -> Iterator[None]:
    """Lends the terminal to the stream that Textual draws on, if that is redirected, as by `2>errors.txt`."""
    if not (os.isatty(0) and (os.isatty(_DRAWN_ON) or os.isatty(_OTHER))):
        raise PlainError(
            _(
                "The full screen needs a terminal. Add --plain to play in lines of text, "
                "or use 'host --headless' or 'join --bot LEVEL'."
            )
        )
    redirected = os.dup(_DRAWN_ON)
    if not os.isatty(_DRAWN_ON):
        os.dup2(_OTHER, _DRAWN_ON)
    try:
        yield
    finally:
        os.dup2(redirected, _DRAWN_ON)
        os.close(redirected)


def _show_screens(services: Services, start: Start) -> None:
    with full_screen():
        from thirtyone_tui.frontends.terminal.launch import run_app

        run_app(services, start)


def _show_lines(services: Services, start: Start) -> None:
    from thirtyone_tui.cli.signals import run_until_signalled
    from thirtyone_tui.frontends.lines.app import run_lines

    run_until_signalled(run_lines(services, start, write))
