"""How this laptop likes things drawn. Pictures name a colour's purpose, and this says which colour that is."""

from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct
from rich.style import Style
from textual.theme import Theme

from thirtyone_tui.app.settings import Settings, Suits

ThemeName: TypeAlias = Literal["dark", "light", "contrast", "sixteen"]
"""The name of a theme. The last is for a terminal that has only sixteen colours, whatever the settings say."""

# fmt: off
Colour: TypeAlias = Literal[
    "page", "bar", "panel", "sheet", "felt", "shade", "rail", "bill", "grave",  # to write on, in the inks below
    "text", "dim", "gold", "alarm", "good", "undead",
    "lit", "on_lit", "siren", "on_siren", "key", "on_key", "on_bill",  # pairs that catch the eye
    "card", "dull_card", "back", "weave", "azure", "black", "red", "blue", "green", "amber",
]

_PALETTE: dict[Colour, tuple[str, str, str, str]] = {
    #              dark       light      contrast   sixteen
    "page":      ("#0b100f", "#f6f1e4", "#000000", "#000000"),
    "bar":       ("#1a1f1e", "#e3d9bf", "#1c1c1c", "#000000"),
    "panel":     ("#222927", "#fffdf6", "#000000", "#000000"),
    "sheet":     ("#064222", "#fffdf6", "#000000", "#000000"),
    "felt":      ("#0a5a2f", "#b4dcbc", "#000000", "#000000"),
    "shade":     ("#064222", "#9ccca8", "#262626", "#000000"),
    "rail":      ("#7a4a24", "#a9763f", "#bcbcbc", "#aa5500"),
    "bill":      ("#cfe3bd", "#d9eac4", "#d7ffd7", "#00aa00"),
    "grave":     ("#33204a", "#e2d2f2", "#3a005f", "#000000"),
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
    "on_bill":   ("#0b6327", "#0b6327", "#004d00", "#000000"),
    "card":      ("#fffdf7", "#ffffff", "#ffffff", "#ffffff"),
    "dull_card": ("#d6dcd6", "#dfe3dc", "#e4e4e4", "#ffffff"),
    "back":      ("#22408f", "#2a4ba3", "#0000af", "#0000aa"),
    "weave":     ("#7f9be0", "#9db3ec", "#ffffff", "#aaaaaa"),
    "azure":     ("#6f94ea", "#2a4ba3", "#87afff", "#00aaaa"),
    "black":     ("#16161d", "#16161d", "#000000", "#000000"),
    "red":       ("#b8111f", "#b8111f", "#940000", "#aa0000"),
    "blue":      ("#1247b8", "#1247b8", "#0000d7", "#0000aa"),
    "green":     ("#0b6327", "#0b6327", "#004d00", "#aa00aa"),
    "amber":     ("#8a5200", "#8a5200", "#603800", "#000000"),
}
# fmt: on
# Of the sixteen colours, only black, red, blue and magenta can be read on white, so those are the four suits' inks.

_IN_256: dict[ThemeName, dict[Colour, str]] = {
    "dark": {"sheet": "#262626", "shade": "#262626", "bar": "#1c1c1c", "panel": "#262626", "key": "#444444",
             "grave": "#5f005f", "dull_card": "#e4e4e4", "amber": "#5f5f00"},
    "light": {"shade": "#ffffff", "dull_card": "#e4e4e4", "amber": "#5f5f00", "gold": "#5f0000"},
}  # fmt: skip
"""Stand-ins for the colours that a terminal with 256 would round to the same as their neighbours."""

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
    """The suits to draw every game in, or None for each game's own."""
    only_256: bool = False

    @classmethod
    def of(cls, settings: Settings, encoding: str, color_system: str | None) -> "Appearance":
        """The appearance for a terminal with this encoding and these colours, by Rich's name for them."""
        return cls(
            theme="sixteen" if color_system == "standard" else settings.theme,
            only_256=color_system == "256",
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
        stand_ins = _IN_256.get(self.theme, {}) if self.only_256 else {}
        return stand_ins.get(colour, _PALETTE[colour][_THEMES.index(self.theme)])

    def style(self, ink: Colour = "text", paper: Colour = "page", bold: bool = False) -> Style:
        return _style(self, ink, paper, bold)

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
def _style(appearance: Appearance, ink: Colour, paper: Colour, bold: bool) -> Style:
    if not appearance.colour:
        return Style(bold=bold, reverse=paper in _REVERSED)
    if appearance.theme == "sixteen" and paper in _PALE:
        bold = False  # the Linux console shows bold as a brighter colour, and black as grey
    return Style(color=appearance.hex(ink), bgcolor=appearance.hex(paper), bold=bold)
