"""Runs a front end for `host`, `join`, `play` and the menu, and prints the evening's totals after it."""

from argparse import Namespace

from thirtyone_tui.cli.output import print_line
from thirtyone_tui.cli.wiring import build_services
from thirtyone_tui.client.services import Start


def show(arguments: Namespace, start: Start) -> int:
    services = build_services(arguments)
    try:
        from thirtyone_tui.frontends.terminal.launch import run_app

        run_app(services, start)
    finally:
        services.close()
        for line in services.parting_lines():
            print_line(line)
    return 0
