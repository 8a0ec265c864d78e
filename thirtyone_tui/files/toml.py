"""The TOML of rules files, settings and records. Valid TOML means what it says; anything else is tidied first."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import tomli  # unlike tomllib, it reads TOML 1.1 on every Python

from thirtyone_protocol import clean_text
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.files.text import decoded, read_bytes
from thirtyone_tui.files.untidy_toml import is_toml, statements, tidied
from thirtyone_tui.i18n import _

# The parser needs up to a kilobyte for each table, list or line, and quadratic time for the parts of a dotted key.
_MOST_PARTS = 200_000
_LONG_DOTTED_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+')[ \t]*+){32}""")


class Document(NamedTuple):
    text: str
    """Valid TOML, with the comments and the line numbers of the file."""
    table: dict[str, Any]
    """The values. A number with a point is kept as text, because 1.000 may be meant as a thousand."""

    def line_of(self, *keys: str) -> int:
        """The number of the line that sets the value at these keys."""
        return next((line for line, path in _paths(self.text) if path[: len(keys)] == keys[: len(path)]), 1)


def read_toml(path: Path, most_bytes: int) -> Document:
    return parse_toml(read_bytes(path, most_bytes))


def parse_toml(source: str | bytes) -> Document:
    try:
        with suppress(tomli.TOMLDecodeError, UnicodeDecodeError):
            return _parsed(_within_limits(source if isinstance(source, str) else source.decode()))  # TOML is UTF-8
        text = _within_limits(tidied(_within_limits(source if isinstance(source, str) else decoded(source))))
        try:
            return _parsed(text)
        except tomli.TOMLDecodeError as error:
            raise BadInputError(_repeated_key(text) or _not_toml(error)) from None
    except (RecursionError, ValueError):
        raise BadInputError(_("A value in it is far too long or too deeply nested.")) from None


def as_text(value: object) -> str:
    """Writes one TOML value as a person might have typed it."""
    if isinstance(value, bool):
        return "true" if value else "false"
    return hex(value) if isinstance(value, int) and value.bit_length() > 64 else str(value)


def check_format(value: object, newest: int) -> None:
    text = "" if isinstance(value, dict | list) else as_text(value).strip().removesuffix(".0")
    if not (text.isdecimal() and len(text) < 10 and int(text) > 0):
        raise BadInputError(_("format is a whole number. Write format = {newest}.", newest=newest))
    if int(text) > newest:
        raise BadInputError(
            _("It is in format {format}, from a newer thirtyone. Update thirtyone to read it.", format=text)
        )


def on_line(number: int, problem: object) -> str:
    return _("Line {number}: {problem}", number=number, problem=problem)


def set_twice(key: str, first_line: int) -> str:
    return _("{key} is already set on line {line}. Remove one of the two.", key=clean_text(key, 40), line=first_line)


def quoted(text: str) -> str:
    """Writes text as a TOML string, which is JSON's but for one character. tomlkit is too slow to import for this."""
    return msgspec.json.encode(text).decode().replace("\x7f", "\\u007f")


def _parsed(text: str) -> Document:
    return Document(text, tomli.loads(text, parse_float=_decimal))


def _within_limits(text: str) -> str:
    if sum(map(text.count, "[{.\n")) > _MOST_PARTS:
        raise BadInputError(_("It has too many lines, lists or tables."))
    if _LONG_DOTTED_KEY.search(text):
        raise ValueError
    return text


def _decimal(typed: str) -> str:
    if "e" in typed.lower():
        return f"{float(typed):.15g}"
    whole, point, decimals = typed.replace("_", "").removeprefix("+").partition(".")
    if len(decimals) > 3 or (len(decimals) == 3 and whole == "0"):  # These cannot be thousands.
        decimals = decimals.rstrip("0").ljust(2, "0")
    return whole + point + decimals


def _paths(text: str) -> Iterator[tuple[int, tuple[str, ...]]]:
    """The line and the keys of each `key = value`. The tables of a list are told apart by their line."""
    section: tuple[str, ...] = ()
    for line, statement in statements(text):
        path: tuple[str, ...] = ()
        value = tomli.loads(statement) if is_toml(statement) else {}
        while isinstance(value, dict) and len(value) == 1:
            ((key, value),) = value.items()
            path += (key,)
        if statement.lstrip().startswith("["):
            section = (*path, str(line)) if isinstance(value, list) else path
        elif path:
            yield line, section + path


def _repeated_key(text: str) -> str | None:
    first_lines: dict[tuple[str, ...], int] = {}
    for line, path in _paths(text):
        if (first := first_lines.setdefault(path, line)) != line:
            return on_line(line, set_twice(path[-1], first))
    return None


def _not_toml(error: tomli.TOMLDecodeError) -> str:
    return _("It is not TOML: {reason}. Check the quotes and commas.", reason=clean_text(str(error), 200))
