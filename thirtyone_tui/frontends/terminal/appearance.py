"""How this laptop likes things drawn. Pictures name a colour's purpose, and this says which colour that is."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias

from rich.style import Style
from textual.theme import Theme

from thirtyone_tui.client.settings import Settings

ThemeName: TypeAlias = Literal["dark", "light", "contrast"]
Suits: TypeAlias = Literal["french", "italian"]

# fmt: off
Colour: TypeAlias = Literal[
    "page", "bar", "panel", "sheet", "felt", "shade", "rail", "bill", "grave",  # to write on, in the inks below
    "text", "dim", "gold", "alarm", "good", "undead",
    "lit", "on_lit", "siren", "on_siren", "key", "on_key",  # pairs that catch the eye
    "card", "dull_card", "back", "weave", "azure", "black", "red", "blue", "green", "amber",
]

_PALETTE: dict[Colour, tuple[str, str, str]] = {
    #              dark       light      contrast
    "page":      ("#0b100f", "#f6f1e4", "#000000"),
    "bar":       ("#1a1f1e", "#e3d9bf", "#1c1c1c"),
    "panel":     ("#222927", "#fffdf6", "#000000"),
    "sheet":     ("#064222", "#fffdf6", "#000000"),
    "felt":      ("#0a5a2f", "#b4dcbc", "#000000"),
    "shade":     ("#064222", "#9ccca8", "#262626"),
    "rail":      ("#7a4a24", "#a9763f", "#bcbcbc"),
    "bill":      ("#cfe3bd", "#d9eac4", "#d7ffd7"),
    "grave":     ("#33204a", "#e2d2f2", "#3a005f"),
    "text":      ("#f4f1e6", "#18211d", "#ffffff"),
    "dim":       ("#b4cdbf", "#3d4f45", "#d0d0d0"),
    "gold":      ("#ffd75f", "#6b4100", "#ffff00"),
    "alarm":     ("#ffb3a3", "#971410", "#ffafaf"),
    "good":      ("#9df0b0", "#0a5224", "#5fff87"),
    "undead":    ("#c3f53c", "#571f8c", "#afff00"),
    "lit":       ("#ffd75f", "#ffc933", "#ffff00"),
    "on_lit":    ("#1d1500", "#1d1500", "#000000"),
    "siren":     ("#b8231c", "#b8231c", "#af0000"),
    "on_siren":  ("#ffffff", "#ffffff", "#ffffff"),
    "key":       ("#34453f", "#d9cfb2", "#ffffff"),
    "on_key":    ("#ffffff", "#18211d", "#000000"),
    "card":      ("#fffdf7", "#ffffff", "#ffffff"),
    "dull_card": ("#c2ccc4", "#dfe3dc", "#e4e4e4"),
    "back":      ("#22408f", "#2a4ba3", "#0000af"),
    "weave":     ("#7f9be0", "#9db3ec", "#ffffff"),
    "azure":     ("#6f94ea", "#2a4ba3", "#87afff"),
    "black":     ("#16161d", "#16161d", "#000000"),
    "red":       ("#b8111f", "#b8111f", "#940000"),
    "blue":      ("#1247b8", "#1247b8", "#0000d7"),
    "green":     ("#0b6327", "#0b6327", "#004d00"),
    "amber":     ("#8a5200", "#8a5200", "#603800"),
}
# fmt: on

_THEMES: tuple[ThemeName, ...] = ("dark", "light", "contrast")
_REVERSED: tuple[Colour, ...] = ("lit", "siren")


@dataclass(frozen=True)
class Appearance:
    theme: ThemeName = "dark"
    colour: bool = True
    four_colours: bool = False
    ascii_only: bool = False
    animation: bool = True
    suits: Suits | None = None
    """Left out, each game shows its own."""

    @classmethod
    def of(cls, settings: Settings, encoding: str) -> "Appearance":
        """For a terminal that is written to in this encoding."""
        return cls(
            theme=settings.theme,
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
        return not self.solid or self.theme == "contrast"

    def hex(self, colour: Colour) -> str:
        return _PALETTE[colour][_THEMES.index(self.theme)]

    def style(self, ink: Colour = "text", paper: Colour = "page", bold: bool = False) -> Style:
        return _style(self.theme if self.colour else None, ink, paper, bold)

    def textual_theme(self) -> Theme:
        """The same colours for stylesheets: Textual's usual variables, and each of ours as `$ink-felt` and so on."""
        variables = {f"ink-{colour.replace('_', '-')}": self.hex(colour) for colour in _PALETTE}
        variables["cursor-text-style"] = "bold" if self.colour else "bold reverse"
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
    column = _THEMES.index(theme)
    return Style(color=_PALETTE[ink][column], bgcolor=_PALETTE[paper][column], bold=bold)
