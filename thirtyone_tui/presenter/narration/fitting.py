"""Fits sentences into a small space."""

from unicodedata import east_asian_width

from thirtyone_protocol import clean_text

_SHORT_NAME = 10


def fill(sentences: list[str], width: int) -> tuple[str, str, bool]:
    """Two lines of whole sentences in their order, and whether none had to be left out."""
    first, second, is_all = "", "", True
    for text in sentences:
        if not second and _columns(joined := f"{first} {text}".strip()) <= width:
            first = joined
        elif first and _columns(joined := f"{second} {text}".strip()) <= width:
            second = joined
        else:
            is_all = False
    return first, second, is_all


def _columns(text: str) -> int:
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text)


def shortened(name: str) -> str:
    return name if len(name) <= _SHORT_NAME else clean_text(name, _SHORT_NAME - 2) + ".."
