"""`thirtyone`, `host`, `join` and `play`: runs a front end, and prints the evening's totals after it."""

import gc
import sys
from argparse import Namespace

from thirtyone_tui.app.commands import PlaySolo, Start
from thirtyone_tui.app.laptop import Laptop
from thirtyone_tui.cli.output import print_line, write
from thirtyone_tui.cli.preferences import wants_plain
from thirtyone_tui.cli.wiring import build_laptop, host_options
from thirtyone_tui.net.addresses import check_interface


def run(arguments: Namespace) -> int:
    match arguments.command:
        case "host" if arguments.headless:
            from thirtyone_tui.cli.headless import host_headless

            return host_headless(arguments)
        case "host" | "play" as kind:
            given = bool(arguments.rules or arguments.set)
            game = _solo_game(arguments) if kind == "play" and sys.stdin and sys.stdin.isatty() else None
            start = Start(kind, arguments.name, resume=arguments.resume, rules_given=given, solo_game=game)
            return show(arguments, start)
        case "join":
            return _join(arguments)
    check_interface(arguments.interface)
    return show(arguments, Start("menu"))


def _solo_game(arguments: Namespace) -> PlaySolo:
    options = host_options(arguments)
    return PlaySolo(options.rules, options.robots)


def _join(arguments: Namespace) -> int:
    check_interface(arguments.interface)
    if arguments.table:
        from thirtyone_tui.net.typed_address import typed_endpoint

        typed_endpoint(arguments.table)
    watch = arguments.watch or arguments.tv
    start = Start("join", arguments.name, arguments.table, arguments.password, watch, television=arguments.tv)
    if arguments.bot:
        from thirtyone_tui.app.robot import join_as_robot
        from thirtyone_tui.cli.signals import run_until_signalled

        laptop = build_laptop(arguments)
        run_until_signalled(join_as_robot(laptop, start, arguments.bot, arguments.interface, print_line))
        return 0
    return show(arguments, start)


def show(arguments: Namespace, start: Start, *, in_lines: bool = False) -> int:
    is_plain = in_lines or wants_plain(arguments)
    if not is_plain:
        gc.disable()  # until the first paint: starting up makes many objects and little garbage
    laptop = build_laptop(arguments)
    try:
        (_show_lines if is_plain else _show_screens)(laptop, start)
    finally:
        laptop.close()
        for line in laptop.parting_lines(plain=arguments.plain):
            print_line(line)
    return 0


def _show_screens(laptop: Laptop, start: Start) -> None:
    from thirtyone_tui.frontends.terminal.app import ThirtyOneApp
    from thirtyone_tui.frontends.terminal.runner import run

    run(lambda: ThirtyOneApp(laptop, start), lambda cut_short: laptop.leave(cut_short=cut_short))


def _show_lines(laptop: Laptop, start: Start) -> None:
    from thirtyone_tui.cli.signals import run_until_signalled
    from thirtyone_tui.frontends.lines.app import run_lines

    run_until_signalled(run_lines(laptop, start, write))
