"""Words as people type them in a file or on a command line."""

import re
import unicodedata
from collections.abc import Iterable

from thirtyone_protocol import clean_text
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.formats import or_list

QUOTES = "\"'“”„‟‘’‚«»"
LONGEST_WORD = 64


def folded(text: str) -> str:
    """The text in a form for comparing, without differences of case, width, spaces and hyphens."""
    return re.sub(r"[\s_–-]+", "_", unicodedata.normalize("NFKC", text).strip()).casefold()


def known(word: str, words: Iterable[str], complaint: str, advice: str = "") -> str:
    """The one of `words` that is meant, or an error that suggests the nearest.

    The two messages are marked with `N_`. The complaint names the `{word}`, and the advice may list the `{choices}`.
    """
    words = list(words)
    if (meant := word if word in words else folded(word)) in words:
        return meant
    cure = did_you_mean(word, words) or (_(advice, choices=or_list(words)) if advice else use_one_of(words))
    raise BadInputError(f"{_(complaint, word=clean_text(word, LONGEST_WORD))} {cure}")


def did_you_mean(word: str, words: Iterable[str]) -> str:
    """A sentence that suggests the nearest of `words`, or "" if none is near."""
    from difflib import get_close_matches

    word = folded(word[:LONGEST_WORD])
    words = [each for each in words if not each[0].isdecimal()]  # A near miss among numbers is no misspelling.
    guesses = get_close_matches(word, words, n=1) or [each for each in words if word and word in each.split("_")]
    return _("Did you mean '{word}'?", word=guesses[0]) if guesses else ""


def use_one_of(words: Iterable[str]) -> str:
    return _("Use {choices}.", choices=or_list(list(words)))
