"""Every command and flag. Their help is worded when `parse` is called, in the language of that moment."""

import argparse
import math
import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from thirtyone_tui import __version__
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import N_, _

_LEVELS = ("easy", "normal", "hard", "baseline")
_PRESETS = "scat, house, zombies, petrangola, schwimmen"

_COMMANDS = {
    "host": (N_("Open a table on this Wi-Fi and sit down at it."), "host", "host --rules petrangola --bots 2 --web",
             "host --headless --start-at 4 --games 1"),
    "join": (N_("Find a table and sit down."), "join", "join 192.168.1.23", "join --watch"),
    "play": (N_("Play against robots, with no network."), "play", "play --rules zombies --bots 5 --level hard",
             "play --plain"),
    "tables": (N_("List the tables nearby."), "tables", "tables --json"),
    "rules": (N_("List the games, or explain one."), "rules", "rules house --set pay=pot",
              "rules scat --output ours.toml"),
    "score": (N_("Say what a hand is worth and why."), "score As Ks 3d", "score 6s 7s Js --rules petrangola"),
    "replay": (N_("Step through a finished game."), "replay", "replay game.toml --json"),
    "simulate": (N_("Let robots play each other."), "simulate --seats hard,baseline --games 600"),
    "stats": (N_("Show the family league table."), "stats", "stats --season 2026 --game scat",
              "stats --evenings", "stats --same Zoe Zoë", "stats --csv league.csv"),
    "doctor": (N_("Find out why laptops cannot see each other."), "doctor"),
}  # fmt: skip


class _Parser(argparse.ArgumentParser):
    command = ""
    """The command that this parser is for. Its flags are added only if it is the one chosen."""

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:  # noqa: ANN401
        if self.command:
            _add_flags(self, self.command)
        return super().parse_known_args(args, namespace)

    def error(self, message: str) -> NoReturn:
        raise BadInputError(_("{problem}. See '{command} --help'.", problem=message, command=self.prog))


def language_flag(argv: Sequence[str] | None) -> str | None:
    """The value of the language flag.

    It is read ahead of the rest, because the help and the errors are in that language.
    """
    parser = _Parser(prog="thirtyone", add_help=False, allow_abbrev=False)
    parser.add_argument("--language", nargs="?")
    language: str | None = parser.parse_known_args(argv)[0].language
    return language


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _Parser(
        prog="thirtyone",
        description=_("The card game 31 for family and friends on one Wi-Fi. With no command, a menu."),
        epilog=_examples("host", "join", "play --rules house"),
        formatter_class=_Formatter,
    )
    parser.add_argument("--version", action="version", version=f"thirtyone {__version__}", help=_("show the version"))
    _plain_flag(parser)
    _everywhere(parser)
    subparsers = parser.add_subparsers(dest="command", metavar=_("COMMAND"))
    for name, (text, *examples) in _COMMANDS.items():
        subparsers.add_parser(
            name, help=_(text), description=_(text), epilog=_examples(*examples), formatter_class=_Formatter
        ).command = name
    interface = os.environ.get("THIRTYONE_INTERFACE") or None
    return parser.parse_args(argv, argparse.Namespace(interface=interface, debug_log=None, language=None, plain=False))


class _Formatter(argparse.RawDescriptionHelpFormatter):
    """Wraps a description, which is one line in any language, and leaves the lines of examples as they are."""

    def add_text(self, text: str | None) -> None:
        import shutil
        import textwrap

        if text and "\n" not in text:
            text = textwrap.fill(text, max(20, shutil.get_terminal_size().columns - 2))
        super().add_text(text)


class _JoinWords(argparse.Action):
    """Joins a flag's words into one value, so that a title with spaces needs no quotes."""

    def __call__(
        self, parser: object, namespace: argparse.Namespace, values: Sequence[str] | None, option_string: object = None
    ) -> None:
        setattr(namespace, self.dest, " ".join(values or ()) or None)


