"""Sentences that travel as a code and values, so that each receiver words them in its own language."""

from collections.abc import Callable

from thirtyone_protocol import Amount, Card, NamedCards, Phrase
from thirtyone_protocol.phrases import PhraseValue
from thirtyone_tui.i18n.formats import amount, and_list
from thirtyone_tui.i18n.language import ENGLISH, _, ngettext

_TEMPLATES: dict[str, "Template"] = {}


class Template:
    """A code is part of the wire protocol: once released, it keeps its meaning and the names of its values."""

    def __init__(self, code: str, text: str) -> None:
        assert code not in _TEMPLATES, code
        self.code, self.text = code, text
        _TEMPLATES[code] = self

    def __call__(self, **values: PhraseValue) -> Phrase:
        return Phrase(self.code, values)

    def fill(self, values: dict[str, object]) -> str:
        return _(self.text).format_map(values)


class PluralTemplate(Template):
    """Its form is chosen by the value `count`."""

    def __init__(self, code: str, singular: str, plural: str) -> None:
        super().__init__(code, singular)
        self.plural = plural

    def fill(self, values: dict[str, object]) -> str:
        count = values["count"]
        if not isinstance(count, int):
            raise KeyError("count")
        return ngettext(self.text, self.plural, count, **values)


def worded(phrase: Phrase, card: Callable[[Card], str] = str) -> str:
    """In the current language. Raises `KeyError` for a code that has no template, or a value that is missing."""
    return _TEMPLATES[phrase.code].fill({name: _value(value, card) for name, value in phrase.values.items()})


def in_english(phrase: Phrase, card: Callable[[Card], str] = str) -> str:
    """For the text that is sent beside a phrase."""
    with ENGLISH.active():
        return worded(phrase, card)


def _value(value: PhraseValue, card: Callable[[Card], str]) -> object:
    match value:
        case Amount():
            return amount(value.hundredths, value.unit)
        case NamedCards():
            return and_list([card(each) for each in value.cards])
        case Phrase():
            return worded(value, card)
        case tuple():
            return and_list(value)
        case _:
            return value
