"""What the journal holds. Replaying these in order rebuilds an evening; their tags and fields are a file format."""

from typing import TypeAlias

from msgspec import Struct

from thirtyone_protocol import PersonId, TableSettings
from thirtyone_protocol.room import Role
from thirtyone_tui.engine import Input


class Member(Struct, frozen=True, omit_defaults=True, tag="member"):
    """A person as they now are, new or changed."""

    id: PersonId
    name: str
    key: bytes = b""
    """The SHA-256 of their token. The table's own robots have none."""
    role: Role = "player"
    robot: str | None = None
    owner: bool = False
    """Sits at the machine that hosts."""
    sitting_out: bool = False
    left: bool = False
    removed: bool = False
    joining: bool = False
    replacement: PersonId | None = None
    guesses: int = 0
    guesses_right: int = 0

    @property
    def is_tables_robot(self) -> bool:
        return not self.key

    @property
    def is_leaving_game(self) -> bool:
        """Not to be dealt any more cards."""
        return self.left or self.sitting_out or self.role == "watcher"


class Forgotten(Struct, frozen=True, tag="forgotten"):
    """Somebody who never played has gone."""

    id: PersonId


class Reordered(Struct, frozen=True, tag="reordered"):
    ids: tuple[PersonId, ...]


class Arranged(Struct, frozen=True, tag="arranged"):
    """The table's name, rules and settings as they now are."""

    title: str
    preset: str
    changes: dict[str, str]
    rules_title: str
    settings: TableSettings


class Started(Struct, frozen=True, tag="started"):
    game: str
    seats: tuple[PersonId, ...]
    time: float
    """Seconds since 1970."""


class Stepped(Struct, frozen=True, omit_defaults=True, tag="stepped"):
    """One input to the engine."""

    input: Input
    newcomer: PersonId | None = None
    """Who takes the seat, when the input adds one."""


class Finished(Struct, frozen=True, tag="finished"):
    """Follows the step that decided the game."""

    time: float


class Cleared(Struct, frozen=True, tag="cleared"):
    """Back to the lobby."""


Entry: TypeAlias = Member | Forgotten | Reordered | Arranged | Started | Stepped | Finished | Cleared
