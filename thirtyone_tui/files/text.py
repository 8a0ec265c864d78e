"""Reads a file that a person may have edited: its bytes up to a limit, and its text in any usual encoding."""

from contextlib import suppress
from pathlib import Path

from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.causes import cause

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def read_bytes(path: Path, most_bytes: int) -> bytes:
    """A file's bytes. It reads no further than the limit, so that a huge file or a device is refused at once."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise BadInputError(_("Cannot read it: {reason}.", reason=cause(error))) from None
    if len(data) > most_bytes:
        raise BadInputError(_("It is larger than the limit of {size} KiB.", size=most_bytes // 1024))
    return data


def decoded(data: bytes) -> str:
    """The text of a file in any of the usual encodings, with lines that end in a line feed."""
    import chardet

    data = data.removesuffix(b"\x1a")  # `copy` on Windows ends a file with Ctrl+Z
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    with suppress(UnicodeError):
        if encoding and not data.startswith(b"{\\rtf"):
            return data.decode(encoding).replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    raise BadInputError(_("It is not plain text. Save it as plain text, in UTF-8."))
