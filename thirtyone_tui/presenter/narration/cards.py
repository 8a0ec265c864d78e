"""What the cards are called."""

from typing import Literal, NamedTuple, TypeAlias

from thirtyone_protocol import Card

Suits: TypeAlias = Literal["french", "italian"]

_RANK_NAMES = {"T": "10", "J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}
# A name, a sign, and a letter for ASCII. Coins and cups share an initial, so they take their second.
_SUITS = {
    "french": {"c": "clubs ♣ c", "d": "diamonds ♦ d", "h": "hearts ♥ h", "s": "spades ♠ s"},
    "italian": {"c": "batons ¦ b", "d": "coins ¤ o", "h": "cups Ψ u", "s": "swords † s"},
}


class CardNames(NamedTuple):
    suits: Suits = "french"
    horse: bool = False
    """The Queen's place is the Horse's, whichever suits are shown."""
    ascii: bool = False

    def rank(self, card: Card) -> str:
        """As in a card's corner: 7, 10, K, or H for the Horse."""
        name = self.rank_name(card)
        return name if name.isdigit() else name[0]

    def rank_name(self, card: Card) -> str:
        return "Horse" if card[0] == "Q" and self.horse else _RANK_NAMES.get(card[0], card[0])

    def suit(self, card: Card) -> str:
        """One character."""
        return _SUITS[self.suits][card[1]].split()[2 if self.ascii else 1]

    def suit_name(self, card: Card) -> str:
        return _SUITS[self.suits][card[1]].split()[0]

    def short(self, card: Card) -> str:
        return self.rank(card) + self.suit(card)

    def full(self, card: Card) -> str:
        return f"{self.rank_name(card)} of {self.suit_name(card)}"
