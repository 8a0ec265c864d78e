"""When two names are one person's, and two units are one."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# Letters and symbols that draw nothing: the Hangul fillers, the empty Braille cell and a null notehead.
BLANKS = re.compile("[\u115f\u1160\u3164\uffa0\u2800\U0001d159]")
# Marks that draw nothing: the grapheme joiner, two Khmer vowels and the variation selectors.
_BLANK_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Cyrillic and Greek letters that look like a Latin one, as a capital or a small letter.
_AS_LATIN = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Names that look alike have the same key. A name that looks like nothing has an empty one."""
    plain = _BLANK_MARKS.sub("", BLANKS.sub("", unicodedata.normalize("NFKC", name)))
    return "".join(char for char in plain if char.isprintable() and char != " ").casefold().translate(_AS_LATIN)


def unit_key(unit: str) -> str:
    """Units that differ only in letter case or a final s have the same key."""
    return unit.casefold().removesuffix("s") or unit.casefold()


def unit_spellings(units: Iterable[str]) -> dict[str, str]:
    """One spelling for each of these units: the plural if it was ever typed, and small letters before capitals."""
    best_last = sorted(set(units), key=lambda unit: (len(unit), unit.casefold(), unit))
    best = {unit_key(unit): unit for unit in best_last}
    return {unit: best[unit_key(unit)] for unit in best_last}


def joined_names(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The name that each key counts under, where a pair puts its first name, with all that was joined to it, under
    its second. The latest pair comes last."""
    groups: dict[str, set[str]] = {}
    names: dict[str, str] = {}
    for old, new in pairs:
        keys = name_key(old), name_key(new)
        group = set(keys).union(*(groups.get(key, ()) for key in keys))
        groups |= dict.fromkeys(group, group)
        names |= dict.fromkeys(group, new)
    return names
