"""Text as editors really save it."""

from pathlib import Path

from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.causes import cause

_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def read_bytes(path: Path, most_bytes: int) -> bytes:
    """Reads no further than the limit, so that a huge file or a device is refused at once."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise BadInputError(_("Cannot read it: {reason}.", reason=cause(error))) from None
    if len(data) > most_bytes:
        raise BadInputError(_("It is larger than the limit of {size} KiB.", size=most_bytes // 1024))
    return data


def decoded(data: bytes) -> str:
    """With lines that end in a line feed."""
    from charset_normalizer import from_bytes

    # No threshold, because a name in emoji is no sign of a wrong encoding. Of the readings, the one with most ASCII
    # has the keys in it.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=float("inf"), preemptive_behaviour=False)
    texts = [match for match in matches if "\0" not in str(match) and not str(match).startswith("{\\rtf")]
    if not texts:
        raise BadInputError(_("It is not plain text. Save it as plain text, in UTF-8."))
    best = max(texts, key=lambda match: (match.encoding == "utf_8", len(str(match).encode("ascii", "ignore"))))
    return str(best).replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
