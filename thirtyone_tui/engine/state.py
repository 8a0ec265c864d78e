"""The whole truth about a game. Only the host holds it."""

from typing import Literal, NamedTuple

from msgspec import Struct

from thirtyone_protocol import Cards, Event, Seat, Showdown, Standing
from thirtyone_protocol.view import Ending
from thirtyone_tui.rules import Rules


class Hand(Struct, frozen=True, gc=False):
    """One deal, from the shuffle to the showdown. Every card of the deck is in exactly one place here."""

    order: tuple[Seat, ...]
    """Those dealt in, in turn order. The dealer is last."""
    cards: tuple[Cards, ...]
    """By seat."""
    stock: Cards
    stage: Literal["choice", "turn", "restock", "discard", "shown"]
    turn: Seat
    pile: Cards = ()
    """From the top. In a game with a middle, the middles that were replaced."""
    blind: Cards = ()
    middle: Cards = ()
    turns: int = 0
    """Turns completed, or skipped after a final pass. The dealer's choice is none."""
    passes: int = 0
    """In a row, at this middle."""
    passed: tuple[Seat, ...] = ()
    """Where a pass is final, those who take no more turns."""
    knocker: Seat | None = None
    last_turns: int = 0
    """After a knock, the turns still to be played."""
    history: tuple[Event, ...] = ()
    ending: Ending | None = None

    @property
    def dealer(self) -> Seat:
        return self.order[-1]

    @property
    def announced(self) -> list[Seat]:
        """The seats whose 31 has been announced."""
        return [seat for event in self.history for seat in event.announced]

    @property
    def all_others_passed(self) -> bool:
        """For good, so that the one who has not has the hand's last turn."""
        return len(self.passed) == len(self.order) - 1


class CountersPaid(NamedTuple):
    """All the counters that one seat has lost to another, or to the pot."""

    payer: Seat
    payee: Seat | None
    counters: int


class Game(Struct, frozen=True, gc=False):
    rules: Rules
    players: tuple[Standing, ...]
    """By seat."""
    steps: int = 0
    """Inputs applied so far."""
    hands_dealt: int = 0
    hand: Hand | None = None
    """The hand being played, or the latest."""
    showdown: Showdown | None = None
    """Of the latest hand, until the next deal."""
    may_buy_back: tuple[Seat, ...] = ()
    """Those still to be asked, in turn."""
    final_hand: int | None = None
    """From this hand on, a sole leader wins."""
    winner: Seat | None = None
    free_life_gone: bool = False
    """Where only the first gets one."""
    paid: tuple[CountersPaid, ...] = ()
    """Kept only where the stake is for each life."""

    @property
    def stakes(self) -> int:
        """In the pot."""
        buy_backs = sum([player.buy_backs for player in self.players])
        if self.rules.stake_per == "game":
            return len(self.players) + buy_backs
        return sum(paid.counters for paid in self.paid if paid.payee is None) + buy_backs

    @property
    def turn(self) -> Seat | None:
        """Who must move, if anyone."""
        if self.may_buy_back:
            return self.may_buy_back[0]
        hand = self.hand
        return None if hand is None or hand.stage in ("restock", "shown") else hand.turn

    @property
    def living(self) -> list[Seat]:
        """Those who can still win."""
        return [seat for seat, player in enumerate(self.players) if player.status == "in"]

    @property
    def in_play_off(self) -> bool:
        """The final hand has been dealt, so nobody new comes in."""
        return self.final_hand is not None and self.hands_dealt >= self.final_hand
