"""Lists, amounts, numbers of lives and dates, as the current language writes them."""

import time
import unicodedata
from collections.abc import Sequence

from thirtyone_tui.i18n.language import ngettext, pgettext

# A unit is a family's own word. Only these are known well enough to be put in the singular.
_ONE = {
    **{f"{unit}s": unit for unit in ("bean", "button", "cent", "chip", "coin", "dollar", "euro", "point", "sweet")},
    "matches": "match",
    "pennies": "penny",
}


def and_list(words: Sequence[str]) -> str:
    """Joins words as in "Mia, Dad and Leo"."""
    if len(words) < 2:
        return "".join(words)
    return pgettext("end of a list", "{others} and {last}", others=", ".join(words[:-1]), last=words[-1])


def or_list(words: Sequence[str]) -> str:
    if len(words) < 2:
        return "".join(words)
    return pgettext("end of a list", "{others} or {last}", others=", ".join(words[:-1]), last=words[-1])


def amount(hundredths: int, unit: str, *, signed: bool = False) -> str:
    """Writes a stake or a sum as in "$2", "-€0.50" and "3 sweets". `signed` marks a gain with a plus."""
    sign = "-" if hundredths < 0 else "+" if signed and hundredths else ""
    whole, cents = divmod(abs(hundredths), 100)
    figure = pgettext("a number with decimals", "{whole}.{cents}", whole=whole, cents=f"{cents:02}") if cents else whole
    if unit and unicodedata.category(unit[-1]) == "Sc":
        return sign + pgettext("an amount of money", "{currency}{figure}", currency=unit, figure=figure)
    return f"{sign}{figure} {_ONE.get(unit, unit) if abs(hundredths) == 100 else unit}".rstrip()


def decimal(number: float) -> str:
    """Writes a number to one decimal place, as in "27.5"."""
    whole, _point, tenths = f"{number:.1f}".partition(".")
    return pgettext("a number with decimals", "{whole}.{cents}", whole=whole, cents=tenths)


def decimal_mark() -> str:
    """The current language's point or comma before the decimals."""
    return pgettext("a number with decimals", "{whole}.{cents}", whole="", cents="")


def date(seconds: float) -> str:
    """The local day of a time since 1970, as in "6 Mar 2026"."""
    when = time.localtime(seconds)
    month = pgettext("twelve words: the months, short", "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[
        when.tm_mon - 1
    ]
    return pgettext("a date", "{day} {month} {year}", day=when.tm_mday, month=month, year=when.tm_year)


def date_and_time(seconds: float) -> str:
    """The local day and time of a time since 1970, as in "Fri 6 Mar 2026, 21:40"."""
    when = time.localtime(seconds)
    weekday = pgettext("seven words: the days of the week, short", "Mon Tue Wed Thu Fri Sat Sun").split()[when.tm_wday]
    clock = time.strftime("%H:%M", when)
    return pgettext("a date and a time", "{weekday} {date}, {time}", weekday=weekday, date=date(seconds), time=clock)


def lives_in_words(count: int, name: str, own_name: tuple[str, str] | None) -> str:
    """Writes a number of lives, as in "1 corner" and "3 tokens". `own_name` is a family's singular and plural."""
    if own_name:
        return f"{count} {own_name[0] if count == 1 else own_name[1]}"
    match name:
        case "corners":
            return ngettext("{count} corner", "{count} corners", count)
        case "counters":
            return ngettext("{count} counter", "{count} counters", count)
        case "tokens":
            return ngettext("{count} token", "{count} tokens", count)
    return ngettext("{count} life", "{count} lives", count)
