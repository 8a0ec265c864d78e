"""Turns TOML as people type it into TOML: curly quotes or none, spaces in a key, a colon for the equals sign.

What is TOML already stays as it is, and so do comments and line numbers.
"""

import re
from collections.abc import Iterator

import msgspec
import tomli

from thirtyone_protocol import clean_text
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.files.typed_words import QUOTES
from thirtyone_tui.i18n import _

_STRAIGHT = str.maketrans("“”„‟«»\xa0\u202f\u3000＝", '""""""   =')
_TOKEN = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)'
    r"|'''.*?'{3,5}"
    r'|"(?:\\.|[^"\\\n])*"?'
    r"|'[^'\n]*'"
    r"|[“„][^“”„\n]*[“”]"
    r"|#[^\n]*"
    r"|(?<=[=:])[ \t]*[\[{]"  # Only a value that starts with a bracket runs on over lines.
    r"|[\[\]{}\n]",
    re.DOTALL,
)
_CODE_FENCE = re.compile(r"```\w*")
_HEADING = re.compile(r"(\[\[?)([^\[\]#]+)(\]\]?)\s*(#.*)?")
_PAIR = re.compile(r"([^=:#]+)[=:](.*)", re.DOTALL)


def tidied(text: str) -> str:
    """The text as TOML. A malformed list or table stays as it is, so that the parser can say what is wrong."""
    return "".join(each if is_toml(each) else _tidied(each.strip(), line) + "\n" for line, each in statements(text))


def statements(text: str) -> Iterator[tuple[int, str]]:
    """Each line with its number. A list or a string over several lines is one statement."""
    start, line, depth = 0, 1, 0
    for token in _TOKEN.finditer(text):
        if token[0].lstrip(" \t") in ("[", "{"):
            depth += depth > 0 or text[token.start() - 1] in "=:"
        elif token[0] in ("]", "}"):
            depth = max(depth - 1, 0)
        elif token[0] == "\n" and depth == 0:
            yield line, text[start : token.end()]
            start, line = token.end(), line + text.count("\n", start, token.end())
    yield line, text[start:]


def is_toml(text: str) -> bool:
    try:
        tomli.loads(text)
    except tomli.TOMLDecodeError:
        return False
    return True


def _tidied(statement: str, line: int) -> str:
    if not statement or statement.startswith("#"):
        return clean_text(statement, len(statement))
    if _CODE_FENCE.fullmatch(statement):  # It was copied out of a chat or a bug report.
        return ""
    if heading := _HEADING.fullmatch(statement):
        return f"{heading[1]}{_key(heading[2])}{heading[3]}  {heading[4] or ''}".rstrip()
    if pair := _PAIR.fullmatch(statement) or _PAIR.fullmatch(_straightened(statement)):
        return f"{_key(pair[1])} = {_value(pair[2].strip())}"
    raise BadInputError(
        _(
            "Line {number}: '{text}' is not KEY = VALUE. Start a remark with #.",
            number=line,
            text=clean_text(statement, 40),
        )
    )


def _key(typed: str) -> str:
    parts = (part.strip().strip(QUOTES) for part in typed.split("."))
    return ".".join(part if re.fullmatch(r"[A-Za-z0-9_-]+", part) else _string(part) for part in parts)


def _value(typed: str) -> str:
    if is_toml(f"key = {typed}"):
        return typed
    straight = _straightened(typed)  # Only now, because a name may hold a curly quote of its own.
    if is_toml(f"key = {straight}") or "\n" in typed or re.match(r'\{.*=|\[\s*["\']', straight):
        return straight
    words, hash_sign, remark = typed.partition("#")
    return f"{_string(words.strip().rstrip(',;').strip(QUOTES))}  {hash_sign}{remark}".rstrip()


def _straightened(text: str) -> str:
    """Undoes what a word processor does to quotes and spaces. An apostrophe inside a word stays."""
    return re.sub(r"(?<!\w)[‘’‚]|[‘’‚](?!\w)", "'", text.translate(_STRAIGHT))


def _string(text: str) -> str:
    return msgspec.json.encode(clean_text(text, len(text))).decode()  # without control characters, JSON's is TOML's
