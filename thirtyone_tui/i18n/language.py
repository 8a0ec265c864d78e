"""gettext for a process that speaks several languages at once, as a host with phones does.

Every function takes a whole sentence with named placeholders, and the values to fill them with.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations
from typing import NamedTuple


class Language(NamedTuple):
    code: str
    catalogue: NullTranslations

    @contextmanager
    def active(self) -> Iterator[None]:
        """Everything worded inside the block, in this thread or task, is in this language."""
        token = _active.set(self)
        try:
            yield
        finally:
            _active.reset(token)


ENGLISH = Language("en", NullTranslations())

_active: ContextVar[Language] = ContextVar("language")
_default = ENGLISH


def set_default_language(language: Language) -> None:
    """Sets the language of this laptop's own player, which is used outside any `Language.active` block."""
    global _default
    _default = language


def current_language() -> Language:
    return _active.get(_default)


def _(message: str, /, **values: object) -> str:
    return _filled(current_language().catalogue.gettext(message), values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """Translates a message in a context, for English words that another language may have to tell apart."""
    return _filled(current_language().catalogue.pgettext(context, message), values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translates the singular or the plural, as `count` requires, and fills in `{count}`."""
    return _filled(current_language().catalogue.ngettext(singular, plural, count), {"count": count} | values)


def npgettext(context: str, singular: str, plural: str, count: int, /, **values: object) -> str:
    return _filled(current_language().catalogue.npgettext(context, singular, plural, count), {"count": count} | values)


def N_(message: str) -> str:  # noqa: N802 - gettext's own name for this
    """Marks a constant for the catalogue. It is passed through `_` where it is shown."""
    return message


def _filled(text: str, values: dict[str, object]) -> str:
    return text.format_map(values) if values else text
