"""The screens' only source of time, so that tests can put their own in its place and never sleep."""

from collections.abc import Callable
from time import perf_counter
from typing import Protocol

from textual.events import Event
from textual.message_pump import MessagePump


class Alarm(Protocol):
    def stop(self) -> None: ...


class Clock:
    def now(self) -> float:
        return perf_counter()

    def when(self, event: Event) -> float:
        """When a key was read from the terminal, which in a busy app is well before it is handled."""
        return self.now() - (Event().time - event.time)

    def after(self, seconds: float, owner: MessagePump, call: Callable[[], None]) -> Alarm:
        """Calls back once after a delay, unless the owner has closed by then."""
        return owner.set_timer(max(seconds, 0.001), call)
