"""An app that hands keys to its screens one at a time, and drops those that are slips."""

import asyncio

from textual.app import App
from textual.events import Event, Key, Paste
from textual.message_pump import MessagePump
from textual.widgets import Input

from thirtyone_tui.frontends.terminal.base_screens.framed import FramedScreen
from thirtyone_tui.frontends.terminal.context import Clock
from thirtyone_tui.frontends.terminal.guards import EnterGuard
from thirtyone_tui.frontends.terminal.keys import Keymap

_QUIT_KEYS = ("ctrl+c", "ctrl+q")


class KeyQueueApp(App[None]):
    def __init__(self, keymap: Keymap, clock: Clock) -> None:
        super().__init__()
        self.keymap, self.clock, self.enter_guard = keymap, clock, EnterGuard()
        self.typed: asyncio.Queue[Key | Paste] = asyncio.Queue()
        self.is_handling_key = False
        """Whether a key is being handled. The screen is redrawn when that is done."""

    def on_mount(self) -> None:
        self.set_keymap(self.keymap.changes)
        self.run_worker(self._hand_out_keys())

    def before_key(self) -> None:
        """Called with each key that is about to be handed on."""

    def redraw(self) -> None:
        if isinstance(self.screen, FramedScreen):
            self.screen.redraw()

    async def on_event(self, event: Event) -> None:
        if isinstance(event, Key | Paste) and not event.is_forwarded:
            self.typed.put_nowait(event)
        else:
            await super().on_event(event)

    async def _hand_out_keys(self) -> None:
        """Hands the keys on one at a time.

        Textual would send a whole burst to the widget that had the focus at the first.
        """
        while True:
            event = await self.typed.get()
            with self.enter_guard.handling(other_key=not self._is_enter(event)):
                self.is_handling_key = True
                if admitted := self._admitted(event):
                    self.before_key()
                    await super().on_event(admitted)
                await self.settled()
                self.is_handling_key = False
                self.redraw()
            self.typed.task_done()

    def _is_enter(self, event: Key | Paste) -> bool:
        if isinstance(event, Paste):
            return False
        if isinstance(self.focused, Input):
            return event.key in ("enter", "ctrl+j")
        return self.keymap.action(self.keymap.as_bound(event)) == "confirm"

    def _admitted(self, event: Key | Paste) -> Key | Paste | None:
        screen = self.screen
        if not isinstance(screen, FramedScreen) or screen.is_too_small:  # no move is made blind
            return event if isinstance(event, Key) and event.key in _QUIT_KEYS else None
        if isinstance(event, Paste) or event.key in _QUIT_KEYS:
            return event
        pressed = self.clock.when(event)
        if self._is_enter(event) and not self.enter_guard.admits(pressed):
            return None
        key = event if isinstance(self.focused, Input) else self.keymap.as_bound(event)
        return key if screen.admits(key, pressed) else None

    async def settled(self) -> None:
        """Waits until a key has reached its binding, its message has been handled, and any new screen is ready."""
        for _ in range(3):
            for node in (self.focused or self.screen).ancestors_with_self:
                await _emptied(node)


async def _emptied(pump: MessagePump) -> None:
    """Waits until a widget has handled the messages that it has now, or has closed."""
    done = asyncio.get_running_loop().create_future()
    if pump.is_attached and pump.call_later(done.set_result, None):
        await asyncio.wait([done] if isinstance(pump, App) else [done, pump.task], return_when=asyncio.FIRST_COMPLETED)
