"""Fits the values of a settings file, as people type them, to the settings; or says which one is wrong."""

from collections.abc import Mapping

import msgspec
from msgspec import inspect

from thirtyone_protocol import clean_text
from thirtyone_tui.app.settings import Settings, setting_rows
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.files.toml import as_text, check_format
from thirtyone_tui.files.typed_words import QUOTES, did_you_mean, folded, use_one_of
from thirtyone_tui.i18n import _

FORMAT = 1

_SWITCHES = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
_OTHER_WORDS = {"color": "colour", "four_colors": "four_colours", "high_contrast": "contrast"}


def typed_settings(table: Mapping[str, object]) -> tuple[Settings, list[str]]:
    """The settings, and a warning for each key that is no setting, which may be a slip or from a later release."""
    named = _by_word(table)
    check_format(named.pop("format", FORMAT), FORMAT)
    warnings: list[str] = []
    return msgspec.convert(_fitted("settings", named, inspect.type_info(Settings), warnings), Settings), warnings


def setting_word(text: str) -> str:
    """A key or a value, as we spell it."""
    word = folded(text.strip().strip(QUOTES))
    return _OTHER_WORDS.get(word, word)


def _by_word(table: Mapping[str, object]) -> dict[str, object]:
    named: dict[str, object] = {}
    for key, value in table.items():
        if (word := setting_word(key)) in named:
            raise BadInputError(_("{key} is set twice. Remove one of the two.", key=clean_text(word, 40)))
        named[word] = value
    return named


def _fitted(key: str, value: object, wanted: inspect.Type, warnings: list[str]) -> object:
    """The value as the type that its setting has."""
    if isinstance(wanted, inspect.StructType | inspect.DictType):
        if not isinstance(value, dict):
            raise BadInputError(_("{key} is a section. Write [{key}] on a line of its own.", key=key))
        return _section(_by_word(value), wanted, warnings)
    if isinstance(wanted, inspect.VarTupleType):
        items = value if isinstance(value, list) else [value]
        return [_fitted(key, item, wanted.item_type, warnings) for item in items]
    if isinstance(value, dict | list):
        raise BadInputError(_("{key} takes one value.", key=key))
    word = setting_word(as_text(value))
    if isinstance(wanted, inspect.BoolType):
        return _SWITCHES[word] if word in _SWITCHES else _chosen(key, word, ["true", "false"])
    if isinstance(wanted, inspect.LiteralType):
        return _chosen(key, word, list(map(str, wanted.values)))
    if isinstance(wanted, inspect.IntType):
        if not (word.isdecimal() and len(word) < 10 and int(word) <= (wanted.le or 0)):
            raise BadInputError(_("{key} is a whole number from 0 to {most}.", key=key, most=wanted.le))
        return int(word)
    return as_text(value)


def _chosen(key: str, word: str, choices: list[str]) -> str:
    if word in choices:
        return word
    complaint = _("'{word}' is not a value of {key}.", word=clean_text(word, 40), key=key)
    raise BadInputError(f"{complaint} {did_you_mean(word, choices) or use_one_of(choices)}")


def _section(
    table: Mapping[str, object], wanted: inspect.StructType | inspect.DictType, warnings: list[str]
) -> dict[str, object]:
    if isinstance(wanted, inspect.DictType):
        return {key: _fitted(clean_text(key, 40), value, wanted.value_type, warnings) for key, value in table.items()}
    for_phones = {row.key for row in setting_rows("touch") if row.inputs == ("touch",)}
    types = {field.name: field.type for field in wanted.fields if field.name not in for_phones}
    for key in table:
        if key not in types:
            complaint = _("'{word}' in settings.toml is not a setting, and is ignored.", word=clean_text(key, 40))
            warnings.append(f"{complaint} {did_you_mean(key, types)}".rstrip())
    return {key: _fitted(key, value, types[key], warnings) for key, value in table.items() if key in types}
