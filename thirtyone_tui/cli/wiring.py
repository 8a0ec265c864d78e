"""Turns parsed arguments into the options and the laptop that the rest of the program takes."""

from argparse import Namespace
from itertools import cycle, islice
from typing import TYPE_CHECKING

from thirtyone_tui.app.laptop import Laptop
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _

if TYPE_CHECKING:
    from thirtyone_tui.host.hosted_table import HostedTable
    from thirtyone_tui.host.options import HostOptions
    from thirtyone_tui.host.phones import PhoneGateway


def build_laptop(arguments: Namespace) -> Laptop:
    """The laptop as the flags set it up. Raises for flags that cannot work."""
    options = host_options(arguments) if arguments.command in ("host", "play") else None
    any_name = getattr(arguments, "name", None) is None
    return Laptop(_open_gateway, options, interface=arguments.interface, any_name=any_name)


async def _open_gateway(hosted: "HostedTable", port: int | None, code: str | None) -> "PhoneGateway":
    from thirtyone_tui.cli.gateway import open_gateway  # a guest never loads the host's code

    return await open_gateway(hosted, port, code)


def host_options(arguments: Namespace) -> "HostOptions":
    """The options for the table that `host` or `play` opens."""
    from thirtyone_tui.host.options import HostOptions
    from thirtyone_tui.rules import check_players, load
    from thirtyone_tui.rules.spelling import read_setting

    rules, robots = load(arguments.rules, arguments.set), _robots(arguments.level, arguments.bots)
    if arguments.command == "play":
        if not arguments.resume:
            check_players(rules, len(robots) + 1)
        return HostOptions(
            solo=True, rules=rules, robots=robots, pace=arguments.pace, record=arguments.record, seed=arguments.seed
        )
    return HostOptions(
        rules=rules,
        stake_is_chosen=any("stake" in read_setting(*setting.split("=", 1)) for setting in arguments.set),
        robots=robots,
        pace=arguments.pace,
        record=arguments.record,
        title=arguments.table,
        start_at=arguments.start_at,
        games=arguments.games,
        headless=arguments.headless,
        interface=arguments.interface,
        port=arguments.port,
        password=arguments.password,
        phones=arguments.web is not None,
        phone_port=None if arguments.web is True else arguments.web,
    )


def _robots(levels: tuple[str, ...], count: int) -> tuple[str, ...]:
    if len(levels) > max(count, 1):
        raise BadInputError(
            _("--level names more levels than there are robots. Add --bots {count}.", count=len(levels))
        )
    return tuple(islice(cycle(levels), count))
