"""What one laptop remembers about its owner's eyes, hands and habits."""

import os
from typing import Annotated, Literal

from msgspec import Meta, Struct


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
    plain: bool = False
    """Play in plain lines of text instead of on the full screen."""
    theme: Literal["dark", "light", "contrast"] = "dark"
    colour: bool = True
    four_colours: bool = False
    suits: Literal["game", "french", "italian"] = "game"
    """`game` shows the suits that tonight's game is played with."""
    ascii_only: bool = False
    animation: bool = True
    hide_cards: bool = False
    """Between my turns."""
    bell: bool = False
    window_title: bool = True
    keys: dict[str, tuple[str, ...]] = {}
    """Only the actions that have been given other keys."""
    last_table: LastTable = LastTable()

    @property
    def no_colour(self) -> bool:
        return not self.colour or bool(os.environ.get("NO_COLOR"))
