"""Cards in a line of text: each suit's sign, name and colour, and each rank's."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from thirtyone_protocol import Card, Rulebook
from thirtyone_tui.ui.drawing.text import Span, joined
from thirtyone_tui.ui.look import Colour, Look, Suits

_CARD = re.compile(r"\{([2-9TJQKA][cdhs])\}")


class Suit(NamedTuple):
    name: str
    sign: str
    letters: str
    """The sign, in ASCII."""
    ink: Colour
    own_ink: Colour
    """When each suit has its own colour."""


_SUITS: dict[Suits, dict[str, Suit]] = {
    "french": {
        "c": Suit("clubs", "♣", "c", "black", "green"),
        "d": Suit("diamonds", "♦", "d", "red", "blue"),
        "h": Suit("hearts", "♥", "h", "red", "red"),
        "s": Suit("spades", "♠", "s", "black", "black"),
    },
    "italian": {
        "c": Suit("batons", "¦", "b", "green", "green"),
        "d": Suit("coins", "¤", "o", "amber", "amber"),
        "h": Suit("cups", "Ψ", "u", "red", "red"),
        "s": Suit("swords", "†", "s", "blue", "blue"),
    },
}


class Pack(NamedTuple):
    """The cards as this laptop shows them in this game."""

    look: Look
    suits: Suits = "french"
    horse: bool = False
    """The queen's place is the Horse's, whichever suits are shown."""

    @classmethod
    def of(cls, look: Look, rulebook: Rulebook | None) -> "Pack":
        own = rulebook.suits if rulebook else "french"
        return cls(look, look.suits or own, horse=own == "italian")

    def suit(self, card: Card) -> Suit:
        return _SUITS[self.suits][card[1]]

    def sign(self, card: Card) -> str:
        return self.suit(card).letters if self.look.ascii_only else self.suit(card).sign

    def ink(self, card: Card) -> Colour:
        return self.suit(card).own_ink if self.look.four_colours else self.suit(card).ink

    def rank(self, card: Card) -> str:
        return {"T": "10", "Q": "H" if self.horse else "Q"}.get(card[0], card[0])

    def rank_name(self, card: Card) -> str:
        """Empty for a numbered card."""
        return {"A": "Ace", "K": "King", "Q": "Horse" if self.horse else "Queen", "J": "Jack"}.get(card[0], "")

    def chip(self, card: Card) -> Span:
        """A card small enough for a sentence."""
        return Span(self.rank(card) + self.sign(card), self.ink(card), "card", bold=True)

    def chips(self, cards: Iterable[Card]) -> list[Span]:
        return joined([self.chip(card)] for card in cards)

    def sentence(self, text: str) -> list[Span]:
        """A sentence from the host or the narration, in which `{Kh}` stands for a card."""
        parts = _CARD.split(text)
        return [self.chip(part) if index % 2 else Span(part) for index, part in enumerate(parts) if part]
