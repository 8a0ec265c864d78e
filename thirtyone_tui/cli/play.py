"""`thirtyone play`."""

from argparse import Namespace

from thirtyone_tui.app.commands import Start
from thirtyone_tui.cli.screen import show


def run(arguments: Namespace) -> int:
    given = bool(arguments.rules or arguments.set)
    return show(arguments, Start("play", arguments.name, resume=arguments.resume, rules_given=given))
