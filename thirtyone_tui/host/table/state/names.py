"""No two people at a table have names that look alike."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from thirtyone_protocol import clean_text
from thirtyone_protocol.text import MAX_NAME

_ROBOT_NAMES = ("Leo", "Ivy", "Max", "Bea", "Otto", "Pip", "Zed", "Uma", "Gus", "Dot", "Rex", "Flo")

# Letters and symbols that draw nothing: the Hangul fillers, the empty Braille cell and a null notehead.
_BLANKS = re.compile("[\u115f\u1160\u3164\uffa0\u2800\U0001d159]")
# Marks that draw nothing: the grapheme joiner, two Khmer vowels and the variation selectors.
_BLANK_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Cyrillic and Greek letters that look like a Latin one, as a capital or a small letter.
_AS_LATIN = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")


def tidy(typed: str) -> str:
    """Empty for a name that looks like nothing."""
    name = clean_text(_BLANKS.sub(" ", typed), MAX_NAME)
    return name if _look(name) else ""


def alike(one: str, other: str) -> bool:
    return _look(one) == _look(other)


def stands_for(shown: str, typed: str) -> bool:
    """Whether somebody who typed the one may have been given the other."""
    return alike(shown, typed) or alike(_unnumbered(shown), _stem(typed))


def differ_only_in_number(one: str, other: str) -> bool:
    return alike(_stem(_unnumbered(one)), _stem(_unnumbered(other)))


def unique(name: str, taken: Iterable[str]) -> str:
    looks = set(map(_look, taken))
    numbered = (f"{_stem(name)} {number}" for number in count(2))
    return name if _look(name) not in looks else next(each for each in numbered if _look(each) not in looks)


def for_robot(taken: list[str]) -> str:
    looks = set(map(_look, taken))
    return unique(next((name for name in _ROBOT_NAMES if _look(name) not in looks), "Robot"), taken)


def _unnumbered(name: str) -> str:
    return re.sub(r" \d+$", "", name)


def _stem(name: str) -> str:
    """Leaves room for a number."""
    return clean_text(name, MAX_NAME - 4)


def _look(name: str) -> str:
    plain = _BLANK_MARKS.sub("", _BLANKS.sub("", unicodedata.normalize("NFKC", name)))
    return "".join(char for char in plain if char.isprintable() and char != " ").casefold().translate(_AS_LATIN)
