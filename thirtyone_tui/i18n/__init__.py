"""The player's language: catalogues, plurals, lists, amounts and dates."""

from thirtyone_tui.i18n.language import (
    ENGLISH,
    N_,
    Language,
    _,
    current_language,
    ngettext,
    npgettext,
    pgettext,
    set_default_language,
)

__all__ = [
    "ENGLISH",
    "N_",
    "Language",
    "_",
    "current_language",
    "ngettext",
    "npgettext",
    "pgettext",
    "set_default_language",
]
