"""A game as one seat may see it."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from thirtyone_protocol.cards import Card, Cards
from thirtyone_protocol.moves import MAX_SEATS, Event, FewCards, Move, MoveKind, Seat
from thirtyone_protocol.phrases import Phrase

Count: TypeAlias = Annotated[int, Meta(ge=0, lt=2**31)]
Lives: TypeAlias = Annotated[int, Meta(ge=0, lt=100_000)]
Points: TypeAlias = Annotated[int, Meta(ge=0, le=33)] | Annotated[float, Meta(ge=0, le=33)]
ThreeCards: TypeAlias = Annotated[Cards, Meta(min_length=3, max_length=3)]
Seats: TypeAlias = Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)]

Stage: TypeAlias = Literal["choice", "turn", "discard", "showdown", "over"]
Ending: TypeAlias = Literal["knock", "thirty_one", "three_aces", "no_cards", "no_knock"]
Reason: TypeAlias = Literal[
    "lowest", "failed_knock", "not_best", "thirty_one", "knocked_into_31", "three_aces", "attack", "bonus"
]


class Value(Struct, frozen=True, omit_defaults=True, gc=False):
    """What three cards are worth."""

    kind: Literal["points", "set", "sequence", "three_aces"]
    points: Points
    scoring: Annotated[Cards, Meta(min_length=1, max_length=3)]
    """The cards that count, highest first."""
    strength: Count
    """A number to compare hands by. Under the same rules the stronger wins, and equal strengths tie."""
    ranked: bool = False
    """The hand beats any number of points, so its own points decide nothing."""


class Offer(Struct, frozen=True, omit_defaults=True, gc=False):
    """A legal move and its preview. A move onto unseen cards has no preview."""

    move: Move
    cards: FewCards = ()
    value: Value | None = None
    knocks: bool = False


class Standing(Struct, frozen=True, omit_defaults=True, gc=False):
    """How one seat is doing in the game."""

    lives: Lives
    """The losses that would put this player out, the donkey or the like included."""
    status: Literal["in", "zombie", "out", "left"] = "in"
    loot: Lives = 0
    buy_backs: Count = 0
    out_in_hand: Count | None = None
    free_life: bool = False
    """The player was granted the free life that only the first gets. It is among `lives`, and is no counter."""


class Shown(Struct, frozen=True, omit_defaults=True, gc=False):
    """One hand laid on the table, with its owner's lives and loot before paying."""

    seat: Seat
    cards: ThreeCards
    value: Value
    lives: Lives
    loot: Lives
    free_life: bool = False


class Split(Struct, frozen=True, omit_defaults=True, gc=False):
    """Equal points told apart: `winner`'s `card` beat `loser`'s `beaten`."""

    winner: Seat
    card: Card
    loser: Seat
    beaten: Card
    by: Literal["card", "set", "suit"] = "card"
    """What split the tie. For a set or a suit, the cards are each hand's highest that scores."""


class Payment(Struct, frozen=True, omit_defaults=True, gc=False):
    """Lives lost by `payer` and gained by `payee`. A bonus has no payer; the pot is no payee."""

    reason: Reason
    payer: Seat | None
    lost: Lives
    payee: Seat | None
    gained: Lives
    """The lives that `payee` gains. They are fewer than `lost` when the donkey or the like went: that is no counter."""
    free_life: bool = False
    """This bonus is the free life that only the first gets. The loss that earned it follows."""


class Attack(Struct, frozen=True, gc=False):
    """A winning zombie's attack. The hits themselves are payments."""

    zombie: Seat
    card: Card | None
    """The card whose points are counted out; none for the three hits of three aces."""
    counted: Seats
    """The seat reached at 1, 2, 3..."""


class Showdown(Struct, frozen=True, omit_defaults=True, gc=False):
    """How a hand ended, and what it cost."""

    ending: Ending
    hands: Annotated[tuple[Shown, ...], Meta(min_length=1, max_length=MAX_SEATS)]
    """The hands, in turn order."""
    best: Seat | None
    """Who won the hand; nobody when all tie."""
    lowest: Seats
    payments: Annotated[tuple[Payment, ...], Meta(max_length=2 * MAX_SEATS)] = ()
    """The payments, in the order in which they were made."""
    splits: Annotated[tuple[Split, ...], Meta(max_length=2)] = ()
    attack: Attack | None = None
    void: bool = False
    """The losses would have put everyone out, so nobody paid."""
    all_passed: bool = False
    """With the ending `no_knock`: passes were final, and the last player has had their one more turn."""
    first_turn_knock: bool = False
    """With the ending `knock`: it came on the very first turn, and left nobody a last turn."""
    everyone_back: bool = False
    """The payments put everyone out, so each player who has not left was then given one life."""


class View(Struct, frozen=True, omit_defaults=True, gc=False):
    """The public state of a game and, from `seat` down, what its receiver alone may know."""

    number: Count
    """A number that rises whenever the legal moves may have changed.

    A move quotes it, so that a repeat does nothing.
    """
    stage: Stage
    hand: Count
    """Which hand this is, from 1."""
    players: Annotated[tuple[Standing, ...], Meta(min_length=2, max_length=MAX_SEATS)]
    """How each seat is doing."""
    order: Annotated[Seats, Meta(min_length=1)]
    """The seats dealt into this hand, in turn order. The dealer is last."""
    stakes: Count
    stock: Annotated[int, Meta(ge=0, le=52)]
    turn: Seat | None = None
    """Who must move. At a showdown, who is being asked to buy back in."""
    knocker: Seat | None = None
    pile: Card | None = None
    middle: FewCards = ()
    history: tuple[Event, ...] = ()
    """The events of this hand so far."""
    last_hand: bool = False
    """The game ends after this hand, unless the lead is level."""
    showdown: Showdown | None = None
    winner: Seat | None = None

    seat: Seat | None = None
    cards: Annotated[Cards, Meta(max_length=4)] = ()
    """The receiver's cards, in slots that never re-sort. A fourth is the card just drawn or taken."""
    value: Value | None = None
    """What the best three among `cards` are worth."""
    offers: tuple[Offer, ...] = ()
    barred: dict[MoveKind, str] = {}
    """On the seat's turn: why it may not knock, pass or swap all three just now."""
    barred_phrases: dict[MoveKind, Phrase] = {}

    # Public too. New fields come last, for programs that make a view by position.
    passed: Seats = ()
    """Where a pass is final: who takes no more turns in this hand."""
    free_life_gone: bool = False
    """Where only the first gets a free life: it has been granted."""

    @property
    def dealer(self) -> Seat:
        return self.order[-1]

    @property
    def announced(self) -> tuple[Seat, ...]:
        """The seats whose 31 has been announced in this hand."""
        return tuple(seat for event in self.history for seat in event.announced)
