"""What `hard` and the coach remember of each player from a game's earlier hands. Everyone saw all of it."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from thirtyone_protocol import Event, Seat, Showdown, Shown
from thirtyone_tui.bots.history import TURN_ENDINGS
from thirtyone_tui.bots.prospects import worth

_HANDS_REMEMBERED = 10  # enough to recognise a style nine times in ten


class PlayedHand(NamedTuple):
    history: tuple[Event, ...]
    shown: tuple[Shown, ...]
    """The hands at the showdown, in turn order."""


class Habit(NamedTuple):
    knocks: int = 0
    points: float = 0
    """The total points of the hands that the player showed after those knocks."""
    waits: int = 0
    """Turns after the first circuit that ended with nobody having knocked."""
    hands: tuple[PlayedHand, ...] = ()
    """The latest hands that the player was dealt into."""


Habits: TypeAlias = Mapping[Seat, Habit]
NO_HABITS: Habits = MappingProxyType({})


def after_hand(habits: Habits, history: Sequence[Event], showdown: Showdown) -> Habits:
    learnt, played = dict(habits), PlayedHand(tuple(history), showdown.hands)
    shown = {hand.seat: worth(hand.value) for hand in showdown.hands}
    for seat in shown:
        habit = habits.get(seat, Habit())
        learnt[seat] = habit._replace(hands=(*habit.hands, played)[-_HANDS_REMEMBERED:])
    # A 31 that is announced tells nothing about when its holder, or anybody after it, would have knocked.
    before_31 = takewhile(lambda event: not event.announced, history)
    turns = (event for event in before_31 if event.kind in TURN_ENDINGS)
    for number, event in enumerate(turns):
        assert event.seat is not None
        habit = learnt[event.seat]
        if event.knock:
            learnt[event.seat] = habit._replace(knocks=habit.knocks + 1, points=habit.points + shown[event.seat])
            break
        learnt[event.seat] = habit._replace(waits=habit.waits + (number >= len(shown)))
    return learnt
