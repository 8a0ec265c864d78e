"""What the journal holds. Replaying these in order rebuilds an evening; their tags and fields are a file format."""

from typing import Literal, TypeAlias

from msgspec import Struct

from thirtyone_protocol import PersonId, TableSettings
from thirtyone_protocol.room import Role, Share
from thirtyone_tui.engine import Input
from thirtyone_tui.ledger.entries import TableEntry


class Claim(Struct, frozen=True, omit_defaults=True):
    """A newcomer may be somebody whom the table knows already."""

    person: PersonId
    stage: Literal["asked", "said_yes", "confirmed"] = "asked"
    same_device: bool = False
    """The newcomer holds that person's token, so nobody else has to confirm the claim."""
    wants_seat: bool = False
    """The newcomer came to play, and watches only until the claim is settled."""
    locked_out: bool = False
    """The table's lock keeps the newcomer out unless they are that person."""


class Member(Struct, frozen=True, omit_defaults=True, tag="member"):
    """A person as they now are, new or changed."""

    id: PersonId
    name: str
    key: bytes = b""
    """The SHA-256 of their token. The table's own robots have none."""
    role: Role = "player"
    robot: str | None = None
    owner: bool = False
    """The person sits at the machine that hosts."""
    sitting_out: bool = False
    left: bool = False
    removed: bool = False
    joining: bool = False
    replacement: PersonId | None = None
    guesses: int = 0
    guesses_right: int = 0
    claim: Claim | None = None
    former_key: bytes = b""
    """The `key` of the device that held this seat before."""
    phone_key: bytes = b""
    """The latest `key` that a phone held."""

    @property
    def is_on_phone(self) -> bool:
        return self.key == self.phone_key != b""

    @property
    def is_tables_robot(self) -> bool:
        return not self.key

    @property
    def is_leaving_game(self) -> bool:
        """Whether the person is to be dealt no more cards in this game."""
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
    named_after: str = ""


class Started(Struct, frozen=True, tag="started"):
    game: str
    seats: tuple[PersonId, ...]
    time: float
    """When the game began, in seconds since 1970."""
    unconfirmed: tuple[PersonId, ...] = ()
    """The people who were dealt in before they agreed to the stake."""


class Stepped(Struct, frozen=True, omit_defaults=True, tag="stepped"):
    """One input to the engine."""

    input: Input
    newcomer: PersonId | None = None
    """Who takes the seat, when the input adds one."""


class Finished(Struct, frozen=True, tag="finished"):
    """A game has finished. This entry follows the step that decided it."""

    time: float
    winners: tuple[PersonId, ...] = ()
    """Who won the game. Empty in version 1, which has no `PotWon`: the game's winner took a stake from every seat."""


class Cleared(Struct, frozen=True, tag="cleared"):
    """The table has gone back to the lobby. A game that was not finished is called off."""


class PutInCharge(Struct, frozen=True, tag="put_in_charge"):
    person: PersonId


class Paced(Struct, frozen=True, tag="paced"):
    seconds: float


class LastGame(Struct, frozen=True, tag="last_game"):
    """The table closes when no game is being played."""


class StakeAnswered(Struct, frozen=True, tag="stake_answered"):
    """Somebody who was dealt in unconfirmed has answered about the stake. A no takes them out of the pot."""

    person: PersonId
    agreed: bool


class StakeReturned(Struct, frozen=True, tag="stake_returned"):
    """Somebody's stake was given back from the pot that is still being played for."""

    person: PersonId
    amount: int


class PotWon(Struct, frozen=True, tag="pot_won"):
    """A game's pot was won. This entry replaces an earlier one for the same game."""

    game: str
    unit: str
    paid: tuple[Share, ...]
    shares: tuple[Share, ...]
    """Each winner's part of the pot, from the dealer onward."""


class SeatKey(Struct, frozen=True, tag="seat_key"):
    """The key with which the holder of a token reclaims their seat at a later host."""

    token_hash: bytes
    key: str
    """The public key. It is in hex, since a guest's copy has every field of bytes hashed."""


class Opened(Struct, frozen=True, tag="opened"):
    """A table opened for this evening, at first or by a takeover. Versions 1 and 2 have none."""

    evening: str
    takeovers: int = 0


class GameEnded(Struct, frozen=True, tag="game_ended"):
    """The game's pot was decided, or it was finished. The ledger gets an entry for it."""

    time: float
    present: tuple[PersonId, ...]


class Booked(Struct, frozen=True, tag="booked"):
    """An entry for the ledger that follows from no other here: a line, a mark, or whatever another laptop brought."""

    entry: TableEntry


class Rewound(Struct, frozen=True, tag="rewound"):
    """The game goes back to its last showdown, because its later hands were finished at another table."""


Entry: TypeAlias = (
    Member
    | Forgotten
    | Reordered
    | Arranged
    | Started
    | Stepped
    | Finished
    | Cleared
    | PutInCharge
    | Paced
    | LastGame
    | StakeAnswered
    | StakeReturned
    | PotWon
    | SeatKey
    | Opened
    | GameEnded
    | Booked
    | Rewound
)
