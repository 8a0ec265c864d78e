"""Each suit's colour, and cards small enough for a line of text."""

from typing import NamedTuple

from thirtyone_protocol import Card, Rulebook
from thirtyone_tui.frontends.terminal.appearance import Appearance, Colour
from thirtyone_tui.frontends.terminal.drawing.text import Span
from thirtyone_tui.i18n import current_language
from thirtyone_tui.presenter.wording.cards import CardNames
from thirtyone_tui.presenter.wording.text import split_cards

_INKS: dict[str, tuple[Colour, Colour]] = {
    # Each suit's ink: as usual, and when each suit has its own.
    "clubs": ("black", "green"),
    "diamonds": ("red", "blue"),
    "hearts": ("red", "red"),
    "spades": ("black", "black"),
    "acorns": ("black", "black"),
    "bells": ("amber", "amber"),
    "leaves": ("green", "green"),
    "batons": ("green", "green"),
    "coins": ("amber", "amber"),
    "cups": ("red", "red"),
    "swords": ("blue", "blue"),
}


class CardFaces(NamedTuple):
    """The cards as this laptop shows them in this game."""

    appearance: Appearance
    names: CardNames
    language: str
    """The current language. Finished cards are cached, and their letters change with it."""

    @classmethod
    def of(cls, appearance: Appearance, names: CardNames) -> "CardFaces":
        return cls(appearance, names, current_language().code)

    @classmethod
    def for_game(cls, appearance: Appearance, rulebook: Rulebook | None = None) -> "CardFaces":
        own = rulebook.suits if rulebook else "french"
        return cls.of(
            appearance, CardNames(appearance.suits or own, horse=own == "italian", ascii=appearance.ascii_only)
        )

    def ink(self, card: Card) -> Colour:
        return _INKS[self.names.suit_id(card)][self.appearance.four_colours]

    def chip(self, card: Card) -> Span:
        return Span(self.names.short(card), self.ink(card), "card", bold=True)

    def sentence(self, text: str) -> list[Span]:
        """One of the presenter's sentences, with each marked card drawn as a card."""
        return [self.chip(part) if index % 2 else Span(part) for index, part in enumerate(split_cards(text)) if part]
