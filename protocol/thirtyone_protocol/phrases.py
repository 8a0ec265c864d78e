"""What a sentence means, sent beside its English text."""

from typing import Annotated, TypeAlias, Union

from msgspec import Meta, Struct

from thirtyone_protocol.cards import Cards

Word: TypeAlias = Annotated[str, Meta(max_length=64)]
Sentence: TypeAlias = Annotated[str, Meta(max_length=400)]
Hundredths: TypeAlias = Annotated[int, Meta(gt=-(2**53), lt=2**53)]
"""An amount in hundredths of its unit, so that totals are exact."""


class Amount(Struct, frozen=True, tag="amount"):
    hundredths: Hundredths
    unit: Word


class NamedCards(Struct, frozen=True, tag="cards"):
    cards: Cards


PhraseValue: TypeAlias = Union[Sentence, int, tuple[Word, ...], Amount, NamedCards, "Phrase"]
"""What fills one placeholder of a phrase. A tuple is a list of names."""


class Phrase(Struct, frozen=True, omit_defaults=True, tag="phrase"):
    """A code says which sentence this is, and the values fill its placeholders."""

    code: Word
    values: dict[Word, PhraseValue] = {}
