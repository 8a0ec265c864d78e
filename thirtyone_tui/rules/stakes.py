"""A stake in any unit, as people type it."""

import re
from decimal import Decimal

from thirtyone_protocol import clean_text
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _

MAX_UNIT = 16

_STAKE = re.compile(r"(?P<before>[^\d.,]*)(?P<amount>\d{1,6}(?:[.,]\d{1,2})?|[.,]\d{1,2})(?P<after>[^\d.,]\D*)?")
_THOUSANDS_OR_DECIMALS = re.compile(r"[^\d.,]*([1-9]\d{0,2})[.,](\d{3})\D*")


def read_stake(text: str) -> tuple[Decimal, str | None]:
    """The amount and, if one is named, the unit of `0,50`, `$2` or `2 sweets`."""
    if unclear := _THOUSANDS_OR_DECIMALS.fullmatch(text):
        whole, rest = unclear.groups()
        raise BadInputError(
            _(
                "stake cannot be '{value}', which could mean {large} or {small}. "
                "Write it without a sign for thousands, and with at most two decimals.",
                value=text,
                large=whole + rest,
                small=f"{whole}.{rest}".rstrip("0").rstrip("."),
            )
        )
    found = _STAKE.fullmatch(re.sub(r"\+ ?(?=[\d.,])|^\+(?=\S)", "", text))
    units = [unit.strip() for unit in found.group("before", "after") if unit and unit.strip()] if found else []
    if not found or len(units) > 1 or any(sign in text for sign in "-−–"):
        raise BadInputError(
            _(
                "stake cannot be '{value}'. Use an amount below a million with at most two decimals, "
                "such as 0.50, $2 or 3 sweets, or none.",
                value=text,
            )
        )
    return Decimal(found["amount"].replace(",", ".")), read_unit(units[0]) if units else None


def read_unit(text: str) -> str:
    unit = clean_text(text, MAX_UNIT + 1)
    if not 0 < len(unit) <= MAX_UNIT or any(char.isdecimal() for char in unit):
        raise BadInputError(
            _(
                "stake_unit cannot be '{value}'. Use a sign or a word of up to {most} letters.",
                value=text,
                most=MAX_UNIT,
            )
        )
    return unit


def figure(amount: Decimal) -> str:
    """`2` or `0.50`."""
    return f"{amount:.2f}".removesuffix(".00")
