"""What screens and widgets may read of their app, its clock included, and the messages by which they ask it to act."""

from collections.abc import Callable
from time import perf_counter
from typing import Protocol, cast

from textual.dom import DOMNode
from textual.events import Event
from textual.message import Message
from textual.message_pump import MessagePump

from thirtyone_tui.frontends.terminal.appearance import Appearance
from thirtyone_tui.frontends.terminal.guards import EnterGuard
from thirtyone_tui.frontends.terminal.keys import Keymap


class Alarm(Protocol):
    def stop(self) -> None: ...


class Clock:
    """The screens' only source of time, so that tests can put their own in its place and never sleep."""

    def now(self) -> float:
        return perf_counter()

    def when(self, event: Event) -> float:
        """When a key was read from the terminal, which in a busy app is well before it is handled."""
        return self.now() - (Event().time - event.time)

    def after(self, seconds: float, owner: MessagePump, call: Callable[[], None]) -> Alarm:
        """Calls back once after a delay, unless the owner has closed by then."""
        return owner.set_timer(max(seconds, 0.001), call)


class Context(Protocol):
    appearance: Appearance
    keymap: Keymap
    clock: Clock
    enter_guard: EnterGuard
    is_handling_key: bool
    banner: str
    """A warning that every screen shows across its top."""


def context_of(node: DOMNode) -> Context:
    return cast(Context, node.app)


class ChooseAction(Message):
    """Asks the app to choose one of the scene's actions."""

    def __init__(self, action_id: str, value: str | None = None) -> None:
        """With no `value` for an action that has a field, the app asks for it."""
        super().__init__()
        self.action_id, self.value = action_id, value


class StepSetting(Message):
    """Asks the app to move one of the scene's settings to its next choice, or to the one before."""

    def __init__(self, action_id: str, by: int) -> None:
        super().__init__()
        self.action_id, self.by = action_id, by


class LiftCurtain(Message):
    pass
