"""Keeps a slip of the fingers from costing a life. Times are in seconds, on any one clock."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

NEW_CONTROL = 0.6
"""An Enter this soon after its meaning changed was meant for what was there before."""
KEY_REPEAT = 0.3
"""An Enter this soon after an ignored one comes from a key that is held down."""
NEW_TURN = 0.25
"""A key this soon after a turn is drawn was meant for what was on the screen before."""
PAUSE_TO_CONFIRM = 0.4
"""An Enter any sooner after another key is the end of a typed word, not a decision."""
QUIET_AFTER_TYPING = 2.0


class EnterGuard:
    """Ignores Enter on a control that has just appeared or changed its meaning, on every screen.

    A change that the player made with another key, such as an arrow, cannot be a double press, and needs no wait.
    """

    def __init__(self) -> None:
        self._meaning: object = None
        self._opens = -inf
        self._by_other_key = False

    @contextmanager
    def handling(self, *, other_key: bool) -> Iterator[None]:
        self._by_other_key = other_key
        try:
            yield
        finally:
            self._by_other_key = False

    def shown(self, meaning: object, now: float, wait: float = NEW_CONTROL) -> None:
        if meaning != self._meaning:
            self._meaning, self._opens = meaning, -inf if self._by_other_key else now + wait

    def admits(self, pressed: float) -> bool:
        if pressed >= self._opens:
            return True
        self._opens = max(self._opens, pressed + KEY_REPEAT)
        return False


class TurnGuard:
    """Drops the keys of a game that come too early, and those that are somebody typing."""

    def __init__(self) -> None:
        self._opens = inf
        self._last_key = -inf
        self._resting_until = -inf
        self.deliberate = False
        """Whether the latest key came after a pause."""

    def close(self) -> None:
        """Drops keys from now on, since something new is about to be drawn."""
        self._opens = inf

    def drawn(self, now: float) -> None:
        self._opens = now + NEW_TURN

    def is_early(self, pressed: float) -> bool:
        return pressed < self._opens

    def note_key(self, pressed: float) -> None:
        self.deliberate = pressed - self._last_key >= PAUSE_TO_CONFIRM
        self._last_key = pressed

    def rest(self, pressed: float) -> None:
        """Drops keys for a while, since somebody is typing as if into the chat."""
        self._resting_until = pressed + QUIET_AFTER_TYPING

    def wake(self) -> None:
        self._resting_until = -inf

    def rest_left(self, now: float) -> float:
        return max(self._resting_until - now, 0)
