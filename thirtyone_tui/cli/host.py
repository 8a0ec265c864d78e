"""`thirtyone host`."""

from argparse import Namespace

from thirtyone_tui.app.commands import Start
from thirtyone_tui.cli.preferences import wants_plain
from thirtyone_tui.cli.screen import show


def run(arguments: Namespace) -> int:
    if arguments.headless:
        from thirtyone_tui.cli.headless import host_headless
        from thirtyone_tui.cli.wiring import host_options

        return host_headless(
            host_options(arguments), arguments.name or "", arguments.resume, plain=wants_plain(arguments)
        )
    given = bool(arguments.rules or arguments.set)
    return show(arguments, Start("host", arguments.name, resume=arguments.resume, rules_given=given))
