"""Who is listening, and what they call the cards and the players."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from thirtyone_protocol import Card, Rulebook, Seat, Value
from thirtyone_tui.client.state import TableState

_RANK_NAMES = {"T": "10", "J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}
_SUIT_NAMES = {
    "french": {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"},
    "italian": {"c": "batons", "d": "coins", "h": "cups", "s": "swords"},
}
_SUIT_MARKS = {
    "french": {"c": "♣", "d": "♦", "h": "♥", "s": "♠"},
    "italian": {"c": "¦", "d": "●", "h": "∪", "s": "†"},
}
_CARD_IN_BRACES = re.compile(r"\{([2-9TJQKA][cdhs])\}")
_IRREGULAR = {"are": "is", "have": "has", "were": "was"}


@dataclass(frozen=True)
class Style:
    """One screen's taste."""

    french: bool = False
    """Show an Italian deck in French suits. The Horse stays a Horse."""
    ascii: bool = False
    spelled: bool = False
    """Write "King of hearts" for K♥."""


@dataclass(frozen=True)
class Voice:
    rulebook: Rulebook
    names: Sequence[str] = ()
    """By seat."""
    you: Seat | None = None
    style: Style = Style()

    @classmethod
    def of(cls, state: TableState, style: Style = Style()) -> "Voice":
        """For a client that has had its first update."""
        assert state.rulebook is not None
        view = state.view
        names = tuple(map(state.name, range(len(view.players)))) if view else ()
        return cls(state.rulebook, names, view.seat if view else None, style)

    @property
    def suits(self) -> str:
        """Which to draw: "french" or "italian"."""
        return "french" if self.style.french else self.rulebook.suits

    def rank(self, card: Card) -> str:
        """As in a card's corner: 7, 10, K, or H for the Horse."""
        name = self.rank_name(card)
        return name if name.isdigit() else name[0]

    def rank_name(self, card: Card) -> str:
        if card[0] == "Q" and self.rulebook.suits == "italian":
            return "Horse"
        return _RANK_NAMES.get(card[0], card[0])

    def suit(self, card: Card) -> str:
        """One character, but for Italian suits in ASCII two: coins and cups share an initial."""
        if self.style.ascii:
            return self.suit_name(card)[: 1 if self.suits == "french" else 2]
        return _SUIT_MARKS[self.suits][card[1]]

    def suit_name(self, card: Card) -> str:
        return _SUIT_NAMES[self.suits][card[1]]

    def card_name(self, card: Card) -> str:
        return f"{self.rank_name(card)} of {self.suit_name(card)}"

    def card(self, card: Card) -> str:
        return self.card_name(card) if self.style.spelled else self.rank(card) + self.suit(card)

    def cards(self, cards: Iterable[Card]) -> str:
        written = [self.card(card) for card in cards]
        return listed(written) if self.style.spelled else " ".join(written)

    def advice(self, text: str) -> str:
        """The coach writes a card as {Kh}."""
        return _CARD_IN_BRACES.sub(lambda found: self.card(found[1]), text)

    def points(self, points: float) -> str:
        half = ".5" if self.style.ascii else "½"
        return str(int(points)) + (half if points % 1 else "")

    def value(self, value: Value) -> str:
        """In full: "30 in hearts", "three Kings, 30½", "a sequence to the 7", "Petrangolone"."""
        top, points = value.scoring[0], self.points(value.points)
        if value.kind == "points":
            return f"{points} in {self.suit_name(top)}"
        if value.kind == "sequence":
            return f"a sequence to the {self.rank_name(top)}" if value.ranked else f"a sequence, {points}"
        if value.kind == "three_aces" and value.ranked and self.rulebook.suits == "italian":
            return "Petrangolone"
        three = f"three {self.rank_name(top)}s"
        return three if value.ranked else f"{three}, {points}"

    def score(self, value: Value) -> str:
        """At most twelve characters: "30½", "three Kings", "a sequence"."""
        if not value.ranked:
            return self.points(value.points)
        return "a sequence" if value.kind == "sequence" else self.value(value)

    def name(self, seat: Seat) -> str:
        """Inside a sentence: "Mia", or "you"."""
        return "you" if seat == self.you else self.own_name(seat)

    def own_name(self, seat: Seat) -> str:
        return self.names[seat] if seat < len(self.names) else f"Seat {seat + 1}"

    def subject(self, seat: Seat) -> str:
        """To start a sentence. A name keeps the letters that its owner typed."""
        return "You" if seat == self.you else self.own_name(seat)

    def whose(self, seat: Seat) -> str:
        return "your" if seat == self.you else f"{self.own_name(seat)}'s"

    def verb(self, seat: Seat, verb: str) -> str:
        """Given as it goes with "you"."""
        if seat == self.you:
            return verb
        return _IRREGULAR.get(verb) or verb + ("es" if verb.endswith(("s", "ch", "o")) else "s")

    def does(self, seats: Seat | Sequence[Seat], verb: str) -> str:
        """The start of a sentence: "Mia wins", "You win", "You and Mia win"."""
        first, *others = [seats] if isinstance(seats, int) else sorted(seats, key=lambda seat: seat != self.you)
        who = listed([self.subject(first), *map(self.name, others)])
        return f"{who} {verb if others else self.verb(first, verb)}"


def listed(words: Sequence[str]) -> str:
    """As in "Mia, Dad and Leo"."""
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def plural(count: int, noun: str) -> str:
    """As in "1 hand" and "21 hands"."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def sentence(text: str) -> str:
    """With a capital letter first, and the rest as it was."""
    return text[:1].upper() + text[1:]
