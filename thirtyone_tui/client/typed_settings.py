"""Reads a settings file as people type it and editors save it, or says which setting is wrong."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path

import msgspec
from msgspec import inspect

from thirtyone_protocol import clean_text
from thirtyone_tui.client.settings import Settings
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.rules.spelling import folded, known, listed
from thirtyone_tui.rules.text_files import QUOTES, check_format, read_text, typed_value

_SWITCHES = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
_OTHER_WORDS = {"color": "colour", "four_colors": "four_colours", "high_contrast": "contrast"}


def read_typed_settings(path: Path, newest_format: int, most_bytes: int) -> Settings:
    table = {_word(key): value for key, value in _table(read_text(path, most_bytes)).items()}
    check_format(table.pop("format", newest_format), newest_format)
    return msgspec.convert(_fitted("settings", table, inspect.type_info(Settings)), Settings)


def _table(text: str) -> dict[str, object]:
    try:
        return tomllib.loads(text, parse_float=str)
    except (ValueError, RecursionError):
        return _line_by_line(text)


def _line_by_line(text: str) -> dict[str, object]:
    top: dict[str, object] = {}
    section = top
    for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
        if heading := re.fullmatch(r"\[([^\[\]]+)\]\s*(#.*)?", line):
            section = top
            for name in map(_word, heading[1].split(".")):
                inner = section.setdefault(name, {})
                if not isinstance(inner, dict):
                    raise BadInputError(f"Line {number}: {clean_text(name, 40)} is not a section.")
                section = inner
        elif pair := re.fullmatch(r"([^=:#]+)[=:](.*)", line):
            if (key := _word(pair[1])) in section:
                raise BadInputError(f"Line {number}: {clean_text(key, 40)} is set twice. Remove one of the two.")
            section[key] = typed_value(pair[2].strip())
        elif line and not line.startswith("#"):
            raise BadInputError(f"Line {number}: '{clean_text(line, 40)}' is not KEY = VALUE. Start a remark with #.")
    return top


def _word(text: str) -> str:
    word = folded(text.strip().strip(QUOTES))
    return _OTHER_WORDS.get(word, word)


def _fitted(key: str, value: object, wanted: inspect.Type) -> object:
    """The value as the type that its setting has."""
    if isinstance(wanted, inspect.StructType | inspect.DictType):
        if not isinstance(value, dict):
            raise BadInputError(f"{key} is a section. Write [{key}] on a line of its own.")
        return _section(value, wanted)
    if isinstance(wanted, inspect.VarTupleType):
        return [_fitted(key, item, wanted.item_type) for item in (value if isinstance(value, list) else [value])]
    if isinstance(value, dict | list):
        raise BadInputError(f"{key} takes one value.")
    word = _word(str(value))
    if isinstance(wanted, inspect.BoolType):
        return _SWITCHES[known(word, _SWITCHES, f"a value of {key}", "Use true or false.")]
    if isinstance(wanted, inspect.LiteralType):
        choices = list(map(str, wanted.values))
        return known(word, choices, f"a value of {key}", f"Use {listed(choices)}.")
    if isinstance(wanted, inspect.IntType):
        if not (word.isdecimal() and len(word) < 10 and int(word) <= (wanted.le or 0)):
            raise BadInputError(f"{key} is a whole number from 0 to {wanted.le}.")
        return int(word)
    return word if isinstance(value, bool) else str(value)


def _section(table: Mapping[str, object], wanted: inspect.StructType | inspect.DictType) -> dict[str, object]:
    if isinstance(wanted, inspect.DictType):
        return {_word(key): _fitted(clean_text(key, 40), value, wanted.value_type) for key, value in table.items()}
    types = {field.name: field.type for field in wanted.fields}
    named = {known(_word(key), types, "a setting", f"Here go {listed(types, 'and')}."): key for key in table}
    return {name: _fitted(name, table[key], types[name]) for name, key in named.items()}
