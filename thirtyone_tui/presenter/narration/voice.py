"""Who is listening, and what they call the cards and the players."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from thirtyone_protocol import Card, Rulebook, Seat, Value
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.presenter.narration.cards import CardNames, Suits

_CARD_IN_BRACES = re.compile(r"\{([2-9TJQKA][cdhs])\}")
_IRREGULAR = {"are": "is", "have": "has", "were": "was"}


class Style(NamedTuple):
    """One screen's taste."""

    suits: Suits | None = None
    """None for the game's own."""
    ascii: bool = False


USUAL = Style()


@dataclass(frozen=True)
class Voice:
    rulebook: Rulebook
    names: Sequence[str] = ()
    """By seat."""
    you: Seat | None = None
    style: Style = USUAL

    @classmethod
    def of(cls, state: SessionState, style: Style = USUAL) -> "Voice":
        """For a client that has had its first update."""
        assert state.rulebook is not None
        view = state.view
        names = tuple(map(state.name, range(len(view.players)))) if view else ()
        return cls(state.rulebook, names, view.seat if view else None, style)

    @property
    def card_names(self) -> CardNames:
        own = self.rulebook.suits
        return CardNames(self.style.suits or own, own == "italian", self.style.ascii)

    def card(self, card: Card) -> str:
        """Every card in a sentence passes here, so that a screen can override it to colour them."""
        return self.card_names.short(card)

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self.card, cards))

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
            return f"{points} in {self.card_names.suit_name(top)}"
        if value.kind == "sequence":
            return f"a sequence to the {self.card_names.rank_name(top)}" if value.ranked else f"a sequence, {points}"
        if value.kind == "three_aces" and value.ranked and self.rulebook.suits == "italian":
            return "Petrangolone"
        three = f"three {self.card_names.rank_name(top)}s"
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


def listed(words: Sequence[str], last: str = "and") -> str:
    """As in "Mia, Dad and Leo"."""
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def plural(count: int, noun: str) -> str:
    """As in "1 hand" and "21 hands"."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def sentence(text: str) -> str:
    """With a capital letter first, and the rest as it was."""
    return text[:1].upper() + text[1:]
