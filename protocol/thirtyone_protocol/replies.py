"""Messages from the host to a client."""

from typing import TypeAlias

from msgspec import Struct

from thirtyone_protocol.moves import Move
from thirtyone_protocol.phrases import Phrase
from thirtyone_protocol.requests import Secret
from thirtyone_protocol.room import GameId, Line, PersonId, Room, Rulebook, Sentence, Word
from thirtyone_protocol.takeover import CopyHead, Lineage, NewHost, Removal
from thirtyone_protocol.view import Count, View


class _Reply(Struct, frozen=True, omit_defaults=True, tag_field="type"):
    pass


class Challenge(_Reply, frozen=True, tag="challenge"):
    """The host's SPAKE2 message."""

    spake: Secret


class Confirm(_Reply, frozen=True, tag="confirm"):
    """The host's proof that it knows the password too."""

    mac: Secret


class Welcome(_Reply, frozen=True, tag="welcome"):
    """Says who the client is. A complete update follows."""

    you: PersonId


class PastShowdown(Struct, frozen=True):
    view: View
    """The showdown as a watcher saw it."""
    people: tuple[PersonId, ...]
    """The person at each seat. The game may be an earlier one."""


class Update(_Reply, frozen=True, tag="update"):
    """What changed, all at one instant. A part left out is as it was; in the lobby there is no view."""

    room: Room | None = None
    rulebook: Rulebook | None = None
    view: View | None = None
    lines: tuple[Line, ...] = ()
    last_showdown: PastShowdown | None = None
    """The latest showdown. It is sent after a welcome, if the table has moved on from it."""


class Refused(_Reply, frozen=True, tag="refused"):
    """A request changed nothing. The connection stays open."""

    reason: Sentence
    phrase: Phrase | None = None


class Advice(_Reply, frozen=True, tag="advice"):
    """The coach's answer for the view with this number."""

    number: Count
    move: Move
    why: Sentence
    phrases: tuple[Phrase, ...] = ()
    """A phrase for each sentence of `why`."""


class RecordPart(_Reply, frozen=True, tag="record_part"):
    """A slice of a finished game's record, which is UTF-8 TOML of `size` bytes in all."""

    game: GameId
    offset: Count
    size: Count
    data: bytes


class NewHead(_Reply, frozen=True, tag="new_head"):
    """The latest head, for a laptop that keeps a copy. It is sent after the welcome, and whenever the head changes."""

    head: CopyHead


class Transferred(_Reply, frozen=True, tag="transferred"):
    """The host's half of the exchange of entries that `Transfer` begins."""

    data: bytes


class TableStatus(_Reply, frozen=True, tag="table_status"):
    """Answers an enquiry."""

    lineage: Lineage
    hands: Count
    """How many hands have been finished tonight."""
    here: tuple[PersonId, ...] = ()
    away: tuple[PersonId, ...] = ()
    removed: tuple[Removal, ...] = ()
    waiting: bool = False
    """The table was opened from disk or has woken from sleep, and nobody has come back to it yet."""
    leaving: bool = False
    """The table is about to close in favour of another."""


class Relayed(_Reply, frozen=True, tag="relayed"):
    """Another client's `Relay`."""

    sender: PersonId
    data: bytes


class Ping(_Reply, frozen=True, tag="ping"):
    """The heartbeat."""


class Goodbye(_Reply, frozen=True, tag="goodbye"):
    """The last message on a connection. `code` is for programs and `reason` for people."""

    code: Word
    reason: Sentence
    phrase: Phrase | None = None
    new_host: NewHost | None = None


Reply: TypeAlias = (
    Challenge
    | Confirm
    | Welcome
    | Update
    | Refused
    | Advice
    | RecordPart
    | Relayed
    | NewHead
    | Transferred
    | TableStatus
    | Ping
    | Goodbye
)
