"""What one laptop remembers about its owner's eyes, hands and habits."""

import os
from typing import Annotated, Literal

from msgspec import Meta, Struct

KEY_ACTIONS: dict[str, tuple[str, ...]] = {
    # After each digit comes what the same key gives unshifted on a French or Belgian keyboard.
    "card_1": ("1", "&"),
    "card_2": ("2", "é"),
    "card_3": ("3", '"'),
    "card_4": ("4", "'"),
    "card_5": ("5", "("),
    "card_6": ("6", "-", "§"),
    "knock": ("k",),
    "swap_all": ("a",),
    "pass": ("p",),
    "hide": ("space",),
    "help": ("h", "?"),
    "log": ("l",),
    "chat": ("c",),
}
"""The keys that can be remapped. Enter, Esc and the arrows cannot, so that everything stays within reach."""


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
    """Only the actions whose keys differ from `KEY_ACTIONS`."""
    last_table: LastTable = LastTable()

    @property
    def no_colour(self) -> bool:
        return not self.colour or bool(os.environ.get("NO_COLOR"))

    @property
    def key_map(self) -> dict[str, tuple[str, ...]]:
        """Every action's keys, in lower case. The first is the one shown."""
        return KEY_ACTIONS | self.keys
