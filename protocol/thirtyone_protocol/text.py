"""Makes other people's text safe to print, and keeps accents, CJK and joined emoji whole."""

import re
import unicodedata

MAX_NAME = 24
MAX_TITLE = 40
MAX_CHAT = 200

_JOINER = "\u200d"
_MOST_MARKS = 8  # a flag such as Scotland's is one emoji and six tags
_ESCAPE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"  # colours and cursor moves
    r"|(?:\x1b[\]PX^_]|[\x90\x98\x9d\x9e\x9f])[^\x07\x1b\x9c]*(?:\x07|\x1b\\|\x9c)"  # titles, links, clipboard
    r"|\x1b[ -/]*[0-~]"
)


def strip_controls(text: str) -> str:
    """The text on one line, without escape sequences, bidi controls or other invisible orders."""
    if text.isprintable():
        return text
    return "".join(" " if char.isspace() else char for char in _ESCAPE.sub("", text) if _is_kept(char))


def clean_text(text: str, limit: int) -> str:
    """A name or a remark as the table shows it: safe, tidy and at most `limit` code points."""
    tidy = " ".join(unicodedata.normalize("NFC", strip_controls(text)).split())
    kept = ""
    for cluster in _clusters(tidy):
        if len(kept) + len(cluster) > limit:
            break
        kept += cluster
    return kept.strip(" " + _JOINER)


def _is_kept(char: str) -> bool:
    if char.isspace():
        return True
    category = unicodedata.category(char)
    return _attaches(char) if category == "Cf" else category not in ("Cc", "Cs")


def _attaches(char: str) -> bool:
    """Whether this is part of the character before it: an accent, a joiner, a skin tone or a flag's tag."""
    return (
        unicodedata.category(char).startswith("M")
        or char in "\u200c\u200d"
        or "\U0001f3fb" <= char <= "\U0001f3ff"
        or "\U000e0020" <= char <= "\U000e007f"
    )


def _clusters(text: str) -> list[str]:
    """Splits text where a cut leaves no half of an emoji. Drops marks that have no base or pile up."""
    clusters: list[str] = []
    marks = 0
    for char in text:
        if _attaches(char):
            marks += 1
            if clusters and marks <= _MOST_MARKS:
                clusters[-1] += char
            continue
        marks = 0
        if clusters and (clusters[-1].endswith(_JOINER) or _is_flag(clusters[-1] + char)):
            clusters[-1] += char
        else:
            clusters.append(char)
    return clusters


def _is_flag(text: str) -> bool:
    return len(text) == 2 and all("\U0001f1e6" <= char <= "\U0001f1ff" for char in text)
