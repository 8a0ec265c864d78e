"""What every screen may ask of its app: the look, the keys, the clock and the overlays."""

from collections.abc import Sequence
from typing import cast

from textual.app import App
from textual.dom import DOMNode
from textual.filter import LineFilter

from thirtyone_tui.frontends.terminal.clock import Clock
from thirtyone_tui.frontends.terminal.filters import AsciiOnly, Colourless
from thirtyone_tui.frontends.terminal.keys import Keymap
from thirtyone_tui.frontends.terminal.look import Look

_ASCII_ONLY, _COLOURLESS = AsciiOnly(), Colourless()


class DressedApp(App[None]):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, look: Look, keymap: Keymap, clock: Clock | None = None) -> None:
        super().__init__()
        self.clock = clock or Clock()
        self.banner = ""
        """Trouble that every screen shows across its top."""
        self.hide_cards = False
        """Whether a player's cards lie face down except on their turn."""
        self.shared = False
        """Whether several players read this screen, so that "you" could be any of them."""
        self.cards_covered = False
        """Whether the player has turned them over by hand. That lasts from one hand to the next."""
        self.dress(look, keymap)

    def dress(self, look: Look, keymap: Keymap) -> None:
        self.look, self.keymap = look, keymap
        theme = look.textual_theme()
        self.register_theme(theme)
        self.theme = theme.name
        self.animation_level = "full" if look.animation else "none"
        for screen in self.screen_stack:
            for widget in screen.query("*"):
                widget.refresh()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [_ASCII_ONLY] * self.look.ascii_only + [_COLOURLESS] * (not self.look.colour)

    def open(self, overlay: str) -> None:
        """Shows "help", "log", "chat" or "menu" over the current screen."""
        raise NotImplementedError


def dressed(node: DOMNode) -> DressedApp:
    return cast(DressedApp, node.app)
