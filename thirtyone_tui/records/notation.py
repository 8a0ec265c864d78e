"""A move as a record writes it."""

import re
from functools import lru_cache

from thirtyone_protocol import Move, MoveKind, clean_text
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.files.typed_words import did_you_mean, use_one_of
from thirtyone_tui.i18n import _
from thirtyone_tui.rules import Rules
from thirtyone_tui.rules.typed_cards import read_cards

NEWEST_FORMAT = 3

_AND_KNOCK = " and knock"
_BARE_KINDS: tuple[MoveKind, ...] = ("keep", "switch", "draw", "take", "swap_all", "replace", "pass", "knock")
_BARE = {kind.replace("_", " "): Move(kind) for kind in _BARE_KINDS}
_FORMS = (*_BARE, "discard 3d", "swap 7h for Ks")


def move_text(move: Move) -> str:
    words = [move.kind.replace("_", " "), *move.give, *(("for", *move.take) if move.take else ())]
    return " ".join(words) + (_AND_KNOCK if move.knock else "")


@lru_cache(maxsize=8192)
def read_move(text: str, rules: Rules) -> Move:
    text = " ".join(text.lower().replace("_", " ").split())
    knock = text.endswith(_AND_KNOCK)
    text = text.removesuffix(_AND_KNOCK)
    if text in _BARE:
        return Move(_BARE[text].kind, knock=knock)
    if text.startswith("discard "):
        return Move("discard", read_cards(text.removeprefix("discard "), rules), knock=knock)
    if swap := re.fullmatch(r"swap (.{1,40}) for (.{1,40})", text):
        return Move("swap", read_cards(swap[1], rules), read_cards(swap[2], rules), knock)
    verb, verbs = text.partition(" ")[0], (*_BARE_KINDS, "discard", "swap")
    cure = (verb not in verbs and did_you_mean(verb, verbs)) or use_one_of(_FORMS)
    complaint = _("'{word}' is not a move.", word=clean_text(text, 40))
    raise BadInputError(f"{complaint} {cure}")
