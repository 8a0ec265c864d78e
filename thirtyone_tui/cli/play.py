"""`thirtyone play`."""

from argparse import Namespace

from thirtyone_tui.cli.screen import show
from thirtyone_tui.client.services import Start


def run(arguments: Namespace) -> int:
    given = bool(arguments.rules or arguments.set)
    return show(arguments, Start("play", arguments.name, resume=arguments.resume, rules_given=given))
