"""A stake in any unit, as people type it."""

import re
from decimal import Decimal

from thirtyone_protocol import clean_text
from thirtyone_tui.errors import BadValueError
from thirtyone_tui.i18n import _

MAX_UNIT = 16

_STAKE = re.compile(r"(?P<before>[^\d.,]*)(?P<amount>\d{1,6}(?:[.,]\d{1,2})?|[.,]\d{1,2})(?P<after>[^\d.,]\D*)?")
_THOUSANDS_OR_DECIMALS = re.compile(r"[^\d.,]*([1-9]\d{0,2})[.,](\d{3})\D*")


def read_stake(text: str) -> tuple[Decimal, str | None]:
    """The amount and, if one is named, the unit of `0,50`, `$2` or `2 sweets`."""
    if unclear := _THOUSANDS_OR_DECIMALS.fullmatch(text):
        whole, rest = unclear.groups()
        doubt = _(
            "It could mean {large} or {small}. Write it without a sign for thousands, and with at most two decimals.",
            large=whole + rest,
            small=f"{whole}.{rest}".rstrip("0").rstrip("."),
        )
        raise bad_value("stake", text, doubt)
    found = _STAKE.fullmatch(re.sub(r"\+ ?(?=[\d.,])|^\+(?=\S)", "", text))
    units = [unit.strip() for unit in found.group("before", "after") if unit and unit.strip()] if found else []
    if not found or len(units) > 1 or any(sign in text for sign in "-−–"):
        advice = _("Use an amount below a million with at most two decimals, such as 0.50, $2 or 3 sweets, or none.")
        raise bad_value("stake", text, advice)
    return Decimal(found["amount"].replace(",", ".")), read_unit(units[0]) if units else None


def read_unit(text: str) -> str:
    unit = clean_text(text, MAX_UNIT + 1)
    if not 0 < len(unit) <= MAX_UNIT or any(char.isdecimal() for char in unit):
        raise bad_value("stake_unit", text, _("Use a sign or a word of up to {most} letters.", most=MAX_UNIT))
    return unit


def bad_value(key: str, text: str, advice: str, guess: str = "") -> BadValueError:
    """The error for a value that an option cannot take. A `guess` at what was meant is in a file's words."""
    in_a_file = " ".join(filter(None, [_("{option} cannot be '{value}'.", option=key, value=text), guess, advice]))
    return BadValueError(in_a_file, " ".join([_("'{value}' is not possible here.", value=text), advice]))


def figure(amount: Decimal) -> str:
    """Writes an amount as `2` or `0.50`."""
    return f"{amount:.2f}".removesuffix(".00")
