"""Time-outs and limits for both ends of a connection. The limits on one message are in the codec."""

PING_SECONDS = 1.0
HOST_SILENCE_SECONDS = 4.0
"""A guest who hears nothing for this long dials again."""
GUEST_SILENCE_SECONDS = 5.0
"""A guest who says nothing for this long is away. It is the longer wait, so that a quick return goes unnoticed."""
TAKEOVER_SECONDS = 30.0
"""A guest who hears nothing for this long is offered to take the table over."""

HELLO_SECONDS = 10.0
"""The time allowed for the TLS handshake, and again from there to the welcome."""

FAREWELL_SECONDS = 3.0
"""A table that closes waits this long for guests to hang up, since a bad network needs several tries at a goodbye."""

MAX_CONNECTIONS = 160
MAX_WAITING = 64
"""The limit on connections not yet welcomed. With the one above, it stays under macOS's 256 open files."""

MAX_BACKLOG_BYTES = 1024 * 1024

MESSAGES_PER_SECOND = 50
MESSAGE_BURST = 200
BYTES_PER_MESSAGE = 256
"""A message longer than this counts as several against the rate limit."""

RELAY_BYTES_PER_SECOND = 1024 * 1024
RELAY_BURST_BYTES = 2 * 1024 * 1024
LEAST_RELAY_BYTES = 1024
"""`relay` and `transfer` have these limits in place of those above. A shorter one counts as this long."""
MAX_RELAY_BACKLOG_BYTES = MAX_BACKLOG_BYTES // 2
"""A relay for somebody who is further behind than this is dropped, so that no flood can break their link."""
GUESSES_PER_ADDRESS = 5
GUESSES_IN_ALL = 20
GUESS_SECONDS = 60.0
UNANSWERED_PROOFS = 3
"""A guest gives up after so many proofs of the password that a host did not answer with its own. Each was a guess."""


class TokenBucket:
    """A token bucket: `burst` at once, refilled at `rate` a second."""

    def __init__(self, rate: float, burst: float, now: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._then = burst, now

    def spend(self, amount: float, now: float) -> bool:
        """Takes `amount` from the bucket, and returns whether it held that much."""
        self._left = min(self._burst, self._left + (now - self._then) * self._rate) - amount
        self._then = now
        return self._left >= 0

    def earn(self, amount: float) -> None:
        self._left += amount
