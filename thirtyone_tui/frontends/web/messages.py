"""What the page sends to the gateway."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from thirtyone_protocol.room import Sentence, Word
from thirtyone_protocol.takeover import Standby
from thirtyone_tui.app.settings import Settings

PAGE_VERSION = 3
"""The version that a page says in its hello. A tab loaded from another release says another, and is told to reload."""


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
    """The seat's token: 256 bits, or 128 for a seat that is migrated from the first version of the page's storage."""
    version: int
    watch: bool = False
    television: bool = False
    code: Word = ""
    standby: Standby | None = None
    """Proves the seat's key, which reclaims the seat at any host of the evening."""
    only_if_known: bool = False
    """Join only if the table knows the token. It is set for a migrated seat, whose evening the page cannot tell."""
    preferences: Preferences = Preferences()


class Choose(_Message, frozen=True, tag="choose"):
    id: Sentence
    meaning: Word
    """What the action meant in the scene that was tapped."""
    value: str = ""
    """The chosen or typed value. The presenter cuts one that is too long."""


class PagePong(_Message, frozen=True, tag="pong"):
    pass


class GotBill(_Message, frozen=True, tag="got_bill"):
    pass


FromPage: TypeAlias = Choose | Preferences | PagePong | GotBill
