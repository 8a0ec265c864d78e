"""Who is listening, and what they call the cards and the players."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

from thirtyone_protocol import Advice, Card, Rulebook, Seat, Value
from thirtyone_tui.app.settings import Suits
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.formats import amount, and_list
from thirtyone_tui.i18n.received import received
from thirtyone_tui.presenter.wording.cards import CardNames
from thirtyone_tui.presenter.wording.text import Text, marked
from thirtyone_tui.rules.worth import italian_suit_after_points

_CARD_IN_BRACES = re.compile(r"\{([2-9TJQKA][cdhs])\}")
_ASCII_SIGNS = {"€": "EUR", "£": "GBP", "¥": "JPY"}


class Voice(Struct, frozen=True):
    rulebook: Rulebook
    names: Sequence[str] = ()
    """The name at each seat."""
    you: Seat | None = None
    suits: Suits | None = None
    """The suits to name cards in, or None for the game's own."""
    ascii: bool = False
    spoken: bool = False
    """Cards are words, and not marks to be drawn."""
    pot_is_open: bool = False
    """People are playing for money. With one person alone, or once the pot is won, nothing costs a stake."""

    @property
    def card_names(self) -> CardNames:
        own = self.rulebook.suits
        return CardNames(self.suits or own, own == "italian", self.ascii)

    @property
    def monte(self) -> bool:
        """Whether this game calls the middle the monte."""
        return self.rulebook.middle_name == "monte"

    @property
    def old_maid(self) -> bool:
        """Whether this game calls the dealer's unseen hand the old maid."""
        return self.rulebook.preset in ("house", "zombies")

    def card(self, card: Card) -> Text:
        return self.card_names.full(card) if self.spoken else marked(card)

    def cards(self, cards: Iterable[Card]) -> Text:
        each = list(map(self.card, cards))
        return and_list(each) if self.spoken else " ".join(each)

    def advice(self, advice: Advice) -> Text:
        sentences = [received(phrase, "", self.card) for phrase in advice.phrases]
        if sentences and all(sentences):
            return " ".join(sentences)
        return _CARD_IN_BRACES.sub(lambda found: self.card(found[1]), advice.why)

    def money(self, hundredths: int, unit: str, *, signed: bool = False) -> str:
        """An amount in words. On a screen, a line never breaks between the figure and its unit."""
        written = amount(hundredths, _ASCII_SIGNS.get(unit, unit) if self.ascii else unit, signed=signed)
        return written if self.spoken else written.replace(" ", "\N{NO-BREAK SPACE}", 1)

    def points(self, points: float) -> str:
        if not points % 1:
            return str(int(points))
        return _("{points}.5", points=int(points)) if self.ascii or self.spoken else f"{int(points)}½"

    def worth(self, value: Value) -> str:
        """A hand's worth in full: "30 in hearts", "three Kings, 30½", "a sequence to the 7", "Petrangolone"."""
        top, points, names = value.scoring[0], self.points(value.points), self.card_names
        if value.kind == "points":
            suit = italian_suit_after_points(top[1]) if names.suits == "italian" else names.suit_name(top)
            return _("{points} in {suit}", points=points, suit=suit)
        if value.kind == "sequence" and value.ranked:
            return _("a sequence to the {rank}", rank=names.rank_name(top))
        if value.kind == "sequence":
            return _("a sequence, {points}", points=points)
        if value.kind == "three_aces" and value.ranked and self.rulebook.suits == "italian":
            return _("Petrangolone")
        return names.three(top) if value.ranked else f"{names.three(top)}, {points}"

    def score(self, value: Value) -> str:
        """A hand's worth in at most twelve characters: "30½", "three Kings", "a sequence"."""
        if not value.ranked:
            return self.points(value.points)
        return _("a sequence") if value.kind == "sequence" else self.worth(value)

    def name(self, seat: Seat) -> str:
        return self.names[seat] if seat < len(self.names) else _("Seat {number}", number=seat + 1)

    def about(self, seat: Seat, you: str, other: str, **values: object) -> Text:
        """Fills in whichever of two translated sentences fits. The second has a `{name}`."""
        return (you if seat == self.you else other).format(name=self.name(seat), **values)

    def about_all(
        self, seats: Sequence[Seat], you: str, other: str, several: str, most_named: int = 12, **values: object
    ) -> Text:
        """Fills in whichever of three translated sentences fits these seats.

        The third has `{names}`, which lists this player by name too: languages differ on "you and Mia".
        """
        if len(seats) == 1:
            return self.about(seats[0], you, other, **values)
        names = [self.name(seat) for seat in sorted(seats, key=lambda seat: seat != self.you)]
        return several.format(names=some_names(names, most_named), **values)


def some_names(names: Sequence[str], most: int) -> str:
    """A list of names, in which those past the most are counted instead. That count is never less than two."""
    return and_list(names) if len(names) <= max(most, 1) else _("{count} players", count=len(names))
