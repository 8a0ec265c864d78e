"""An app with this laptop's settings and a stack of screens: one in play, and whatever is opened over it."""

import asyncio
import gc
import sys
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from textual.binding import Binding
from textual.screen import Screen

from thirtyone_protocol import Reply
from thirtyone_protocol.text import strip_controls
from thirtyone_tui.client.settings import Settings
from thirtyone_tui.client.settings_file import SettingsFile
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal.clock import Clock
from thirtyone_tui.frontends.terminal.dressed import DressedApp
from thirtyone_tui.frontends.terminal.keys import Keymap
from thirtyone_tui.frontends.terminal.look import Look
from thirtyone_tui.frontends.terminal.screens.dialog import Dialog
from thirtyone_tui.frontends.terminal.screens.framed import FramedScreen
from thirtyone_tui.frontends.terminal.screens.too_small import SMALLEST, TooSmallScreen

Answer = TypeVar("Answer")

_IN_PLAY = 1
"""Its place in the stack, above Textual's own blank screen."""


class Shell(DressedApp):
    BINDINGS = [Binding("ctrl+c,ctrl+q", "quit", priority=True, show=False)]

    def __init__(self, clock: Clock | None = None) -> None:
        self.settings_file = SettingsFile()
        super().__init__(_look(self.settings), Keymap(self.settings.keys), clock)
        self.failure: PlainError | None = None
        """Why the app gave up, to be printed once the terminal is back to normal."""
        self._window_title = ""

    @property
    def settings(self) -> Settings:
        return self.settings_file.settings

    def change_settings(self, **changes: object) -> None:
        """Raises `PlainError` if they could not be saved, and applies them all the same."""
        try:
            self.settings_file.change(**changes)
        finally:
            if _look(self.settings) != self.look:
                self.dress(_look(self.settings), self.keymap)

    @property
    def overlays(self) -> list[Screen[object]]:
        return self.screen_stack[_IN_PLAY + 1 :]

    def show(self, screen: FramedScreen) -> None:
        """Puts a screen in play, underneath whatever is open, so that nobody's typing is interrupted."""
        if len(self.screen_stack) <= _IN_PLAY:
            self.push_screen(screen)
            self._mind_size()
            self.screen.call_after_refresh(_start_collecting_garbage)
            return
        overlays, stack = self.overlays, self._screen_stack  # Textual can switch only the top of its stack
        del stack[_IN_PLAY + 1 :]
        self.switch_screen(screen)
        stack += overlays

    async def step(self, dialog: Dialog[Answer]) -> Answer | None:
        """Puts a dialog in play and waits for its answer. It stays in sight until the next screen is ready."""
        answered: asyncio.Future[Answer | None] = asyncio.get_running_loop().create_future()
        dialog.listener = lambda answer: None if answered.done() else answered.set_result(answer)
        self.close_overlays()
        self.show(dialog)
        return await answered

    def ask(self, dialog: Dialog[Answer], then: Callable[[Answer], object] | None = None) -> None:
        """Opens a dialog over the rest. `then` gets the answer, unless the player goes back."""

        def answered(answer: Answer | None) -> None:
            self.close(dialog)
            if then and answer is not None:
                then(answer)

        dialog.listener = answered
        self._restack(partial(self.push_screen, dialog))

    def close(self, overlay: object) -> None:
        """With everything that was opened over it."""

        def pop() -> None:
            while overlay in self.overlays:
                self.pop_screen()

        self._restack(pop)

    def close_overlays(self) -> None:
        if self.overlays:
            self.close(self.overlays[0])

    def restacked(self) -> None:
        """Called after an overlay has opened or closed."""

    def tell_overlays(self, reply: Reply | None) -> None:
        for overlay in self.overlays:
            if isinstance(overlay, Dialog) and overlay.is_moot:
                self.close(overlay)
                return
            if isinstance(overlay, FramedScreen):
                overlay.hear(reply)

    def entitle(self, title: str) -> None:
        """Sets the terminal window's title, or with "" gives back the one that it had."""
        title = strip_controls(title)
        if title != self._window_title and self._driver:
            save = "" if self._window_title else "\x1b[22;0t"
            self._driver.write(f"{save}\x1b]2;{title}\x07" if title else "\x1b]2;\x07\x1b[23;0t")
            self._window_title = title

    def open(self, overlay: str) -> None:
        if overlay == "help":
            from thirtyone_tui.frontends.terminal.screens.help import HelpScreen

            self.ask(HelpScreen(None))

    def on_unmount(self) -> None:
        self.entitle("")

    def on_resize(self) -> None:
        self.call_next(self._mind_size)

    def _restack(self, change: Callable[[], object]) -> None:
        if isinstance(self.screen, TooSmallScreen):
            self.pop_screen()
        change()
        self._mind_size()
        self.restacked()

    def _mind_size(self) -> None:
        fits = self.size.width >= SMALLEST.width and self.size.height >= SMALLEST.height
        if len(self.screen_stack) > _IN_PLAY and fits == isinstance(self.screen, TooSmallScreen):
            if fits:
                self.pop_screen()
            else:
                self.push_screen(TooSmallScreen())
            self.restacked()


class OneScreen(Shell):
    def __init__(self, make_screen: Callable[[], Screen[None]], clock: Clock | None = None) -> None:
        super().__init__(clock)
        self._make_screen = make_screen

    def on_mount(self) -> None:
        screen = self._make_screen()
        if isinstance(screen, Dialog):
            screen.listener = lambda _: self.exit()
        self.push_screen(screen, lambda _: self.exit())
        self._mind_size()


def _start_collecting_garbage() -> None:
    """`run_app` stopped the collector: all that starting up makes is here to stay, and is never worth a look."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()


def _look(settings: Settings) -> Look:
    has_suits = "♥".encode(sys.__stderr__.encoding if sys.__stderr__ else "ascii", "ignore")
    return Look(
        theme=settings.theme,
        colour=not settings.no_colour,
        four_colours=settings.four_colours,
        ascii_only=settings.ascii_only or not has_suits,
        animation=settings.animation,
        suits=None if settings.suits == "game" else settings.suits,
    )
