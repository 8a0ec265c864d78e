"""What `hard` expects of a move."""

from typing import NamedTuple

from thirtyone_protocol import Move, Offer


class Forecast(NamedTuple):
    offer: Offer
    gain: float
    """The expected gain from the rest of the hand after this move, in lives."""
    risk: float
    """The chance of ending with a losing hand: the lowest, or any but the best where all those pay."""

    @property
    def move(self) -> Move:
        return self.offer.move
