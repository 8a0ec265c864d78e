"""Runs the app for `host`, `join`, `play` and the menu, and prints the evening's totals after it."""

from argparse import Namespace

from thirtyone_tui.cli.laptop import Laptop
from thirtyone_tui.cli.screenless import tell
from thirtyone_tui.cli.totals import print_totals
from thirtyone_tui.client.services import Start


def show(arguments: Namespace, start: Start) -> int:
    laptop = Laptop(arguments)
    try:
        from thirtyone_tui.frontends.terminal import run_app

        run_app(laptop, start)
    finally:
        laptop.shut()
        print_totals(laptop.rooms)
        if laptop.way_back:
            tell(laptop.way_back)
    return 0
