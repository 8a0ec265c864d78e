"""Lists and amounts, as the current language writes them."""

import unicodedata
from collections.abc import Sequence

from thirtyone_tui.i18n.language import pgettext

# A unit is a family's own word. Only these are known well enough to be put in the singular.
_ONE = {
    **{f"{unit}s": unit for unit in ("bean", "button", "cent", "chip", "coin", "dollar", "euro", "point", "sweet")},
    "matches": "match",
    "pennies": "penny",
}


def and_list(words: Sequence[str]) -> str:
    """As in "Mia, Dad and Leo"."""
    if len(words) < 2:
        return "".join(words)
    return pgettext("end of a list", "{others} and {last}", others=", ".join(words[:-1]), last=words[-1])


def or_list(words: Sequence[str]) -> str:
    if len(words) < 2:
        return "".join(words)
    return pgettext("end of a list", "{others} or {last}", others=", ".join(words[:-1]), last=words[-1])


def amount(hundredths: int, unit: str, *, signed: bool = False) -> str:
    """As in "$2", "-€0.50" and "3 sweets". `signed` marks a gain with a plus."""
    sign = "-" if hundredths < 0 else "+" if signed and hundredths else ""
    whole, cents = divmod(abs(hundredths), 100)
    figure = pgettext("a number with decimals", "{whole}.{cents}", whole=whole, cents=f"{cents:02}") if cents else whole
    if unit and unicodedata.category(unit[-1]) == "Sc":
        return sign + pgettext("an amount of money", "{currency}{figure}", currency=unit, figure=figure)
    return f"{sign}{figure} {_ONE.get(unit, unit) if abs(hundredths) == 100 else unit}".rstrip()
