"""`thirtyone tables`."""

import asyncio
import json
from argparse import Namespace

from thirtyone_protocol import PROTOCOL_VERSION
from thirtyone_tui.errors import PlainError
from thirtyone_tui.net.addresses import check_interface
from thirtyone_tui.net.discovery.listing import Listing
from thirtyone_tui.net.discovery.probe import survey


def run(arguments: Namespace) -> int:
    check_interface(arguments.interface)
    found = asyncio.run(survey(arguments.interface))
    if found.trouble and not found.tables:
        raise PlainError(found.trouble)
    if arguments.json:
        print(json.dumps([_as_json(table) for table in found.tables], indent=2))
    elif found.tables:
        print(*map(_as_line, found.tables), sep="\n")
    else:
        print("No tables nearby. If there should be one, run: thirtyone doctor")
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


def _as_line(table: Listing) -> str:
    notes = {
        table.rules: table.rules,
        f"{table.players} player{'' if table.players == 1 else 's'}": True,
        f"playing hand {table.hand}": table.phase == "playing",
        "full": table.full,
        "locked": table.locked,
        "has a password": table.password,
        "you need to update thirtyone": table.protocol > PROTOCOL_VERSION,
        "its host needs to update thirtyone": table.protocol < PROTOCOL_VERSION,
    }
    return f"{table.title} at {table.endpoints[0]}: {', '.join(note for note, applies in notes.items() if applies)}"