def _add_flags(parser: argparse.ArgumentParser, command: str) -> None:
    match command:
        case "host":
            _host(parser)
        case "join":
            _join(parser)
        case "play":
            _play(parser)
        case "rules":
            _rules(parser)
        case "score":
            parser.add_argument("cards", nargs="+", metavar=_("CARD"), help=_("three cards, such as As 10h 7c"))
            _rules_flags(parser)
        case "replay":
            parser.add_argument("file", nargs="?", type=Path, metavar=_("FILE"), help=_("a game record"))
        case "simulate":
            _simulate(parser)
        case "stats":
            _stats(parser)
        case "doctor":
            parser.add_argument("--port", type=_whole(0, 65535), help=_("the port to check"))
    if command in ("tables", "score", "replay", "simulate", "stats"):
        parser.add_argument("--json", action="store_true", help=_("print JSON, for programs"))
    if command in ("host", "join", "play", "replay", "stats"):
        _plain_flag(parser)
    _everywhere(parser)


def _examples(*commands: str) -> str:
    return "\n".join([_("examples:"), *(f"  thirtyone {command}" for command in commands)])


def _everywhere(parser: argparse.ArgumentParser) -> None:
    """Adds the flags that may come before or after the command. Neither parser may overwrite them with a default."""
    add, unset = parser.add_argument, argparse.SUPPRESS
    add("--language", metavar=_("CODE"), default=unset, help=_("your language, such as en, de or it"))
    add("--interface", metavar=_("ADDRESS"), default=unset, help=_("listen and search only on this address"))
    add("--debug-log", metavar=_("FILE"), type=Path, default=unset, help=_("write a log that holds no secrets"))


def _plain_flag(parser: argparse.ArgumentParser) -> None:
    text = _("lines of text instead of the full screen, as for a screen reader")
    parser.add_argument("--plain", action="store_true", default=argparse.SUPPRESS, help=text)


def _rules_flags(parser: argparse.ArgumentParser, name: str = "--rules") -> None:
    nargs = None if name.startswith("-") else "?"
    text = _("{presets}, saved rules or a file", presets=_PRESETS)
    parser.add_argument(name, nargs=nargs, metavar=_("PRESET|FILE"), help=text)
    parser.add_argument("--set", action="append", default=[], metavar=_("KEY=VALUE"), help=_("change one option"))


def _table_flags(parser: argparse.ArgumentParser, *, bots: int) -> None:
    _rules_flags(parser)
    add = parser.add_argument
    add("--name", metavar=_("NAME"), help=_("your name"))
    add("--bots", type=_whole(0, 12), default=bots, metavar="N", help=_("robots (default {number})", number=bots))
    levels = _("how well they play (default normal); several, as in easy,hard, go to the robots in turn")
    add("--level", type=_levels, default="normal", metavar="{" + ",".join(_LEVELS) + "}", help=levels)
    add("--pace", type=_seconds, default=1.0, metavar=_("SECONDS"), help=_("the pause that lets people follow"))
    add("--record", type=Path, metavar=_("FILE"), help=_("write the latest game's finished hands here"))
    resume = _("go on with the latest interrupted game, or the one with this id, without asking")
    add("--resume", nargs="?", const=True, default=False, metavar="ID", help=resume)


def _host(parser: argparse.ArgumentParser) -> None:
    _table_flags(parser, bots=0)
    add = parser.add_argument
    add("--table", metavar=_("NAME"), help=_("what the table is called"))
    add("--port", type=_whole(0, 65535), help=_("listen here; 0 for any free port"))
    add("--password", metavar=_("PASSWORD"), help=_("guests must know this"))
    add("--web", nargs="?", type=_whole(0, 65535), const=True, metavar="PORT", help=_("let phones join"))
    add("--start-at", type=_whole(2, 12), metavar="N", help=_("deal as soon as N seats are filled"))
    add("--headless", action="store_true", help=_("no seat and no screen; the first to join runs the lobby"))
    add("--games", type=_whole(1, 10**6), metavar="N", help=_("close the table after N games"))


