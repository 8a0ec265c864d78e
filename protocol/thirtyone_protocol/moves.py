"""What a player can do, and what the table sees of it."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from thirtyone_protocol.cards import Cards

MAX_SEATS = 12

Seat: TypeAlias = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
"""A place in one game, counted clockwise from 0."""

FewCards: TypeAlias = Annotated[Cards, Meta(max_length=3)]

MoveKind: TypeAlias = Literal[
    "keep",
    "switch",
    "draw",
    "take",
    "discard",
    "swap",
    "swap_all",
    "replace",
    "pass",
    "knock",
    "buy_back",
    "stay_out",
]


class Move(Struct, frozen=True, omit_defaults=True, gc=False):
    """One move. A `discard` names the card to `give`; a `swap` also those to `take`. No other move names cards."""

    kind: MoveKind
    give: FewCards = ()
    take: FewCards = ()
    knock: bool = False
    """Knock in the same turn as this `swap`, `swap_all` or `discard`, where the rules allow it."""


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """A move as everyone saw it, or the table's own doing.

    `turn_up` lays the cards in `gave` face up: the pile's first card, or a new middle.
    `restock` shuffles the pile, all but its top card, into a new stock.
    """

    kind: MoveKind | Literal["turn_up", "restock"]
    seat: Seat | None = None
    gave: FewCards = ()
    took: FewCards = ()
    knock: bool = False
    """Whether this move was the hand's knock, in whatever form."""
    announced: Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)] = ()
    """The seats that now hold 31, where that gives the others a last turn. The first knocks, if nobody has."""
