"""The schedule on which an mDNS record is announced, by RFC 6762. No I/O."""

import math

_MOST_ANNOUNCEMENTS = 8  # section 8.3: the first two a second apart, and each later gap twice the last
_UPDATE_SECONDS = 6.0  # section 8.4: a record is updated at most ten times a minute


class AnnouncementSchedule:
    def __init__(self) -> None:
        self.due: float | None = None
        """The time of the next announcement, or None once there have been enough."""
        self._sent = 0
        self._first_sent = -math.inf

    def record_changed(self, now: float) -> None:
        self._sent = 0
        self.due = max(now, self._first_sent + _UPDATE_SECONDS)

    def record_sent(self, now: float) -> None:
        if self._sent == 0:
            self._first_sent = now
        self._sent += 1
        self.due = now + 2 ** (self._sent - 1) if self._sent < _MOST_ANNOUNCEMENTS else None
