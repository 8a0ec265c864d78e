"""The whole truth about a game. Only the host holds it."""

from typing import Literal, NamedTuple

from msgspec import Struct

from thirtyone_protocol import Cards, Event, Seat, Showdown, Standing
from thirtyone_protocol.view import Ending
from thirtyone_tui.rules import Rules


class HandInPlay(Struct, frozen=True, gc=False):
    """One deal, from the shuffle to the showdown. Every card of the deck is in exactly one place here."""

    order: tuple[Seat, ...]
    """The seats dealt in, in turn order. The dealer is last."""
    cards: tuple[Cards, ...]
    """The cards of each seat."""
    stock: Cards
    stage: Literal["choice", "turn", "restock", "discard", "shown"]
    turn: Seat
    pile: Cards = ()
    """The discards, top card first. In a game with a middle, the middles that were replaced."""
    blind: Cards = ()
    middle: Cards = ()
    turns: int = 0
    """Turns completed, or skipped after a final pass. The dealer's choice is none."""
    passes: int = 0
    """The passes in a row since the middle last changed."""
    passed: tuple[Seat, ...] = ()
    """Where a pass is final, the seats that take no more turns."""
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
        """Whether all but one player have made a final pass, so that the last one has the hand's last turn."""
        return len(self.passed) == len(self.order) - 1


class CountersPaid(NamedTuple):
    """All the counters that one seat has lost to another, or to the pot."""

    payer: Seat
    payee: Seat | None
    counters: int


class Game(Struct, frozen=True, gc=False):
    rules: Rules
    players: tuple[Standing, ...]
    """The lives and status of each seat."""
    steps: int = 0
    """Inputs applied so far."""
    hands_dealt: int = 0
    hand: HandInPlay | None = None
    """The hand being played, or the latest."""
    showdown: Showdown | None = None
    """The latest hand's showdown, until the next deal."""
    may_buy_back: tuple[Seat, ...] = ()
    """The seats still to be asked whether they buy back in, in turn."""
    final_hand: int | None = None
    """The number of the last hand. From that hand on, a sole leader wins."""
    winner: Seat | None = None
    free_life_gone: bool = False
    """Whether the free life has been given, where only the first player to need it gets one."""
    paid: tuple[CountersPaid, ...] = ()
    """Who has lost counters to whom. It is kept only where a stake is paid for each life."""

    @property
    def stakes(self) -> int:
        """The number of stakes in the pot."""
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
        """The seats that can still win."""
        return [seat for seat, player in enumerate(self.players) if player.status == "in"]

    @property
    def in_play_off(self) -> bool:
        """Whether the final hand has been dealt, after which nobody new comes in."""
        return self.final_hand is not None and self.hands_dealt >= self.final_hand