def _join(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    table = _("a table's name, or the address on its screen")
    add("table", nargs="*", action=_JoinWords, metavar=_("TABLE|HOST[:PORT]"), help=table)
    add("--name", metavar=_("NAME"), help=_("your name"))
    add("--password", metavar=_("PASSWORD"), help=_("the table's password"))
    role = parser.add_mutually_exclusive_group()
    role.add_argument("--watch", action="store_true", help=_("see only the public cards"))
    role.add_argument("--tv", action="store_true", help=_("show the table to the room, on a television"))
    role.add_argument("--bot", choices=_LEVELS, help=_("let a robot play, without a screen"))


def _play(parser: argparse.ArgumentParser) -> None:
    _table_flags(parser, bots=3)
    parser.add_argument("--seed", type=_integer, metavar="N", help=_("the same number deals the same cards"))


def _rules(rules: argparse.ArgumentParser) -> None:
    _rules_flags(rules, "rules")
    rules.add_argument("--toml", action="store_true", help=_("print a commented file to edit"))
    rules.add_argument("--output", type=Path, metavar=_("FILE"), help=_("write that file here, unless it exists"))


def _simulate(simulate: argparse.ArgumentParser) -> None:
    add = simulate.add_argument
    add("--seats", required=True, metavar="A,B,...", help=_("levels: {levels}", levels=", ".join(_LEVELS)))
    add("--games", type=_whole(1, 10**8), default=1000, metavar="N", help=_("how many (default 1000)"))
    add("--seed", type=_integer, metavar="N", help=_("the same number plays the same games"))
    _rules_flags(simulate)


def _stats(stats: argparse.ArgumentParser) -> None:
    add = stats.add_argument
    add("--season", type=_whole(1970, 2999), metavar=_("YEAR"), help=_("only that year's games"))
    add("--from", dest="first", metavar=_("DATE"), help=_("only games from this day on, such as 2026-03-27"))
    add("--to", dest="last", metavar=_("DATE"), help=_("only games up to this day"))
    add("--game", default="", metavar=_("NAME"), help=_("only games by these rules"))
    kinds = _("games between people, solo practice, or both (default: table, and all with --json)")
    add("--kind", choices=("table", "solo", "all"), help=kinds)
    add("--evenings", action="store_true", help=_("list past evenings, with who paid whom"))
    add("--csv", nargs="?", const="-", metavar=_("FILE"), help=_("print CSV for a spreadsheet, or write it to a file"))
    add_names = partial(add, action="append", default=[], metavar=_("NAME"))
    add_names("--same", nargs="+", help=_("from now on, count these names as one player under the first"))
    add_names("--separate", help=_("undo --same for this name"))
    add_names("--robot", help=_("from now on, count this name in older records as a robot's"))
    add_names("--not-robot", help=_("undo --robot for this name"))


def _levels(text: str) -> tuple[str, ...]:
    levels = tuple(text.lower().replace(",", " ").split())
    if unknown := [level for level in levels or (text,) if level not in _LEVELS]:
        problem = _("{text} is not one of {levels}", text=repr(unknown[0]), levels=", ".join(_LEVELS))
        raise argparse.ArgumentTypeError(problem)
    return levels


def _integer(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(_("{text} is not a whole number", text=repr(text))) from None


def _whole(least: int, most: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (text.isdecimal() and len(text) < 12 and least <= int(text) <= most):
            problem = _("{text} is not a whole number from {least} to {most}", text=repr(text), least=least, most=most)
            raise argparse.ArgumentTypeError(problem)
        return int(text)

    return convert


def _seconds(text: str) -> float:
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= 60:
        raise argparse.ArgumentTypeError(_("{text} is not a number of seconds from 0 to 60", text=repr(text)))
    return seconds
