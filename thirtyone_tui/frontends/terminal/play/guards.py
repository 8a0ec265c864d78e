"""Keeps a slip of the fingers from costing a life. Times are in seconds, on any one clock."""

from math import inf

FIRST_MOMENT = 0.25
"""A key this soon after a turn is drawn was meant for what was on the screen before."""
PAUSE_TO_CONFIRM = 0.4
"""An Enter any sooner after another key is the end of a typed word, not a decision."""
QUIET_AFTER_TYPING = 2.0


class Guards:
    def __init__(self) -> None:
        self._opens = inf
        self._last_key = -inf
        self._resting_until = -inf
        self.deliberate = False
        """Whether the latest key came after a pause."""

    def close(self) -> None:
        """Something new is about to be drawn."""
        self._opens = inf

    def drawn(self, now: float) -> None:
        self._opens = now + FIRST_MOMENT

    def is_early(self, pressed: float) -> bool:
        return pressed < self._opens

    def note_key(self, pressed: float) -> None:
        self.deliberate = pressed - self._last_key >= PAUSE_TO_CONFIRM
        self._last_key = pressed

    def rest(self, pressed: float) -> None:
        """Somebody is typing, as if into the chat."""
        self._resting_until = pressed + QUIET_AFTER_TYPING

    def wake(self) -> None:
        self._resting_until = -inf

    def rest_left(self, now: float) -> float:
        return max(self._resting_until - now, 0)
