"""Options, their values and stakes as text: read however people write them, and written one way."""

import re
from decimal import Decimal
from typing import TypeAlias

from thirtyone_protocol import clean_text
from thirtyone_tui.errors import BadValueError
from thirtyone_tui.files.typed_words import LONGEST_WORD, QUOTES, did_you_mean, folded, known, use_one_of
from thirtyone_tui.i18n import N_, _
from thirtyone_tui.i18n.formats import or_list
from thirtyone_tui.rules.options import OPTIONS, RuleOption
from thirtyone_tui.rules.rules import Rules

Setting: TypeAlias = bool | int | Decimal | str
"""The value of one field of `Rules`."""

DEFAULT_RULES = Rules(preset="", title="")
"""Every option at its default."""

_YES = ("yes", "true", "on", "y", "1")
_NO = ("no", "false", "off", "n", "0", "none", "nothing")
_LONGEST_LIVES_NAME = 16
MAX_UNIT = 16

_STAKE = re.compile(r"(?P<before>[^\d.,]*)(?P<amount>\d{1,6}(?:[.,]\d{1,2})?|[.,]\d{1,2})(?P<after>[^\d.,]\D*)?")
_THOUSANDS_OR_DECIMALS = re.compile(r"[^\d.,]*([1-9]\d{0,2})[.,](\d{3})\D*")


def option_key(word: str, *others: str) -> str:
    """The option, or the one of these other keys, that is meant."""
    advice = N_("See them all with 'thirtyone rules --toml'.")
    return known(word, (*others, *OPTIONS), N_("'{word}' is not an option."), advice)


def read_setting(key: str, value: object) -> dict[str, Setting]:
    """The fields that one `KEY=VALUE` sets. Only a stake with a unit sets two."""
    option = OPTIONS[option_key(key)]
    text = clean_text(str(value), LONGEST_WORD).strip(QUOTES + " ")
    if not text:
        raise BadValueError(f"{_('{option} has no value.', option=option.key)} {_allowed(option)}", _allowed(option))
    if option.free == "unit":
        return {option.key: read_unit(text)}
    if option.free == "amount":
        amount, unit = (Decimal(0), None) if folded(text) in _NO else read_stake(text)
        return {"stake": amount, "stake_unit": unit} if amount and unit else {"stake": amount}
    choice = _choice(option, _as_number(text) or folded(text))
    if choice is None and option.free == "word":
        choice = _singular_and_plural(text)
    if choice is None:
        raise bad_value(option.key, text, _allowed(option), did_you_mean(text, option.choices))
    default = getattr(DEFAULT_RULES, option.key)
    return {option.key: choice == "yes" if isinstance(default, bool) else type(default)(choice)}


def spelt(rules: Rules, key: str) -> str:
    """An option's value as `--set` takes it."""
    value = getattr(rules, key)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Decimal):
        return figure(value) if value else "none"
    return str(value)


def _as_number(text: str) -> str | None:
    """A typed number in standard form: `30,5`, `30½` and `30 1/2` give `30.5`.

    Three decimals give None, since they might be thousands.
    """
    found = re.fullmatch(r"\+?(\d{1,6})(?:[.,](\d{1,2}))?", re.sub(r" ?½| 1/2", ".5", text))
    return f"{int(found[1])}.{found[2] or 0}".rstrip("0").rstrip(".") if found else None


def _choice(option: RuleOption, word: str) -> str | None:
    if isinstance(option.free, range) and word.isdecimal():
        return word if int(word) in option.free else None
    for value, label in option.choices.items():
        if word in (value, folded(label)):
            return value
    alike: tuple[str, ...] = _YES if word in _YES else _NO if word in _NO else ()
    if word == "1":
        alike += ("one",)
    return next((value for value in option.choices if value in alike and value != "1"), None)


def _singular_and_plural(text: str) -> str | None:
    """A typed pair of words in standard form: `bean / beans` and `bean, beans` give `bean/beans`."""
    words = [clean_text(word, LONGEST_WORD).strip(QUOTES + " ") for word in re.split("[/,]", text)]
    return "/".join(words) if len(words) == 2 and all(0 < len(word) <= _LONGEST_LIVES_NAME for word in words) else None


def _allowed(option: RuleOption) -> str:
    if isinstance(option.free, range):
        return _("Use a whole number from {least} to {most}.", least=option.free[0], most=option.free[-1])
    if option.free == "word":
        return _(
            "Use {choices}, or your own singular and plural of up to {most} letters each, as in bean/beans.",
            choices=", ".join(option.choices),
            most=_LONGEST_LIVES_NAME,
        )
    return (
        _("For example, {choices}.", choices=or_list([*option.choices])) if option.free else use_one_of(option.choices)
    )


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
