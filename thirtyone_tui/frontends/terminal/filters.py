"""The last step before the terminal, so that "ASCII only" and "no colour" hold for every widget."""

import unicodedata
from functools import lru_cache

from rich.cells import split_graphemes
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_STAND_INS = {
    "-": "─━–—·",
    "=": "═",
    "|": "│┃║▌▐▏▕▊▎",
    "+": "┌┐└┘╭╮╰╯├┤┬┴┼╟╢╞╡",
    "#": "╔╗╚╝█▓▒",
    ":": "░",
    " ": "▀▄▁▔\N{NO-BREAK SPACE}",
    "/": "╱",
    "\\": "╲",
    ">": "►▶→›»",
    "<": "◄◀←‹«",
    "^": "▲↑",
    "v": "▼↓✓",
    "*": "●•★◆",
    "o": "○",
    "x": "×✗",
    ".": "…",
    "'": "‘’‚",
    '"': "“”„",
    "E": "€",
    "L": "£",
    "c": "♣",
    "d": "♦",
    "h": "♥",
    "s": "♠",
}
_TO_ASCII = {fancy: plain for plain, fancies in _STAND_INS.items() for fancy in fancies}


@lru_cache(maxsize=512)
def to_ascii(text: str) -> str:
    """The nearest ASCII of exactly the same width."""
    spans, _ = split_graphemes(text)
    return "".join(_nearest(text[start]) * width for start, _, width in spans)


def _nearest(char: str) -> str:
    bare = _TO_ASCII.get(char) or unicodedata.normalize("NFD", char)[0]
    return bare if bare.isascii() else "?"


class AsciiOnly(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [each if each.text.isascii() else Segment(to_ascii(each.text), each.style) for each in segments]


class Colourless(LineFilter):
    """Removes all colour. Textual's own answer to NO_COLOR is shades of grey, which are colours too."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(each.text, each.style and each.style.without_color) for each in segments]
