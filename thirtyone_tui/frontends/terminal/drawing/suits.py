"""Each suit's colour, and cards small enough for a line of text."""

import re
from typing import NamedTuple

from thirtyone_protocol import Card, Rulebook
from thirtyone_tui.frontends.terminal.drawing.text import Span
from thirtyone_tui.frontends.terminal.look import Colour, Look
from thirtyone_tui.presenter.narration import CardNames

_CARD = re.compile(r"\{([2-9TJQKA][cdhs])\}")

_INKS: dict[str, tuple[Colour, Colour]] = {
    # As usual, and when each suit has its own.
    "clubs": ("black", "green"),
    "diamonds": ("red", "blue"),
    "hearts": ("red", "red"),
    "spades": ("black", "black"),
    "batons": ("green", "green"),
    "coins": ("amber", "amber"),
    "cups": ("red", "red"),
    "swords": ("blue", "blue"),
}


class Pack(NamedTuple):
    """The cards as this laptop shows them in this game."""

    look: Look
    names: CardNames

    @classmethod
    def of(cls, look: Look, rulebook: Rulebook | None) -> "Pack":
        own = rulebook.suits if rulebook else "french"
        return cls(look, CardNames(look.suits or own, horse=own == "italian", ascii=look.ascii_only))

    def ink(self, card: Card) -> Colour:
        return _INKS[self.names.suit_name(card)][self.look.four_colours]

    def chip(self, card: Card) -> Span:
        return Span(self.names.short(card), self.ink(card), "card", bold=True)

    def sentence(self, text: str, card: re.Pattern[str] = _CARD) -> list[Span]:
        """A sentence from the coach or a lesson, in which `{Kh}` stands for a card."""
        return [self.chip(part) if index % 2 else Span(part) for index, part in enumerate(card.split(text)) if part]
