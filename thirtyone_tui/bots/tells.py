"""What the public history of a hand gives away about each player's cards, in a game with a pile."""

import math
from dataclasses import dataclass, field

from thirtyone_protocol import SUITS, Card, Cards, Event, Seat, View, card_points
from thirtyone_tui.bots.prospects import BIT
from thirtyone_tui.rules import Rules

_FADING = 0.85  # a player may change suits, so each turn the older signs count for less


@dataclass(slots=True)
class Tells:
    known: list[Card] = field(default_factory=list)
    """Taken in the open and not given up since."""
    leaning: dict[str, float] = field(default_factory=lambda: dict.fromkeys(SUITS, 0.0))
    """By suit, the log of how likely it is to be the one that they collect."""
    turns: int = 0
    takes: int = 0
    since_take: int = 0
    upgrades: int = 0
    """Times that they gave up a card of the suit they took, which means three of that suit."""
    last_given: int = 0
    most_given: int = 0
    most_refused: int = 0
    passed: bool = False

    def interest(self) -> dict[str, float]:
        """By suit, the chance that they collect it."""
        odds = [math.exp(leaning) for leaning in self.leaning.values()]
        total = sum(odds)
        return {suit: share / total for suit, share in zip(SUITS, odds, strict=True)}

    def refuse(self, cards: Cards) -> None:
        for card in cards:
            points = card_points(card)
            self.leaning[card[1]] -= (0.5 + points / 10) / len(cards)
            self.most_refused = max(self.most_refused, points)

    def take(self, cards: Cards) -> None:
        self.known += cards
        self.takes += 1
        self.since_take = -1
        for card in cards:
            self.leaning[card[1]] = max(self.leaning[card[1]], 0) + 3

    def end_turn(self, event: Event) -> None:
        self.turns += 1
        self.since_take += 1
        self.passed = event.kind == "pass"
        for card in event.gave:
            if card in self.known:
                self.known.remove(card)
            if self.known and self.known[-1][1] == card[1]:
                self.upgrades += 1
            else:
                self.leaning[card[1]] = min(self.leaning[card[1]], 1) - 1
            self.last_given = card_points(card)
            self.most_given = max(self.most_given, self.last_given)
        for suit in SUITS:
            self.leaning[suit] *= _FADING


def read(view: View) -> tuple[dict[Seat, Tells], int]:
    """Everyone's tells, and the set of cards that have been seen and so cannot come from the stock."""
    tells = {seat: Tells() for seat in view.order}
    seen = 0
    on_offer: Cards = ()
    for event in view.history:
        if event.kind == "restock":
            seen = sum(
                BIT[card] for cards in (on_offer, *(player.known for player in tells.values())) for card in cards
            )
        elif event.seat is None:
            on_offer = event.gave
        else:
            on_offer = _note(tells[event.seat], event, on_offer)
        for card in event.gave:
            seen |= BIT[card]
    for card in view.cards:
        seen |= BIT[card]
    return tells, seen


def _note(player: Tells, event: Event, on_offer: Cards) -> Cards:
    """Returns the cards that are face up afterwards."""
    if event.took:
        player.take(event.took)
    elif event.kind != "discard":
        player.refuse(on_offer)
    if event.kind not in ("draw", "take"):
        player.end_turn(event)
    if event.kind == "discard":
        return event.gave
    return (*(card for card in on_offer if card not in event.took), *event.gave)


def unseen_cards(view: View, rules: Rules) -> list[Card]:
    """Those that a draw could bring. An empty stock is made anew from the pile, so then it could be any."""
    _, seen = read(view)
    if view.stock == 0:
        return [card for card in rules.cards if card not in (*view.cards, view.pile)]
    return [card for card in rules.cards if not BIT[card] & seen]
