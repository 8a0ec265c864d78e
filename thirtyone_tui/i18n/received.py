"""Words what another device has sent."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module

from thirtyone_protocol import Card, Phrase
from thirtyone_tui.i18n import phrases
from thirtyone_tui.i18n.template import worded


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
