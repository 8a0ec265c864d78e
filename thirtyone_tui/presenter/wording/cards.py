"""What the cards are called."""

from typing import NamedTuple

from thirtyone_protocol import Card
from thirtyone_tui.app.settings import Suits
from thirtyone_tui.i18n import N_, _, pgettext


class _Suit(NamedTuple):
    id: str
    sign: str
    letter: str
    """The suit's letter in ASCII. Coins and cups share an initial, so they take their second."""


_SUITS = {
    "french": {
        "c": _Suit(N_("clubs"), "♣", "c"),
        "d": _Suit(N_("diamonds"), "♦", "d"),
        "h": _Suit(N_("hearts"), "♥", "h"),
        "s": _Suit(N_("spades"), "♠", "s"),
    },
    "german": {
        "c": _Suit(N_("acorns"), "♣", "a"),
        "d": _Suit(N_("bells"), "Ω", "b"),
        "h": _Suit(N_("hearts"), "♥", "h"),
        "s": _Suit(N_("leaves"), "♠", "l"),
    },
    "italian": {
        "c": _Suit(N_("batons"), "¦", "b"),
        "d": _Suit(N_("coins"), "¤", "o"),
        "h": _Suit(N_("cups"), "Ψ", "u"),
        "s": _Suit(N_("swords"), "†", "s"),
    },
}
_NAMES = {
    "J": N_("Jack"),
    "U": N_("Unter"),
    "Q": N_("Queen"),
    "O": N_("Ober"),
    "H": N_("Horse"),
    "K": N_("King"),
    "A": N_("Ace"),
}
_THREES = {
    "J": N_("three Jacks"),
    "U": N_("three Unters"),
    "Q": N_("three Queens"),
    "O": N_("three Obers"),
    "H": N_("three Horses"),
    "K": N_("three Kings"),
    "A": N_("three Aces"),
}


class CardNames(NamedTuple):
    suits: Suits = "french"
    horse: bool = False
    """The Queen's place is the Horse's, whichever suits are shown."""
    ascii: bool = False

    def figure(self, card: Card) -> str:
        """Whose picture a card has, in any language: J, U, Q, O, H or K. Nothing for a number or an ace."""
        rank = self._rank(card)
        return rank if rank in _NAMES and rank != "A" else ""

    def suit_id(self, card: Card) -> str:
        """The id of a card's suit, which is the same in any language: "hearts", "coins"."""
        return _SUITS[self.suits][card[1]].id

    def rank(self, card: Card) -> str:
        """A card's rank as in its corner: 7, 10, or the initial of its name."""
        name = self.rank_name(card)
        return name if name.isdigit() else name[0].upper()

    def rank_name(self, card: Card) -> str:
        rank = self._rank(card)
        return _(_NAMES[rank]) if rank in _NAMES else rank

    def suit(self, card: Card) -> str:
        """A card's suit as one character."""
        suit = _SUITS[self.suits][card[1]]
        return suit.letter if self.ascii else suit.sign

    def suit_name(self, card: Card) -> str:
        return _(self.suit_id(card))

    def short(self, card: Card) -> str:
        return self.rank(card) + self.suit(card)

    def full(self, card: Card) -> str:
        return pgettext("a card", "{rank} of {suit}", rank=self.rank_name(card), suit=self.suit_name(card))

    def three(self, card: Card) -> str:
        """The words for three cards of this card's rank."""
        rank = self._rank(card)
        return _(_THREES[rank]) if rank in _THREES else _("three {number}s", number=rank)

    def _rank(self, card: Card) -> str:
        """The id of a card's rank. German cards have an Unter and an Ober for the Jack and the Queen."""
        if card[0] == "Q" and self.horse:
            return "H"
        return ({"T": "10", "J": "U", "Q": "O"} if self.suits == "german" else {"T": "10"}).get(card[0], card[0])
