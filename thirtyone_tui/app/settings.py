"""The settings of one device, and the one table that describes them.

The settings screen, `--plain`, the phone's sheet and a new `settings.toml` are all made from `setting_rows`.
"""

import os
from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Meta, Struct

from thirtyone_tui.i18n import _, pgettext

SettingInput: TypeAlias = Literal["keys", "lines", "touch"]
"""How a front end is used: the full-screen terminal, `--plain`, or a phone."""
Suits: TypeAlias = Literal["french", "german", "italian"]


class LastTable(Struct, frozen=True, forbid_unknown_fields=True):
    """How this laptop's owner last set up a table."""

    preset: str = "scat"
    title: str = ""
    changes: dict[str, str] = {}
    show_moves: bool = False
    turn_clock: Annotated[int, Meta(ge=0, le=600)] = 0
    coach: bool = False


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str = ""
    language: str = ""
    """A code such as `de`; empty for the system's language."""
    keys: dict[str, tuple[str, ...]] = {}
    """The keys of each action that has been given other keys."""
    last_table: LastTable = LastTable()

    # Each of the following has a row in `setting_rows`.
    theme: Literal["dark", "light", "contrast"] = "dark"
    suits: Literal["game", Suits] = "game"
    colour: bool = True
    four_colours: bool = False
    ascii_only: bool = False
    animation: bool = True
    hide_cards: bool = False
    bell: bool = False
    sound: bool = True
    screen_on: bool = True
    window_title: bool = True
    plain: bool = False

    @property
    def no_colour(self) -> bool:
        return not self.colour or colour_is_forbidden()

    @property
    def chosen_suits(self) -> Suits | None:
        """The suits to draw every game in, or None for each game's own."""
        return None if self.suits == "game" else self.suits


class SettingRow(NamedTuple):
    """One field of `Settings`, as a player sees it."""

    key: str
    label: str
    about: str
    inputs: tuple[SettingInput, ...]
    """The front ends that offer it."""
    choices: Mapping[str, str] = {}
    """Each value with its label. A setting without any is a switch."""


_EVERYWHERE: tuple[SettingInput, ...] = ("keys", "lines", "touch")
_LAPTOPS: tuple[SettingInput, ...] = ("keys", "lines")
_SCREENS: tuple[SettingInput, ...] = ("keys", "touch")
_TERMINAL: tuple[SettingInput, ...] = ("keys",)
_PHONES: tuple[SettingInput, ...] = ("touch",)


def setting_rows(*inputs: SettingInput) -> list[SettingRow]:
    """The settings that any of these front ends offers, in the current language."""
    about_suits = _("German: acorns, leaves, hearts, bells. Italian: coins, cups, swords, batons.")
    # fmt: off
    rows = (
        SettingRow("theme", _("Theme"), _("Pick what is easiest on your eyes."), _TERMINAL,
                   {"dark": _("dark"), "light": _("light"), "contrast": _("high contrast")}),
        SettingRow("suits", _("Suits"), about_suits, _EVERYWHERE,
                   {"game": _("each game's own"), "french": pgettext("suits", "French"),
                    "german": pgettext("suits", "German"), "italian": pgettext("suits", "Italian")}),
        SettingRow("colour", _("Colour"), _("Nothing is ever said by colour alone."), _TERMINAL),
        SettingRow("four_colours", _("Four suit colours"),
                   _("Green clubs and blue diamonds, so that no two suits look alike."), _SCREENS),
        SettingRow("ascii_only", _("ASCII only"), _("For a terminal that draws boxes or suits badly."), _TERMINAL),
        SettingRow("animation", _("Animation"), _("Cards that move, and counts that tick."), _TERMINAL),
        SettingRow("hide_cards", _("Hide my cards"),
                   _("Between my turns they lie face down, in case somebody can see my screen."), _TERMINAL),
        SettingRow("bell", _("Bell"), _("The terminal's bell rings when it is my turn."), _LAPTOPS),
        SettingRow("sound", _("A sound for my turn"), "", _PHONES),
        SettingRow("screen_on", _("Keep the screen on"), "", _PHONES),
        SettingRow("window_title", _("Window title"), _("The window's title says when it is my turn."), _TERMINAL),
        SettingRow("plain", _("Plain lines"),
                   _("For a screen reader: from the next start, the game is lines of text."), _LAPTOPS),
    )
    # fmt: on
    return [row for row in rows if set(inputs) & set(row.inputs)]


def colour_is_forbidden() -> bool:
    return bool(os.environ.get("NO_COLOR"))
