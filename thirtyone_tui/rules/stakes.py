"""Amounts in any unit, as people type and read them."""

import re
import unicodedata
from decimal import Decimal

from thirtyone_protocol import clean_text
from thirtyone_tui.errors import BadInputError

MAX_UNIT = 16

_STAKE = re.compile(r"(?P<before>[^\d.,]*)(?P<amount>\d{1,6}(?:[.,]\d{1,2})?|[.,]\d{1,2})(?P<after>[^\d.,]\D*)?")


def read_stake(text: str) -> tuple[Decimal, str | None]:
    """The amount and, if one is named, the unit of `0,50`, `$2` or `2 sweets`."""
    found = _STAKE.fullmatch(text)
    units = [unit.strip() for unit in found.group("before", "after") if unit and unit.strip()] if found else []
    if not found or len(units) > 1 or any(sign in text for sign in "-−–"):
        raise BadInputError(
            f"stake cannot be '{text}'. Use an amount below a million with at most two decimals, "
            "such as 0.50, $2 or 3 sweets, or none."
        )
    return Decimal(found["amount"].replace(",", ".")), read_unit(units[0]) if units else None


def read_unit(text: str) -> str:
    unit = clean_text(text, MAX_UNIT + 1)
    if not 0 < len(unit) <= MAX_UNIT or any(char.isdecimal() for char in unit):
        raise BadInputError(f"'{text}' cannot be a stake's unit. Use a sign or a word of up to {MAX_UNIT} letters.")
    return unit


def figure(amount: Decimal) -> str:
    """`2` or `0.50`."""
    return f"{amount:.2f}".removesuffix(".00")


def money(amount: Decimal, unit: str, *, signed: bool = False) -> str:
    """`$2`, `-€0.50`, `3 sweets` or `1 sweet`. `signed` marks a gain with a plus."""
    sign = "-" if amount < 0 else "+" if signed and amount else ""
    if unit and unicodedata.category(unit[-1]) == "Sc":
        return f"{sign}{unit}{figure(abs(amount))}"
    return f"{sign}{figure(abs(amount))} {_singular(unit) if abs(amount) == 1 and unit.islower() else unit}".rstrip()


def _singular(unit: str) -> str:
    """Only the endings that English is sure of: "cookies" and "pennies" stay as they were typed."""
    if unit.endswith(("ches", "shes", "sses", "xes")):
        return unit[:-2]
    return unit if unit.endswith(("ies", "oes", "ss", "us")) or len(unit) < 4 else unit.removesuffix("s")
