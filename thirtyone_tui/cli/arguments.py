"""Every command and flag."""

import argparse
import math
import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NoReturn

from thirtyone_tui import __version__
from thirtyone_tui.errors import BadInputError

_LEVELS = ("easy", "normal", "hard", "baseline")
_PRESETS = "scat, house, zombies, petrangola, schwimmen"

_COMMANDS = {
    "host": ("Open a table on this Wi-Fi and sit down at it.", "host", "host --rules petrangola --bots 2 --web",
             "host --headless --start-at 4 --games 1"),
    "join": ("Find a table and sit down.", "join", "join 192.168.1.23", "join --watch"),
    "play": ("Play the computer, with no network.", "play", "play --rules zombies --bots 5 --level hard"),
    "tables": ("List the tables nearby.", "tables", "tables --json"),
    "rules": ("List the games, or explain one.", "rules", "rules house --set pay=pot",
              "rules scat --toml > ours.toml"),
    "score": ("Say what a hand is worth and why.", "score As Ks 3d", "score 6s 7s Js --rules petrangola"),
    "replay": ("Step through a finished game.", "replay", "replay game.toml --json"),
    "simulate": ("Let computer players play each other.", "simulate --seats hard,baseline --games 600"),
    "stats": ("Show the family league table.", "stats", "stats --json"),
    "doctor": ("Find out why laptops cannot see each other.", "doctor"),
}  # fmt: skip


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{message}. See '{self.prog} --help'.")


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _Parser(
        prog="thirtyone",
        description="The card game 31 for family and friends on one Wi-Fi. With no command, a menu.",
        epilog=_examples("host", "join", "play --rules house"),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"thirtyone {__version__}")
    _everywhere(parser)
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND")
    commands = {
        name: subparsers.add_parser(
            name,
            help=text,
            description=text,
            epilog=_examples(*examples),
            formatter_class=parser.formatter_class,
        )
        for name, (text, *examples) in _COMMANDS.items()
    }
    _host(commands["host"])
    _join(commands["join"])
    _play(commands["play"])
    _offline(commands)
    for name in ("tables", "score", "replay", "simulate", "stats"):
        commands[name].add_argument("--json", action="store_true", help="print JSON, for programs")
    commands["doctor"].add_argument("--port", type=_whole(0, 65535), help="the port to check")
    for command in commands.values():
        _everywhere(command)
    defaults = argparse.Namespace(interface=os.environ.get("THIRTYONE_INTERFACE") or None, debug_log=None)
    return parser.parse_args(argv, defaults)


def _examples(*commands: str) -> str:
    return "examples:\n" + "\n".join(f"  thirtyone {command}" for command in commands)


def _everywhere(parser: argparse.ArgumentParser) -> None:
    """These may come before or after the command, so neither parser may overwrite them with a default."""
    add, unset = parser.add_argument, argparse.SUPPRESS
    add("--interface", metavar="ADDRESS", default=unset, help="listen and search only on this address")
    add("--debug-log", metavar="FILE", type=Path, default=unset, help="write a log that holds no secrets")


def _rules_flags(parser: argparse.ArgumentParser, name: str = "--rules") -> None:
    nargs = None if name.startswith("-") else "?"
    parser.add_argument(name, nargs=nargs, metavar="PRESET|FILE", help=f"{_PRESETS}, saved rules or a file")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="change one option")


def _table_flags(parser: argparse.ArgumentParser, *, bots: int) -> None:
    _rules_flags(parser)
    add = parser.add_argument
    add("--name", help="your name")
    add("--bots", type=_whole(0, 12), default=bots, metavar="N", help=f"computer players (default {bots})")
    add("--level", choices=_LEVELS, default="normal", help="how well they play (default normal)")
    add("--pace", type=_seconds, default=1.0, metavar="SECONDS", help="the pause that lets people follow")
    add("--record", type=Path, metavar="FILE", help="write the latest game's finished hands here")
    add("--resume", nargs="?", const=True, default=False, metavar="ID", help="go on with an interrupted game")


def _host(parser: argparse.ArgumentParser) -> None:
    _table_flags(parser, bots=0)
    add = parser.add_argument
    add("--table", metavar="NAME", help="what the table is called")
    add("--port", type=_whole(0, 65535), help="listen here; 0 for any free port")
    add("--password", help="guests must know this")
    add("--web", nargs="?", type=_whole(0, 65535), const=True, metavar="PORT", help="let phones join")
    add("--start-at", type=_whole(2, 12), metavar="N", help="deal as soon as N seats are filled")
    add("--headless", action="store_true", help="no seat and no screen; the first to join runs the lobby")
    add("--games", type=_whole(1, 10**6), metavar="N", help="close the table after N games")


def _join(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("table", nargs="?", metavar="TABLE|HOST[:PORT]", help="a table's name, or the address on its screen")
    add("--name", help="your name")
    add("--password", help="the table's password")
    role = parser.add_mutually_exclusive_group()
    role.add_argument("--watch", action="store_true", help="see only the public cards")
    role.add_argument("--bot", choices=_LEVELS, help="let a computer play, without a screen")


def _play(parser: argparse.ArgumentParser) -> None:
    _table_flags(parser, bots=3)
    parser.add_argument("--seed", type=int, metavar="N", help="the same number deals the same cards")


def _offline(commands: Mapping[str, argparse.ArgumentParser]) -> None:
    _rules_flags(commands["rules"], "rules")
    commands["rules"].add_argument("--toml", action="store_true", help="print a commented file to edit")
    commands["score"].add_argument("cards", nargs="+", metavar="CARD", help="three cards, such as As 10h 7c")
    _rules_flags(commands["score"])
    commands["replay"].add_argument("file", nargs="?", type=Path, metavar="FILE", help="a game record")
    simulate = commands["simulate"]
    simulate.add_argument("--seats", required=True, metavar="A,B,...", help=f"levels: {', '.join(_LEVELS)}")
    simulate.add_argument("--games", type=_whole(1, 10**8), default=1000, metavar="N", help="default 1000")
    simulate.add_argument("--seed", type=int, metavar="N", help="the same number plays the same games")
    _rules_flags(simulate)


def _whole(least: int, most: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (text.isdecimal() and len(text) < 12 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return convert


def _seconds(text: str) -> float:
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= 60:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds from 0 to 60")
    return seconds
