"""Runs a front end for `host`, `join`, `play` and the menu, and prints the evening's totals after it."""

import gc
from argparse import Namespace

from thirtyone_tui.cli.output import print_line, write
from thirtyone_tui.cli.preferences import wants_plain
from thirtyone_tui.cli.wiring import build_services
from thirtyone_tui.client.services import Services, Start


def show(arguments: Namespace, start: Start) -> int:
    is_plain = wants_plain(arguments)
    if not is_plain:
        gc.disable()  # until the first paint: starting up makes many objects and little garbage
    services = build_services(arguments)
    try:
        (_show_lines if is_plain else _show_screens)(services, start)
    finally:
        services.close()
        for line in services.parting_lines(plain=arguments.plain):
            print_line(line)
    return 0


def _show_screens(services: Services, start: Start) -> None:
    from thirtyone_tui.frontends.terminal.launch import run_app

    run_app(services, start)


def _show_lines(services: Services, start: Start) -> None:
    from thirtyone_tui.cli.signals import run_until_signalled
    from thirtyone_tui.frontends.lines.app import run_lines

    run_until_signalled(run_lines(services, start, write))
