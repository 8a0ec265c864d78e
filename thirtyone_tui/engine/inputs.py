"""Everything that can happen to a game, and the refusal of what the rules do not allow.

The journal stores the inputs, so their tags and fields are a file format.
"""

from functools import cache
from typing import TypeAlias

from msgspec import Struct

from thirtyone_protocol import Card, Cards, Move, NamedCards, Phrase, Seat
from thirtyone_tui.i18n.template import Template, in_english


class Dealt(Struct, frozen=True, tag="dealt"):
    """A whole shuffled deck, laid out."""

    dealer: Seat
    hands: tuple[Cards, ...]
    """The cards of each seat; empty for a seat that is not in the hand."""
    blind: Cards
    """In a game with a middle, the three cards that the dealer has not seen."""
    stock: Cards
    """The rest of the deck, top card first. In a game with a pile, that card starts the pile."""


class Restocked(Struct, frozen=True, tag="restocked"):
    """A new stock, shuffled from all of the pile except its top card."""

    stock: Cards


class Moved(Struct, frozen=True, gc=False, tag="moved"):
    seat: Seat
    move: Move


class Joined(Struct, frozen=True, tag="joined"):
    """Between hands, a latecomer takes a new last seat, on the fewest lives."""


class Left(Struct, frozen=True, tag="left"):
    """Between hands, a player leaves the game. Their stake stays."""

    seat: Seat


class CallLastHand(Struct, frozen=True, tag="last_hand"):
    """The hand being played is the last; between hands, the next one is."""


Input: TypeAlias = Dealt | Restocked | Moved | Joined | Left | CallLastHand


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
