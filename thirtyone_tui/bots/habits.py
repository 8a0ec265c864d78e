"""What `hard` and the coach remember of each player from a game's earlier hands. Everyone saw all of it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from thirtyone_protocol import Event, Seat, Showdown
from thirtyone_tui.bots.prospects import worth
from thirtyone_tui.bots.turn_order import TURN_ENDINGS


class Habit(NamedTuple):
    knocks: int = 0
    points: float = 0
    """Of the hands that they showed after those knocks, added up."""
    waits: int = 0
    """Turns after the first circuit that ended with nobody having knocked."""


Habits: TypeAlias = Mapping[Seat, Habit]
NO_HABITS: Habits = MappingProxyType({})


def after_hand(habits: Habits, history: Sequence[Event], showdown: Showdown) -> Habits:
    learnt = dict(habits)
    shown = {hand.seat: worth(hand.value) for hand in showdown.hands}
    turns = (event for event in history if event.kind in TURN_ENDINGS)
    for number, event in enumerate(turns):
        assert event.seat is not None
        knocks, points, waits = learnt.get(event.seat, Habit())
        if event.knock:
            learnt[event.seat] = Habit(knocks + 1, points + shown[event.seat], waits)
            break
        learnt[event.seat] = Habit(knocks, points, waits + (number >= len(shown)))
    return learnt
