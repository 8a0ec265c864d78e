"""What rules files and game records share: text as editors really save it, and TOML strings."""

import codecs
import json
import re
import tomllib
from pathlib import Path

from thirtyone_tui.errors import BadInputError

QUOTES = "\"'“”„‟‘’‚«»"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRAIGHT = str.maketrans("“”„‟«»\xa0\u202f\u3000＝", '""""""   =')


def read_text(path: Path, most_bytes: int) -> str:
    """Reads no further than the limit, so that a huge file or a device is refused at once."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise BadInputError(f"Cannot read it: {error.strerror}.") from None
    if len(data) > most_bytes:
        raise BadInputError(f"It is larger than the limit of {most_bytes // 1024:,} KiB.")
    return decoded(data)


def decoded(data: bytes) -> str:
    """From UTF-8, UTF-16 or Windows' Western code page, with lines that end in a line feed."""
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text and not text.startswith("{\\rtf"):
            text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
            return re.sub(r"(?m)^```\w*$", "", text)  # It may have been copied out of a chat or a bug report.
    raise BadInputError("It is not plain text. Save it as plain text, in UTF-8.")


def straightened(text: str) -> str:
    """Undoes what a word processor does to quotes and spaces. An apostrophe inside a word stays."""
    return re.sub(r"(?<!\w)[‘’‚]|[‘’‚](?!\w)", "'", text.translate(_STRAIGHT))


def typed_value(text: str) -> object:
    """What follows the `=` of a line: as TOML if it is that, or else as the bare words before any remark."""
    for attempt in (text, straightened(text)):
        try:
            # Decimals stay as typed: 1.000 may be a thousand.
            return tomllib.loads(f"value = {attempt}", parse_float=str)["value"]
        except (ValueError, RecursionError):
            continue
    return text.partition("#")[0].strip().rstrip(",;").strip(QUOTES)


def quoted(text: str) -> str:
    """As a TOML string, whose escapes are JSON's but for one more control character."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


def toml_value(text: str) -> str:
    """An option's value, given as `--set` takes it."""
    if text in ("yes", "no"):
        return "true" if text == "yes" else "false"
    return text if text.replace(".", "", 1).isdecimal() else quoted(text)


def check_format(value: object, newest: int) -> None:
    is_short = isinstance(value, str) or (isinstance(value, int) and value.bit_length() < 32)
    text = str(value).strip().removesuffix(".0") if is_short else ""
    if not (text.isdecimal() and len(text) < 10 and int(text) > 0):
        raise BadInputError(f"format is a whole number. Write format = {newest}.")
    if int(text) > newest:
        raise BadInputError(f"It is in format {text}, from a newer thirtyone. Update thirtyone to read it.")


def _encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    if b"\0" in data[:2]:  # UTF-16 without a mark: the first character is surely ASCII.
        return ("utf-16-be" if data[0] == 0 else "utf-16-le",)
    return ("utf-8", "cp1252")
