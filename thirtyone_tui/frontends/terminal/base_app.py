"""An app with this laptop's settings, and the terminal that it draws on."""

from __future__ import annotations

import gc
import sys
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, TypeVar

from rich.text import Text
from textual.app import App
from textual.binding import Binding
from textual.driver import Driver
from textual.filter import LineFilter
from textual.screen import Screen
from textual.widgets import Input
from textual.worker import WorkerFailed

from thirtyone_protocol.text import strip_controls
from thirtyone_tui.app.settings import Settings
from thirtyone_tui.app.settings_file import SettingsFile
from thirtyone_tui.crash_reports import crash_report
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal.appearance import Appearance
from thirtyone_tui.frontends.terminal.base_screens.framed import FramedScreen, WindowScreen
from thirtyone_tui.frontends.terminal.context import Clock
from thirtyone_tui.frontends.terminal.drawing.text import spell_in_ascii
from thirtyone_tui.frontends.terminal.driver import extended
from thirtyone_tui.frontends.terminal.filters import AsciiOnly, Colourless
from thirtyone_tui.frontends.terminal.key_queue import KeyQueueApp
from thirtyone_tui.frontends.terminal.keys import Keymap

AnyScreen = TypeVar("AnyScreen", bound=Screen[Any])

_ASCII_ONLY, _COLOURLESS = AsciiOnly(), Colourless()


class _BlankScreen(WindowScreen[None]):
    """The screen that lies under all the others, and costs nothing to draw."""

    BLANK = True


class BaseApp(KeyQueueApp, inherit_bindings=False):
    BINDINGS = [Binding("ctrl+c,ctrl+q", "quit", priority=True, show=False)]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, clock: Clock | None = None) -> None:
        self.settings_file = SettingsFile()
        super().__init__(Keymap(self.settings.keys), clock or Clock())
        self.banner = ""
        self.failure: PlainError | None = None
        """Why the app gave up, to be printed once the terminal is back to normal."""
        self.write_to_terminal: Callable[[str], None] = lambda _text: None
        self._window_title = ""
        self._held = ExitStack()
        self.apply_appearance()

    @property
    def settings(self) -> Settings:
        return self.settings_file.settings

    def on_unmount(self) -> None:
        self.set_window_title("")

    def _fatal_error(self) -> None:
        """Replaces Textual's report of a crash, which prints every variable."""
        error = self._exception
        self.panic(Text(crash_report(error.error if isinstance(error, WorkerFailed) else error)))

    # The stack of screens

    def get_default_screen(self) -> Screen[None]:
        return _BlankScreen()

    def reused(self, kind: type[AnyScreen]) -> AnyScreen:
        """The one screen of its kind, which is kept when it is closed. Building one for each hand would cost memory."""
        if not self.is_screen_installed(kind.__name__):
            self.install_screen(kind(), kind.__name__)
        return self.get_screen(kind.__name__, kind)

    def clear_field(self) -> None:
        if isinstance(self.focused, Input):
            self.focused.clear()

    def hold_picture(self) -> None:
        """Keeps what is on the terminal until `clear_screens`, so that no blank screen flashes between two."""
        self._held.enter_context(self.batch_update())

    def clear_screens(self) -> None:
        """Makes way for a screen that is pushed at once."""
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self._held.close()

    # The terminal

    def get_driver_class(self) -> type[Driver]:
        return extended(super().get_driver_class(), lambda write: setattr(self, "write_to_terminal", write))

    def get_line_filters(self) -> list[LineFilter]:
        filters: list[LineFilter] = [_ASCII_ONLY] if self.appearance.ascii_only else []
        return filters if self.appearance.colour else [*filters, _COLOURLESS]

    def set_window_title(self, title: str) -> None:
        """Sets the window's title. With "", gives back the title that the window had."""
        title = strip_controls(title)
        if title != self._window_title:
            save = "" if self._window_title else "\x1b[22;0t"
            self.write_to_terminal(f"{save}\x1b]2;{title}\x07" if title else "\x1b]2;\x07\x1b[23;0t")
            self._window_title = title

    def post_display_hook(self) -> None:
        """Starts the garbage collector after the first paint. The command line stopped it, to start up faster."""
        if not gc.isenabled() and isinstance(self.screen, FramedScreen):
            gc.freeze()
            gc.enable()
            self.set_timer(0.5, _collect_frozen_garbage)  # any sooner would hold up the paint's bytes

    def apply_appearance(self) -> None:
        encoding = sys.__stderr__.encoding if sys.__stderr__ else "ascii"  # `runner` has made it the screen's stream
        self.appearance = Appearance.of(self.settings, encoding, self.console.color_system)
        spell_in_ascii(self.appearance.ascii_only)
        theme = self.appearance.textual_theme()
        self.register_theme(theme)
        self.animation_level = "none"
        if self.is_running:
            self.theme = theme.name
        else:  # changing the theme would have every style sheet parsed once more before the first paint
            self.set_reactive(App.theme, theme.name)
            self.stylesheet.set_variables(self.get_css_variables())


def _collect_frozen_garbage() -> None:
    gc.unfreeze()
    gc.collect()
    gc.freeze()
