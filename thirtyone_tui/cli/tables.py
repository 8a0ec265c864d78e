"""`thirtyone tables`: lists the tables on this network."""

import asyncio
import json
from argparse import Namespace

from thirtyone_tui.errors import PlainError
from thirtyone_tui.i18n import _
from thirtyone_tui.net.addresses import check_interface
from thirtyone_tui.net.discovery.listing import Listing
from thirtyone_tui.net.discovery.probe import survey
from thirtyone_tui.presenter.wording.listings import in_one_line


def run(arguments: Namespace) -> int:
    check_interface(arguments.interface)
    found = asyncio.run(survey(arguments.interface))
    if found.trouble and not found.tables:
        raise PlainError(found.trouble)
    if arguments.json:
        print(json.dumps([_as_json(table) for table in found.tables], indent=2))
    elif found.tables:
        print(*map(in_one_line, found.tables), sep="\n")
    else:
        print(_("No tables nearby. If there should be one, run: thirtyone doctor"))
    return 0


def _as_json(table: Listing) -> dict[str, object]:
    return {
        "name": table.title,
        "rules": table.rules,
        "players": table.players,
        "address": table.addresses[0],
        "port": table.port,
        "phase": table.phase,
        "password": table.password,
        "locked": table.locked,
        "protocol": table.protocol,
    }
