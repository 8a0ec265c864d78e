"""When two names are one person's, and two units are one."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# Letters and symbols that draw nothing: the Hangul fillers, the empty Braille cell and a null notehead.
BLANKS = re.compile("[\u115f\u1160\u3164\uffa0\u2800\U0001d159]")
# Marks that draw nothing: the grapheme joiner, two Khmer vowels and the variation selectors.
_BLANK_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_LOOK_ALIKES = {
    # Cyrillic and Greek letters that look like a Latin one, as a capital or a small letter.
    "авекмнорстухіјѕәαβεζηικμνορτυχ": "abekmhopctyxijsəabezhikmnoptyx",
    # Turkish dotless i, Icelandic eth for a stroked d, and a cedilla for Romanian's comma below.
    "ıð\u0327": "iđ\u0326",
    # Persian keyboards have their own yeh and kaf.
    "\u06cc\u0649\u06a9": "\u064a\u064a\u0643",
}
_LETTERS = str.maketrans("".join(_LOOK_ALIKES), "".join(_LOOK_ALIKES.values()))
# Phones curl quotes and lengthen hyphens, and some keyboards have only an accent for the apostrophe.
_PUNCTUATION = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u201b\u02b9\u02bb\u02bc\u2032`\u00b4", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u201f\u2033", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """A key that names which look alike share. A name that looks like nothing has an empty one."""
    # Accents are split off their letters, so that a Cyrillic ё meets a Latin ë.
    plain = _BLANK_MARKS.sub("", BLANKS.sub("", unicodedata.normalize("NFKD", name.translate(_PUNCTUATION))))
    folded = "".join(char for char in plain if char.isprintable() and char != " ").casefold().translate(_LETTERS)
    return unicodedata.normalize("NFC", folded.replace("i\u0307", "i"))  # the dot is left over from a Turkish İ


def unit_key(unit: str) -> str:
    """A key that units share if they differ only in letter case or a final s."""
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
