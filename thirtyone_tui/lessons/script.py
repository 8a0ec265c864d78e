"""What a lesson is made of, and how far a hand has followed its script."""

from functools import cache
from typing import cast

from msgspec import Struct

from thirtyone_protocol import Cards, Event, Move, MoveKind, Offer, Seat, View
from thirtyone_tui.rules import Rules, build

SEATS = 3


class ScriptedMove(Struct, frozen=True):
    seat: Seat
    move: Move
    note: str = ""
    """The guide's explanation of a learner's move. It may speak of the rules and the hand, but not of lives."""

    def offer_in(self, view: View) -> Offer | None:
        return next((offer for offer in view.offers if _same(offer.move, self.move)), None)


class ScriptedHand(Struct, frozen=True, kw_only=True):
    topic: str
    """A rule to read while the robots move."""
    dealer: Seat
    hands: tuple[Cards, ...]
    """The cards dealt to each seat."""
    rest: Cards
    """The top of the deck once the hands are dealt: the unseen hand, or the pile's first card and then the stock."""
    steps: tuple[ScriptedMove, ...]

    def next_step(self, view: View) -> ScriptedMove | None:
        """The step that comes next, or None once the hand has left its script."""
        played = moves_played(view)
        if (view.dealer, len(view.order)) != (self.dealer, SEATS) or len(played) >= len(self.steps):
            return None
        return self.steps[len(played)] if all(map(_is_step, played, self.steps)) else None


class Lesson(Struct, frozen=True):
    game: str
    """The name of a preset."""
    hands: tuple[ScriptedHand, ...]
    one_life: bool = False
    """Whether everyone starts with one life, so that a few hands show what happens when it is lost."""

    @property
    def rules(self) -> Rules:
        return _rules(self.game, self.one_life)

    def hand(self, number: int) -> ScriptedHand | None:
        """The scripted hand with this number, from 1.

        None after the last, when the game goes on with shuffled cards.
        """
        return self.hands[number - 1] if 1 <= number <= len(self.hands) else None

    def robot_move(self, view: View) -> Move | None:
        """The robot's next scripted move if it is still legal, so that a stray move seldom spoils the lesson."""
        hand = self.hand(view.hand)
        part = [step for step in hand.steps if step.seat == view.seat] if hand and hand.dealer == view.dealer else []
        made = sum(event.seat == view.seat for event in view.history)
        offer = part[made].offer_in(view) if made < len(part) else None
        return offer.move if offer else None


def cards(text: str) -> Cards:
    return tuple(text.split())


def step(seat: Seat, move: str, note: str = "") -> ScriptedMove:
    """Makes a step from a move written as "draw", "discard 2c", "swap 7h As" or "swap 7h 8h As Ks"."""
    kind, *named = move.split()
    given = (len(named) + 1) // 2
    return ScriptedMove(seat, Move(cast("MoveKind", kind), tuple(named[:given]), tuple(named[given:])), note)


@cache
def _rules(game: str, one_life: bool) -> Rules:
    return build(game, {"stake": "0"} | ({"lives": "1"} if one_life else {}))


def moves_played(view: View) -> list[Event]:
    return [event for event in view.history if event.seat is not None]


def _is_step(event: Event, step: ScriptedMove) -> bool:
    names_cards = event.kind in ("swap", "discard")
    return event.kind == step.move.kind and (
        not names_cards or _same(Move(step.move.kind, event.gave, event.took), step.move)
    )


def _same(one: Move, other: Move) -> bool:
    return (one.kind, {*one.give}, {*one.take}) == (other.kind, {*other.give}, {*other.take})
