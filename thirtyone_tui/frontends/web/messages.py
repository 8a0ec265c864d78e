"""What the page sends to the gateway."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from thirtyone_protocol.room import Sentence, Word
from thirtyone_protocol.takeover import Standby
from thirtyone_tui.app.settings import Settings

PAGE_VERSION = 3
"""A tab that was loaded from another release says another, and is told to reload."""


class _Message(Struct, frozen=True, tag_field="type"):
    pass


class Preferences(_Message, frozen=True, tag="preferences"):
    """The browser's own settings."""

    language: Word = ""
    settings: Settings = Settings()
    cards_hidden: bool = False


class PageHello(_Message, frozen=True, tag="hello"):
    name: Sentence
    token: Annotated[str, Meta(pattern=r"\A([0-9a-f]{32}){1,2}\Z")]
    """256 bits, or the 128 of a seat that the first release stored."""
    version: int
    watch: bool = False
    television: bool = False
    code: Word = ""
    standby: Standby | None = None
    """Proves the seat's key, which reclaims the seat at any host of the evening."""
    only_if_known: bool = False
    """For a seat that an earlier release stored, whose evening the page cannot tell from another."""
    preferences: Preferences = Preferences()


class Choose(_Message, frozen=True, tag="choose"):
    id: Sentence
    meaning: Word
    """Of the action, in the scene that was tapped."""
    value: str = ""
    """The presenter cuts one that is too long."""


class PagePong(_Message, frozen=True, tag="pong"):
    pass


class GotBill(_Message, frozen=True, tag="got_bill"):
    pass


FromPage: TypeAlias = Choose | Preferences | PagePong | GotBill
