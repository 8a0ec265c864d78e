"""This laptop's settings. Each change shows at once, on the cards beside the list."""

import os
from collections.abc import Callable, Sequence

from textual.geometry import Region

from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.cards import SMALL, draw_card
from thirtyone_tui.frontends.terminal.drawing.frame import Frame
from thirtyone_tui.frontends.terminal.drawing.panels import SAMPLE, panel
from thirtyone_tui.frontends.terminal.drawing.suits import Pack
from thirtyone_tui.frontends.terminal.screens.asking import ask_name
from thirtyone_tui.frontends.terminal.screens.choices import RowsScreen, notice
from thirtyone_tui.frontends.terminal.widgets.rows import Row, dial, switch

_THEMES = {"dark": "dark", "light": "light", "contrast": "high contrast"}
_SUITS = {"game": "each game's own", "french": "French", "italian": "Italian"}
_SWITCHES = {
    "colour": ("Colour", "Nothing is ever said by colour alone."),
    "four_colours": ("Four suit colours", "Green clubs and blue diamonds, so that no two suits look alike."),
    "ascii_only": ("ASCII only", "For a terminal that draws boxes or suits badly."),
    "animation": ("Animation", "Cards that move, and counts that tick."),
    "hide_cards": ("Hide my cards", "Between my turns they lie face down, in case somebody can see my screen."),
    "bell": ("Bell", "The terminal's bell rings when it is my turn."),
    "window_title": ("Window title", "The window's title says when it is my turn."),
}
_COLUMNS = 50


class SettingsScreen(RowsScreen[None]):
    def __init__(self) -> None:
        super().__init__("Settings")

    def rows(self) -> Sequence[Row]:
        app = self.shell
        now = app.settings
        switches = {key: switch(*words, getattr(now, key), self._setter(key)) for key, words in _SWITCHES.items()}
        if os.environ.get("NO_COLOR"):
            switches["colour"] = Row("Colour", "NO_COLOR is set in this terminal.", value="off")
        return [
            Row("My name", "Used from the next table that you sit at.", self._rename, app.player_name or "not set"),
            dial("Theme", "Pick what is easiest on your eyes.", now.theme, _THEMES, self._setter("theme")),
            dial(
                "Suits", "Italian suits are coins, cups, swords and batons.", now.suits, _SUITS, self._setter("suits")
            ),
            *switches.values(),
            Row("Keys", "Any action can have other keys.", self._explain_keys, f"{len(now.keys) or 'none'} remapped"),
        ]

    def usual_frame(self) -> Frame:
        damaged = "Damaged file: changes last for tonight" if self.shell.settings_file.damage else ""
        return super().usual_frame()._replace(status=damaged)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.region, "felt")
        rows, pack = self.rows(), Pack.of(canvas.look, None)
        left, top = (canvas.width - _COLUMNS - 2 * SMALL.width - 5) // 2, (canvas.height - len(rows) - 4) // 2
        inside = panel(canvas, Region(left, top, _COLUMNS, len(rows) + 4), self.heading)
        self.cursor.draw(canvas, inside.shrink((1, 0, 1, 0)), rows)
        for place, card in enumerate(SAMPLE):
            row, column = divmod(place, 2)
            draw_card(
                canvas, left + _COLUMNS + 3 + column * (SMALL.width + 2), top + row * (SMALL.height + 1), card, pack
            )

    def _setter(self, key: str) -> Callable[[object], None]:
        return lambda value: self.shell.change_settings(**{key: value})

    def _rename(self) -> None:
        self.shell.ask(ask_name(self.shell.player_name), self.shell.rename)

    def _explain_keys(self) -> None:
        text = (
            f"Keys are remapped in the settings file:\n{self.shell.settings_file.path}\n\n"
            'Under [keys], add a line such as: knock = ["z"]\n'
            "The Keys page of the help names the actions. Then start thirtyone again."
        )
        self.shell.ask(notice("Keys", text))
