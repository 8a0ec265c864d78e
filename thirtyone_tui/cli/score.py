"""`thirtyone score`: what a hand is worth and why."""

import json
from argparse import Namespace

from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _
from thirtyone_tui.rules import load, score
from thirtyone_tui.rules.typed_cards import read_cards
from thirtyone_tui.rules.worth import explain


def run(arguments: Namespace) -> int:
    rules = load(arguments.rules, arguments.set)
    cards = read_cards(" ".join(arguments.cards), rules)
    if len(cards) != 3:
        raise BadInputError(_("A hand is three cards, not {number}. Try: thirtyone score As Ks 3d", number=len(cards)))
    value, why = score(cards, rules), explain(cards, rules)
    facts = {
        "points": value.points,
        "kind": value.kind,
        "scoring": value.scoring,
        "beats_points": value.ranked,
        "strength": value.strength,
        "why": why,
    }
    print(json.dumps(facts) if arguments.json else why)
    return 0
