"""A made-up language, 40% longer than English and without one ASCII letter.

    with PSEUDO.active(): ...        or Device(language=PSEUDO), or set_default_language(PSEUDO)
    assert english_words(screen_text, allowed=names) == []

It has as many words as English, and a word of one letter, such as a card's, stays one letter.
"""

import re
import string
from functools import cache
from gettext import NullTranslations

from thirtyone_tui.i18n import Language

GROWTH = 0.4
_ACCENTED = str.maketrans(string.ascii_letters, "àƀçďéƒĝĥîĵķľɱñöþɋŕšţüṽŵẋýžÀƁÇĎÉƑĜĤÎĴĶĽṀÑÖÞɊŔŠŢÜṼŴẊÝŽ")
_PLACEHOLDER_OR_WORD = re.compile(r"(\{[^{}]*\}|%(?:\(\w+\))?[sr])|([A-Za-z]+)")


@cache
def pseudo(text):
    words = [word for _, word in _PLACEHOLDER_OR_WORD.findall(text) if word[1:]]
    letters = sum(map(len, words))
    extra = round(GROWTH * len(_PLACEHOLDER_OR_WORD.sub(r"\2", text)))
    seen = 0

    def lengthen(match):
        nonlocal seen
        if not (word := match[2]):
            return match[1]
        if word[1:]:
            before, seen = seen, seen + len(word)
            word += word[-1] * (extra * seen // letters - extra * before // letters)
        return word.translate(_ACCENTED)

    return _PLACEHOLDER_OR_WORD.sub(lengthen, text)


class _Catalogue(NullTranslations):
    def gettext(self, message):
        return pseudo(message)

    def pgettext(self, context, message):
        return pseudo(message)

    def ngettext(self, singular, plural, count):
        return pseudo(singular if count == 1 else plural)

    def npgettext(self, context, singular, plural, count):
        return pseudo(singular if count == 1 else plural)


PSEUDO = Language("qps", _Catalogue())


def english_words(text, allowed=()):
    """The words that missed the catalogue. `allowed` holds names and other text that is never translated."""
    known = {word.lower() for each in allowed for word in re.findall("[A-Za-z]+", each)}
    return [word for word in re.findall("[A-Za-z]{2,}", text) if word.lower() not in known]
