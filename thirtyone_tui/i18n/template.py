"""Sentences that travel as a code and values, so that each receiver words them in its own language."""

from collections.abc import Callable

from thirtyone_protocol import Amount, Card, NamedCards, Phrase
from thirtyone_protocol.phrases import PhraseValue
from thirtyone_tui.i18n.formats import amount, and_list
from thirtyone_tui.i18n.language import ENGLISH, _, ngettext

_TEMPLATES: dict[str, "Template"] = {}


class Template:
    """A sentence with a code. The code is part of the protocol, so it keeps its meaning and its values' names."""

    def __init__(self, code: str, text: str) -> None:
        assert code not in _TEMPLATES, code
        self.code, self.text = code, text
        _TEMPLATES[code] = self

    def __call__(self, **values: PhraseValue) -> Phrase:
        return Phrase(self.code, values)

    def fill(self, values: dict[str, object]) -> str:
        return _(self.text).format_map(values)


class PluralTemplate(Template):
    """A template with a singular and a plural, chosen by the value `count`."""

    def __init__(self, code: str, singular: str, plural: str) -> None:
        super().__init__(code, singular)
        self.plural = plural

    def fill(self, values: dict[str, object]) -> str:
        count = values["count"]
        if not isinstance(count, int):
            raise KeyError("count")
        return ngettext(self.text, self.plural, count, **values)


def worded(phrase: Phrase, card: Callable[[Card], str] = str) -> str:
    """The phrase in the current language. Raises `KeyError` for an unknown code or a missing value."""
    return _TEMPLATES[phrase.code].fill({name: _value(value, card) for name, value in phrase.values.items()})


def in_english(phrase: Phrase, card: Callable[[Card], str] = str) -> str:
    """The phrase in English, which is sent beside it for programs that do not know its code."""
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
