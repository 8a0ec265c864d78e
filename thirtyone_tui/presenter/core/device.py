"""What the presenter needs to know about the device that a scene is for."""

from typing import Literal, TypeAlias

from msgspec import Struct

from thirtyone_protocol import PersonId, SetRules
from thirtyone_tui.app.settings import SettingInput, Settings, Suits
from thirtyone_tui.errors import PlainError
from thirtyone_tui.i18n import ENGLISH, Language

CommandName: TypeAlias = Literal[
    "hide",  # turn this player's cards face down, or up again
    "recount",  # play the showdown's animation again
    "settings",  # open this device's own settings
    "phones",  # show how phones join, or let them
    "next_address",  # show another of this device's addresses as the one to join by
    "add_seat",  # seat another player at this device; the value is their name
    "save_rules",  # save tonight's rules; the value is their title
    "rename_rules",  # give the saved rules that are the subject the value as their title
    "delete_rules",  # delete the saved rules that are the subject
    "learn",  # go to a lesson and keep the seat; the value is the game
    "take_over",  # become the host, or agree to; the value is the table's password, if it was asked for
    "leave",  # hang up and keep the seat, or close a table of our own
    "leave_for_good",  # give up every seat at this device
    "quit",
]


class Command(Struct, frozen=True):
    """Something that the device itself carries out, and not the table."""

    name: CommandName
    value: str = ""
    subject: str = ""
    failure: PlainError | None = None
    """Why the program must quit, if that was not the player's choice."""


class Device(Struct, frozen=True, kw_only=True):
    input: SettingInput = "keys"
    """How the device is used. With `lines`, whole moves are offered instead of cards to pick, and cards are words."""
    language: Language = ENGLISH
    settings: Settings = Settings()
    suits: Suits | None = None
    """The suits to draw every game in, or None for each game's own."""
    ascii: bool = False
    columns: int = 0
    """The width of a prompt that has only two lines; 0 where there is room for everything."""
    commands: frozenset[CommandName] = frozenset()
    """The commands that the device can carry out. No other is offered."""
    cards_hidden: bool = False
    people: tuple[PersonId, ...] = ()
    """Everyone who plays at this device, its owner first, when several share it."""
    table: Literal["remote", "hosted", "solo"] = "remote"
    """Whether the table runs on this device, and if so whether others can join it."""
    lesson: bool = False
    """The table is a lesson's."""
    saved_rules: tuple[SetRules, ...] = ()
    """The saved rule sets, which a lobby offers beside the standard games."""
    is_visitor: bool = False
    """The device reads the host's league, as a phone does, and may change nothing in it."""
    television: bool = False
    """Nobody sits at the device, so it is offered nothing but "see_results", and nobody is "you"."""
