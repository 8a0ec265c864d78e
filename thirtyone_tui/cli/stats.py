"""`thirtyone stats`: the family league table."""

import sys
from argparse import Namespace

import msgspec

from thirtyone_protocol.text import strip_controls
from thirtyone_tui.records.league import league
from thirtyone_tui.records.library import Library, open_library


def run(arguments: Namespace) -> int:
    library = read_library()
    careers = league(game.summary for game in library.games)
    print(msgspec.json.Encoder(decimal_format="number").encode({"players": careers}).decode())
    return 0


def read_library() -> Library:
    library = open_library()
    for path, reason in library.damaged:
        print(strip_controls(f"thirtyone: Passed over {path}: {reason}"), file=sys.stderr)
    return library
