"""`thirtyone join`."""

from argparse import Namespace

from thirtyone_tui.app.commands import Start
from thirtyone_tui.cli.screen import show
from thirtyone_tui.net.addresses import check_interface
from thirtyone_tui.net.typed_address import typed_endpoint


def run(arguments: Namespace) -> int:
    check_interface(arguments.interface)
    if arguments.table:
        typed_endpoint(arguments.table)
    if arguments.bot:
        from thirtyone_tui.cli.robot import join_as_robot

        return join_as_robot(arguments)
    watch = arguments.watch or arguments.tv
    start = Start("join", arguments.name, arguments.table, arguments.password, watch, television=arguments.tv)
    return show(arguments, start)
