"""No two people at a table have names that look alike."""

import re
from collections.abc import Iterable
from itertools import count

from thirtyone_protocol import clean_text
from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.ledger.keys import BLANKS, name_key

_ROBOT_NAMES = ("Leo", "Ivy", "Max", "Bea", "Otto", "Pip", "Zed", "Uma", "Gus", "Dot", "Rex", "Flo")


def tidy(typed: str) -> str:
    """A name as the table shows it. Empty for a name that looks like nothing."""
    name = clean_text(BLANKS.sub(" ", typed), MAX_NAME)
    return name if name_key(name) else ""


def alike(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def stands_for(shown: str, typed: str) -> bool:
    """Whether somebody who typed the name `typed` may have been given the name `shown`."""
    return alike(shown, typed) or alike(_unnumbered(shown), _stem(typed))


def differ_only_in_number(one: str, other: str) -> bool:
    return alike(_stem(_unnumbered(one)), _stem(_unnumbered(other)))


def unique(name: str, taken: Iterable[str]) -> str:
    keys = set(map(name_key, taken))
    numbered = (f"{_stem(name)} {number}" for number in count(2))
    return name if name_key(name) not in keys else next(each for each in numbered if name_key(each) not in keys)


def for_robot(taken: list[str]) -> str:
    keys = set(map(name_key, taken))
    return unique(next((name for name in _ROBOT_NAMES if name_key(name) not in keys), "Robot"), taken)


def _unnumbered(name: str) -> str:
    return re.sub(r" \d+$", "", name)


def _stem(name: str) -> str:
    """The start of a name, cut to leave room for a number."""
    return clean_text(name, MAX_NAME - 4)
