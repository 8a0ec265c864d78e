"""This laptop's settings. Each change shows at once, on the cards beside the list."""

import os
from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.widget import Widget

from thirtyone_tui.frontends.terminal import questions
from thirtyone_tui.frontends.terminal.base_screens.dialog import ListDialog
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.cards import SMALL, draw_card
from thirtyone_tui.frontends.terminal.drawing.frame import Frame
from thirtyone_tui.frontends.terminal.drawing.panels import SAMPLE
from thirtyone_tui.frontends.terminal.messages import Ask, ChangeSetting
from thirtyone_tui.frontends.terminal.widgets.picture import Picture
from thirtyone_tui.frontends.terminal.widgets.rows import Row, language_row, stepping_row, switch_row
from thirtyone_tui.i18n import N_, _, pgettext

_SWITCHES = {
    "colour": (N_("Colour"), N_("Nothing is ever said by colour alone.")),
    "four_colours": (N_("Four suit colours"), N_("Green clubs and blue diamonds, so that no two suits look alike.")),
    "ascii_only": (N_("ASCII only"), N_("For a terminal that draws boxes or suits badly.")),
    "animation": (N_("Animation"), N_("Cards that move, and counts that tick.")),
    "hide_cards": (N_("Hide my cards"), N_("Between my turns they lie face down, in case somebody can see my screen.")),
    "bell": (N_("Bell"), N_("The terminal's bell rings when it is my turn.")),
    "window_title": (N_("Window title"), N_("The window's title says when it is my turn.")),
    "plain": (N_("Plain lines"), N_("For a screen reader: from the next start, the game is lines of text.")),
}


class SettingsScreen(ListDialog[None]):
    DEFAULT_CSS = """
    SettingsScreen #body { layout: horizontal; }
    SettingsScreen Panel { width: 56; }
    SettingsScreen #samples { width: 22; height: 15; }
    """

    def compose_body(self) -> ComposeResult:
        with Widget(id="body"):
            with self.panel:
                yield self.row_list
            yield Picture(_draw_samples, id="samples", paper="felt")

    def heading(self) -> str:
        return _("Settings")

    def rows(self) -> Sequence[Row]:
        now, name = self.context.settings_file.settings, self.context.player_name
        themes = {"dark": _("dark"), "light": _("light"), "contrast": _("high contrast")}
        suits = {
            "game": _("each game's own"),
            "french": pgettext("suits", "French"),
            "italian": pgettext("suits", "Italian"),
        }
        switches = {
            key: switch_row(key, _(label), _(about), getattr(now, key), partial(self._change, key))
            for key, (label, about) in _SWITCHES.items()
        }
        if os.environ.get("NO_COLOR"):
            off = pgettext("a setting", "off")
            switches["colour"] = Row("colour", _("Colour"), _("NO_COLOR is set in this terminal."), value=off)
        about_suits = _("Italian suits are coins, cups, swords and batons.")
        remapped = _("{count} remapped", count=len(now.keys)) if now.keys else _("none remapped")
        return [
            Row(
                "name", _("My name"), _("Used from the next table that you sit at."), self._rename, name or _("not set")
            ),
            language_row(partial(self._change, "language")),
            stepping_row(
                "theme",
                _("Theme"),
                _("Pick what is easiest on your eyes."),
                now.theme,
                themes,
                partial(self._change, "theme"),
            ),
            stepping_row("suits", _("Suits"), about_suits, now.suits, suits, partial(self._change, "suits")),
            *switches.values(),
            Row("keys", _("Keys"), _("Any action can have other keys."), self._explain_keys, remapped),
        ]

    def frame(self) -> Frame:
        damaged = [_("Damaged file: changes last for tonight")] if self.context.settings_file.damage else []
        return super().frame()._replace(status=damaged)

    def _change(self, name: str, value: object) -> None:
        self.post_message(ChangeSetting(name, value))

    def _rename(self) -> None:
        self.post_message(Ask(questions.own_name(self.context.player_name), partial(self._change, "name")))

    def _explain_keys(self) -> None:
        lines = [
            _("Keys are remapped in the settings file:"),
            str(self.context.settings_file.path),
            "",
            _("Under {section}, add a line such as: {line}", section="[keys]", line='knock = ["z"]'),
            _("The Keys page of the help names the actions. Then start thirtyone again."),
        ]
        self.post_message(Ask(questions.notice(_("Keys"), "\n".join(lines))))


def _draw_samples(canvas: Canvas) -> None:
    for place, card in enumerate(SAMPLE):
        row, column = divmod(place, 2)
        draw_card(
            canvas,
            2 + column * (SMALL.width + 1),
            row * (SMALL.height + 1),
            card,
            CardFaces.for_game(canvas.appearance),
        )
