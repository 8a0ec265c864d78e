"""`thirtyone`, with no command."""

from argparse import Namespace

from thirtyone_tui.app.commands import Start
from thirtyone_tui.cli.screen import show
from thirtyone_tui.net.addresses import check_interface


def run(arguments: Namespace) -> int:
    check_interface(arguments.interface)
    return show(arguments, Start("menu"))
