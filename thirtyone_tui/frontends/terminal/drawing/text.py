"""Coloured text, measured in terminal cells. A plain string is always just text: there is no markup."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rich.cells import split_graphemes

from thirtyone_protocol.text import strip_controls
from thirtyone_tui.frontends.terminal.alphabets import in_ascii_letters, with_room_for_vowel_signs
from thirtyone_tui.frontends.terminal.appearance import Colour

_WORDS = re.compile(r" +|[^ ]+")
_EMOJI_GLUE = re.compile("[\u200d\ufe0f\U0001f3fb-\U0001f3ff]")
"""Joiners, picture selectors and skin tones. Terminals disagree on how wide they make an emoji, so none is drawn."""

_ascii_only = False


class Span(NamedTuple):
    """A run of text in one style. A colour left out is that of whatever the span is written with, or on."""

    text: str
    ink: Colour | None = None
    paper: Colour | None = None
    bold: bool = False


Text: TypeAlias = str | Sequence[Span]

BREAK = Span("\n")
"""Makes `wrap` start a new line."""


def spans(text: Text) -> list[Span]:
    return [Span(text)] if isinstance(text, str) else list(text)


def plain(text: Text) -> str:
    return "".join(span.text for span in spans(text))


def joined(parts: Iterable[Text], between: str = " ") -> list[Span]:
    """The parts that are not empty, with something between them."""
    line: list[Span] = []
    for part in filter(None, parts):
        line += [Span(between), *spans(part)] if line else spans(part)
    return line


def spell_in_ascii(wanted: bool) -> None:
    """Has all text spelt in ASCII from now on, before it is measured, since "ß" takes two cells as "ss"."""
    global _ascii_only
    _ascii_only = wanted
    cells.cache_clear()


@lru_cache(maxsize=256)
def cells(text: str) -> tuple[str, ...]:
    """What each terminal cell holds. The second cell of a wide character holds nothing."""
    text = strip_controls(text)
    if text.isascii():
        return tuple(text)
    text = _EMOJI_GLUE.sub("", text)
    text = in_ascii_letters(text) if _ascii_only else with_room_for_vowel_signs(text)
    found: list[str] = []
    for start, end, size in split_graphemes(text)[0]:
        found += [text[start:end], *[""] * (size - 1)] if size else []
    return tuple(found)


def width(text: Text) -> int:
    return len(cells(text)) if isinstance(text, str) else sum(len(cells(span.text)) for span in text)


def first_fitting(room: int, *forms: str) -> str:
    """The first of the texts that fits, or else the last, which is the shortest."""
    return next((form for form in forms if width(form) <= room), forms[-1])


def shorten(text: str, room: int) -> str:
    return plain(clip(text, room))


def clip(text: Text, room: int) -> list[Span]:
    """The text in at most `room` cells, ending in an ellipsis if anything was cut."""
    if width(text) <= room:
        return spans(text)
    kept: list[Span] = []
    for span in spans(text) if room > 0 else ():
        if width(span.text) >= room:
            return [*kept, span._replace(text=_cut(span.text, room - 1)[0] + "…")]
        kept.append(span)
        room -= width(span.text)
    return kept


def wrap(text: Text, room: int, most_lines: int | None = None) -> list[list[Span]]:
    """Breaks text into lines between words, and within a word only if it is longer than a line."""
    lines: list[list[Span]] = [[]]
    for word in _words(text, max(room, 2)):
        if word == [BREAK]:
            lines += [[]] if lines[-1] and len(lines) != most_lines else []
            continue
        if lines[-1] and width(lines[-1]) + width(_trimmed(word)) > room and len(lines) != most_lines:
            lines.append([])
        lines[-1] += word
    return [clip(_trimmed(line), room) for line in lines if line]


def _cut(text: str, room: int) -> tuple[str, str]:
    row = cells(text)
    while 0 < room < len(row) and not row[room]:
        room -= 1
    return "".join(row[:room]), "".join(row[room:])


def _words(text: Text, longest: int) -> list[list[Span]]:
    """Each word with the spaces after it. A span with its own paper, such as a card, is never broken."""
    words: list[list[Span]] = [[]]
    for span in spans(text):
        if span == BREAK:
            words += [[BREAK], []]
            continue
        for piece in [span.text] if span.paper else _WORDS.findall(span.text):
            while width(piece) > longest:
                head, piece = _cut(piece, longest)
                words += [[span._replace(text=head)], []]
            words[-1].append(span._replace(text=piece))
            if piece.isspace():
                words.append([])
    return words


def _trimmed(line: list[Span]) -> list[Span]:
    return line[:-1] if line and line[-1].text.isspace() else line
