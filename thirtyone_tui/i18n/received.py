"""Words what another device has sent: its phrases, and the title of its table."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module

from thirtyone_protocol import Card, Phrase, Room
from thirtyone_tui.i18n import phrases
from thirtyone_tui.i18n.language import _
from thirtyone_tui.i18n.template import worded

UNTITLED = "Thirty-One"
"""The title that is sent for a table with neither a title nor a host to be named after."""


def received(phrase: Phrase | None, text: str, card: Callable[[Card], str] = str) -> str:
    """The phrase in the current language; or, for a code that is unknown here, the English beside it."""
    if phrase is not None:
        with suppress(KeyError):
            return worded(phrase, card)
        _load_templates()
        with suppress(KeyError):
            return worded(phrase, card)
    return text


@cache
def _load_templates() -> None:
    from pkgutil import iter_modules

    for module in iter_modules(phrases.__path__):
        import_module(f"{phrases.__name__}.{module.name}")


def table_of(name: str) -> str:
    """The name of a table whose host gave it no title."""
    return _("{name}'s table", name=name)


def table_title(room: Room) -> str:
    return worded_title(room.title, room.named_after)


def worded_title(title: str, named_after: str) -> str:
    """A table's title in this device's language, unless the host typed it."""
    if named_after:
        return table_of(named_after)
    return _("Thirty-One") if title == UNTITLED else title
