"""An app with this laptop's settings, which does what its screens ask of it."""

from __future__ import annotations

import gc
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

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
from thirtyone_tui.frontends.terminal.base_screens.framed import FramedScreen
from thirtyone_tui.frontends.terminal.clock import Clock
from thirtyone_tui.frontends.terminal.drawing.text import spell_in_ascii
from thirtyone_tui.frontends.terminal.driver import extended
from thirtyone_tui.frontends.terminal.filters import AsciiOnly, Colourless
from thirtyone_tui.frontends.terminal.key_queue import KeyQueueApp
from thirtyone_tui.frontends.terminal.keys import Keymap
from thirtyone_tui.frontends.terminal.messages import Ask, ChangeSetting, Choose, Step
from thirtyone_tui.frontends.terminal.questions import ChoiceQuestion, TextQuestion
from thirtyone_tui.i18n import set_default_language
from thirtyone_tui.i18n.catalogues import load_language

if TYPE_CHECKING:
    from thirtyone_tui.frontends.terminal.base_screens.dialog import Dialog

AnyScreen = TypeVar("AnyScreen", bound=Screen[Any])

_ASCII_ONLY, _COLOURLESS = AsciiOnly(), Colourless()


class Chooser(Protocol):
    """Stands between the screens and the presenter."""

    def follow(self) -> None: ...
    def choose(self, action_id: str, value: str | None = None) -> None: ...
    def step(self, action_id: str, by: int) -> None: ...
    def clear_problem(self) -> None: ...


class _BlankScreen(Screen[None]):
    """Lies under the others, and costs nothing to draw."""

    BLANK = True


class BaseApp(KeyQueueApp, inherit_bindings=False):
    BINDINGS = [Binding("ctrl+c,ctrl+q", "quit", priority=True, show=False)]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, clock: Clock | None = None) -> None:
        self.settings_file = SettingsFile()
        super().__init__(Keymap(self.settings.keys), clock or Clock())
        self.player_name = self.settings.name
        self.banner = ""
        self.chooser: Chooser | None = None
        """While this laptop is at a table, or looks at the league."""
        self.failure: PlainError | None = None
        """Why the app gave up, to be printed once the terminal is back to normal."""
        self.write_to_terminal: Callable[[str], None] = lambda _text: None
        self._window_title = ""
        self._held = ExitStack()
        self._apply_appearance()

    @property
    def settings(self) -> Settings:
        return self.settings_file.settings

    def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, self._follow)

    def on_unmount(self) -> None:
        self.set_window_title("")

    def before_key(self) -> None:
        if self.chooser:
            self.chooser.clear_problem()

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

    def close_dialog(self, dialog_id: str) -> None:
        if self.screen.id == dialog_id:
            self.screen.dismiss(None)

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

    def open(self, dialog: Dialog[Any], then: Callable[[Any], object] | None = None) -> None:
        """Opens a dialog over the rest. `then` gets the answer, unless the player goes back."""
        self.push_screen(dialog, lambda answer: self.call_next(then, answer) if then and answer is not None else None)

    def on_ask(self, message: Ask) -> None:
        self.open(dialog_for(message.question), message.then)

    def _follow(self, _screen: object) -> None:
        if self.chooser:
            self.chooser.follow()

    def on_choose(self, message: Choose) -> None:
        if self.chooser:
            self.chooser.choose(message.action_id, message.value)

    def on_step(self, message: Step) -> None:
        if self.chooser:
            self.chooser.step(message.action_id, message.by)

    def on_open_help(self) -> None:
        from thirtyone_tui.frontends.terminal.screens.help import HelpScreen

        self.open(HelpScreen())

    def on_open_settings(self) -> None:
        from thirtyone_tui.frontends.terminal.screens.settings import SettingsScreen

        self.open(SettingsScreen())

    def on_change_setting(self, message: ChangeSetting) -> None:
        if message.name == "name":
            self.player_name = str(message.value)
        if message.name == "language":
            set_default_language(load_language(str(message.value)))
        screen = self.screen
        with screen.reporting_problems() if isinstance(screen, FramedScreen) else suppress(PlainError):
            self.settings_file.change(**{message.name: message.value})
        self._apply_appearance()
        self.redraw()

    # The terminal

    def get_driver_class(self) -> type[Driver]:
        return extended(super().get_driver_class(), lambda write: setattr(self, "write_to_terminal", write))

    def get_line_filters(self) -> list[LineFilter]:
        filters: list[LineFilter] = [_ASCII_ONLY] if self.appearance.ascii_only else []
        return filters if self.appearance.colour else [*filters, _COLOURLESS]

    def set_window_title(self, title: str) -> None:
        """With "", gives back the one that the window had."""
        title = strip_controls(title)
        if title != self._window_title:
            save = "" if self._window_title else "\x1b[22;0t"
            self.write_to_terminal(f"{save}\x1b]2;{title}\x07" if title else "\x1b]2;\x07\x1b[23;0t")
            self._window_title = title

    def post_display_hook(self) -> None:
        """The command line stopped the collector: all that starting up makes is here to stay."""
        if not gc.isenabled() and isinstance(self.screen, FramedScreen):
            gc.freeze()
            gc.enable()

    def _apply_appearance(self) -> None:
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


def dialog_for(question: ChoiceQuestion[Any] | TextQuestion) -> Dialog[Any]:
    from thirtyone_tui.frontends.terminal.screens.question import ChoiceScreen, TextScreen

    return TextScreen(question) if isinstance(question, TextQuestion) else ChoiceScreen(question)
