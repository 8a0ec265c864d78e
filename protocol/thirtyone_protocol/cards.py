"""Cards, written as a rank and a suit: `As`, `Th`, `7c`."""

from typing import Annotated, TypeAlias

from msgspec import Meta

Card: TypeAlias = Annotated[str, Meta(pattern=r"\A[2-9TJQKA][cdhs]\Z")]
Cards: TypeAlias = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"

_POINTS = dict(zip(RANKS, (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11), strict=True))


def card_points(card: Card) -> int:
    """An ace is 11, a picture 10, any other card its number."""
    return _POINTS[card[0]]


def card_order(card: Card) -> tuple[int, int]:
    """A sort key, lowest first: by rank, then clubs, diamonds, hearts, spades."""
    return RANKS.index(card[0]), SUITS.index(card[1])
