"""What the engine answers to an input that the rules do not allow."""

from functools import cache

from msgspec import Struct

from thirtyone_protocol import Card, NamedCards, Phrase
from thirtyone_tui.i18n.template import Template, in_english


class Refusal(Struct, frozen=True):
    reason: str
    """The phrase in English."""
    phrase: Phrase

    @classmethod
    def of(cls, phrase: Phrase) -> "Refusal":
        return cls(in_english(phrase), phrase)


@cache
def refusal(template: Template, *, count: int | None = None, card: Card | None = None) -> Refusal:
    """The refusal for a template. It is cached, because listing the legal moves meets the same few on every turn."""
    if card is not None:
        return Refusal.of(template(card=NamedCards((card,))))
    return Refusal.of(template() if count is None else template(count=count))
