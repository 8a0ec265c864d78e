"""How this laptop likes things drawn. Pictures name a colour's purpose, and this says which colour that is."""

from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct
from rich.style import Style
from textual.theme import Theme

from thirtyone_tui.app.settings import Settings

ThemeName: TypeAlias = Literal["dark", "light", "contrast", "sixteen"]
"""The last is for a terminal that has only sixteen colours, whatever the settings say."""
Suits: TypeAlias = Literal["french", "italian"]

# fmt: off
Colour: TypeAlias = Literal[
    "page", "bar", "panel", "sheet", "felt", "shade", "rail", "bill", "grave",  # to write on, in the inks below
    "text", "dim", "gold", "alarm", "good", "undead",
    "lit", "on_lit", "siren", "on_siren", "key", "on_key",  # pairs that catch the eye
    "card", "dull_card", "back", "weave", "azure", "black", "red", "blue", "green", "amber",
]

_PALETTE: dict[Colour, tuple[str, str, str, str]] = {
    #              dark       light      contrast   sixteen
    "page":      ("#0b100f", "#f6f1e4", "#000000", "#000000"),
    "bar":       ("#1a1f1e", "#e3d9bf", "#1c1c1c", "#000000"),
    "panel":     ("#222927", "#fffdf6", "#000000", "#000000"),
    "sheet":     ("#064222", "#fffdf6", "#000000", "#000000"),
    "felt":      ("#0a5a2f", "#b4dcbc", "#000000", "#000000"),
    "shade":     ("#064222", "#9ccca8", "#262626", "#0000aa"),
    "rail":      ("#7a4a24", "#a9763f", "#bcbcbc", "#aa5500"),
    "bill":      ("#cfe3bd", "#d9eac4", "#d7ffd7", "#aaaaaa"),
    "grave":     ("#33204a", "#e2d2f2", "#3a005f", "#aa00aa"),
    "text":      ("#f4f1e6", "#18211d", "#ffffff", "#aaaaaa"),
    "dim":       ("#b4cdbf", "#3d4f45", "#d0d0d0", "#aaaaaa"),
    "gold":      ("#ffd75f", "#6b4100", "#ffff00", "#ffff55"),
    "alarm":     ("#ffb3a3", "#971410", "#ffafaf", "#ff5555"),
    "good":      ("#9df0b0", "#0a5224", "#5fff87", "#55ff55"),
    "undead":    ("#c3f53c", "#571f8c", "#afff00", "#55ff55"),
    "lit":       ("#ffd75f", "#ffc933", "#ffff00", "#00aaaa"),
    "on_lit":    ("#1d1500", "#1d1500", "#000000", "#000000"),
    "siren":     ("#b8231c", "#b8231c", "#af0000", "#aa0000"),
    "on_siren":  ("#ffffff", "#ffffff", "#ffffff", "#ffffff"),
    "key":       ("#34453f", "#d9cfb2", "#ffffff", "#0000aa"),
    "on_key":    ("#ffffff", "#18211d", "#000000", "#ffffff"),
    "card":      ("#fffdf7", "#ffffff", "#ffffff", "#aaaaaa"),
    "dull_card": ("#d6dcd6", "#dfe3dc", "#e4e4e4", "#aaaaaa"),
    "back":      ("#22408f", "#2a4ba3", "#0000af", "#0000aa"),
    "weave":     ("#7f9be0", "#9db3ec", "#ffffff", "#aaaaaa"),
    "azure":     ("#6f94ea", "#2a4ba3", "#87afff", "#00aaaa"),
    "black":     ("#16161d", "#16161d", "#000000", "#000000"),
    "red":       ("#b8111f", "#b8111f", "#940000", "#aa0000"),
    "blue":      ("#1247b8", "#1247b8", "#0000d7", "#0000aa"),
    "green":     ("#0b6327", "#0b6327", "#004d00", "#00aa00"),
    "amber":     ("#8a5200", "#8a5200", "#603800", "#aa5500"),
}
# fmt: on

_THEMES: tuple[ThemeName, ...] = ("dark", "light", "contrast", "sixteen")
_PALE: tuple[Colour, ...] = ("card", "dull_card", "bill", "lit")
_REVERSED: tuple[Colour, ...] = ("lit", "siren")


class Appearance(Struct, frozen=True):
    theme: ThemeName = "dark"
    colour: bool = True
    four_colours: bool = False
    ascii_only: bool = False
    animation: bool = True
    suits: Suits | None = None
    """Left out, each game shows its own."""

    @classmethod
    def of(cls, settings: Settings, encoding: str, color_system: str | None) -> "Appearance":
        """For a terminal that is written to in this encoding, and has these colours, by Rich's name for them."""
        return cls(
            theme="sixteen" if color_system == "standard" else settings.theme,
            colour=not settings.no_colour,
            four_colours=settings.four_colours,
            ascii_only=settings.ascii_only or not "♥".encode(encoding, "ignore"),
            animation=settings.animation,
            suits=None if settings.suits == "game" else settings.suits,
        )

    @property
    def solid(self) -> bool:
        """Whether shapes can be blocks of colour. Otherwise they are outlines."""
        return self.colour and not self.ascii_only

    @property
    def outlined_panels(self) -> bool:
        return not self.solid or self.theme in ("contrast", "sixteen")

    def hex(self, colour: Colour) -> str:
        return _PALETTE[colour][_THEMES.index(self.theme)]

    def style(self, ink: Colour = "text", paper: Colour = "page", bold: bool = False) -> Style:
        return _style(self.theme if self.colour else None, ink, paper, bold)

    def textual_theme(self) -> Theme:
        """The same colours for stylesheets: Textual's usual variables, and each of ours as `$ink-felt` and so on."""
        variables = {f"ink-{colour.replace('_', '-')}": self.hex(colour) for colour in _PALETTE}
        variables["cursor-text-style"] = "none" if self.theme == "sixteen" else "bold"
        if not self.colour:
            variables["cursor-text-style"] = "bold reverse"
        variables["panel-edge"] = f"solid {self.hex('dim')}" if self.outlined_panels else f"inner {self.hex('sheet')}"
        variables["panel-side"] = variables["panel-edge"] if self.outlined_panels else "none"
        variables["panel-padding"] = "0 1" if self.outlined_panels else "0 2"
        return Theme(
            name=f"thirtyone-{self.theme}-{self.colour}-{self.ascii_only}",
            primary=self.hex("gold"),
            secondary=self.hex("felt"),
            warning=self.hex("gold"),
            error=self.hex("alarm"),
            success=self.hex("good"),
            foreground=self.hex("text"),
            background=self.hex("page"),
            surface=self.hex("panel"),
            panel=self.hex("bar"),
            dark=self.theme != "light",
            variables=variables,
        )


@lru_cache(maxsize=1024)
def _style(theme: ThemeName | None, ink: Colour, paper: Colour, bold: bool) -> Style:
    if theme is None:
        return Style(bold=bold, reverse=paper in _REVERSED)
    if theme == "sixteen" and paper in _PALE:
        bold = False  # the Linux console shows bold as a brighter colour, and black as grey
    column = _THEMES.index(theme)
    return Style(color=_PALETTE[ink][column], bgcolor=_PALETTE[paper][column], bold=bold)
