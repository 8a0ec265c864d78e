"""Options and their values as text: read however people write them, written one way."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from typing import TypeAlias

from thirtyone_protocol import clean_text
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.rules.options import OPTIONS, Option
from thirtyone_tui.rules.rules import Rules
from thirtyone_tui.rules.stakes import figure, read_stake, read_unit
from thirtyone_tui.rules.text_files import QUOTES

Setting: TypeAlias = bool | int | Decimal | str
"""The value of one field of `Rules`."""

PLAIN = Rules(preset="", title="")
"""Every option at its default."""

_YES = ("yes", "true", "on", "y", "1")
_NO = ("no", "false", "off", "n", "0", "none", "nothing")
_LONGEST = 64


def read_setting(key: str, value: object) -> dict[str, Setting]:
    """The fields that one `KEY=VALUE` sets. Only a stake with a unit sets two."""
    option = OPTIONS[known(key, OPTIONS, "an option", "See them all with 'thirtyone rules --toml'.")]
    text = clean_text(str(value), _LONGEST).strip(QUOTES + " ")
    if not text:
        raise BadInputError(f"{option.key} has no value. {_allowed(option)}")
    if option.free == "unit":
        return {option.key: read_unit(text)}
    if option.free == "amount":
        amount, unit = (Decimal(0), None) if folded(text) in _NO else read_stake(text)
        return {"stake": amount, "stake_unit": unit} if amount and unit else {"stake": amount}
    choice = _choice(option, _as_number(text) or folded(text))
    if choice is None:
        guess = _did_you_mean(folded(text), () if option.free else option.choices)
        raise BadInputError(f"{option.key} cannot be '{text}'. {guess}{_allowed(option)}")
    default = getattr(PLAIN, option.key)
    return {option.key: choice == "yes" if isinstance(default, bool) else type(default)(choice)}


def spelt(rules: Rules, key: str) -> str:
    """An option's value as `--set` takes it."""
    value = getattr(rules, key)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Decimal):
        return figure(value) if value else "none"
    return str(value)


def folded(text: str) -> str:
    """Without the differences of case, width, spaces and hyphens."""
    return re.sub(r"[\s_–-]+", "_", unicodedata.normalize("NFKC", text).strip()).casefold()


def known(word: str, words: Iterable[str], what: str, advice: str) -> str:
    """The one of `words` that is meant, or an error that suggests the nearest."""
    words = list(words)
    if (meant := word if word in words else folded(word)) in words:
        return meant
    guess = _did_you_mean(folded(word[:_LONGEST]), words).strip()
    raise BadInputError(f"'{clean_text(word, _LONGEST)}' is not {what}. {guess or advice}")


def listed(words: Iterable[str], last: str = "or") -> str:
    """`a, b or c`."""
    *most, final = words
    return f"{', '.join(most)} {last} {final}" if most else final


def _as_number(text: str) -> str | None:
    """`30,5`, `30½`, `30.50` and `30 1/2` are all `30.5`. Three decimals might be thousands, and are no number."""
    found = re.fullmatch(r"\+?(\d{1,6})(?:[.,](\d{1,2}))?", re.sub(r" ?½| 1/2", ".5", text))
    return f"{int(found[1])}.{found[2] or 0}".rstrip("0").rstrip(".") if found else None


def _choice(option: Option, word: str) -> str | None:
    if isinstance(option.free, range) and word.isdecimal():
        return word if int(word) in option.free else None
    for value, label in option.choices.items():
        if word in (value, folded(label)):
            return value
    alike: tuple[str, ...] = _YES if word in _YES else _NO if word in _NO else ()
    if word == "1":
        alike += ("one",)
    return next((value for value in option.choices if value in alike and value != "1"), None)


def _did_you_mean(word: str, words: Iterable[str]) -> str:
    from difflib import get_close_matches

    # A near miss among numbers is no misspelling.
    words = [each for each in words if not each[0].isdecimal()]
    guesses = get_close_matches(word, words, n=1) or [each for each in words if word and word in each.split("_")]
    return f"Did you mean '{guesses[0]}'? " if guesses else ""


def _allowed(option: Option) -> str:
    if isinstance(option.free, range):
        return f"Use a whole number from {option.free[0]} to {option.free[-1]}."
    return f"{'For example,' if option.free else 'Use'} {listed(option.choices)}."
