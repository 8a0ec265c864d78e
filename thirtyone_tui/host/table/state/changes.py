"""What a decision is made of: a refusal, or changes as data.

A function that decides only reads the state. It makes its checks, and returns a refusal or the changes. Those may come
from a generator: the table applies each before it asks for the next, so later ones can build on earlier ones. A
generator has no way to refuse, which is why a refusal never follows a change.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias

from msgspec import Struct

from thirtyone_protocol import Goodbye, Line, PersonId, Phrase, Refused, Reply, Seat
from thirtyone_protocol.takeover import Hosts
from thirtyone_tui.host.journal.entries import Entry
from thirtyone_tui.host.table.state.effects import Peer, RobotTask
from thirtyone_tui.i18n.template import in_english

_LONGEST_SENTENCE = 400


class Attendance(Struct, frozen=True):
    """One person's connection and passing wishes, as they now are. None of it outlives the host's process."""

    person: PersonId
    peer: Peer | None = None
    since: float = 0.0
    """When the person last came or went."""
    at_host: bool = False
    """The person sits at the hosting laptop, so the network cannot cut them off."""
    takes_questions: bool = False
    knows_league: bool = False
    ready: bool = False
    holds_countdown: int | None = None
    """The number of the wait during which they stopped the countdown."""
    learning: bool = False
    stand_in: bool = False
    guess: Seat | None = None
    wants_seat: bool = False
    invited_to: str = ""
    """The game that they may join late, if they agree to its stake."""
    invited_at: float = 0.0
    skips: str = ""
    """The game that they do not join late."""
    spoke_at: tuple[float, ...] = ()
    nudged_at: float = float("-inf")


class Wait(Struct, frozen=True):
    """What the table is waiting for, as it now is: one player's turn, or the next deal."""

    began: float = 0.0
    number: int = 0
    """The number of the view with which the wait began."""
    warned: bool = False
    timed_out: bool = False
    extended_by: PersonId | None = None
    """Who, being in charge, chose to wait for those who are away."""
    deal_asked_by: PersonId | None = None
    """Who, being in charge, wants a new game dealt once the table's questions are answered."""
    left_out: frozenset[PersonId] = frozenset()
    """The people who are away, and whom that new game may start without."""


class Countdown(Struct, frozen=True):
    """The seconds left before the next hand is dealt, as of a time. With none left there is no countdown."""

    seconds: int = 0
    as_of: float = 0.0


class HandFinishedHere(Struct, frozen=True):
    """A hand was played to its showdown at this table, rather than taken from another."""


class Deputy(Struct, frozen=True):
    person: PersonId | None


class Regathering(Struct, frozen=True):
    """Who was playing when the table moved to this laptop. With nobody named, the game is not held up."""

    people: tuple[PersonId, ...] = ()


class FastForward(Struct, frozen=True):
    """How a game with only robots left in it is to be finished."""

    game: str
    how: Literal["quickly", "at_once", "new_game"]
    chosen_by: PersonId
    chosen_in_hand: int


class Send(Struct, frozen=True):
    """A reply for one connection alone. A goodbye also ends that connection."""

    peer: Peer
    reply: Reply


class TaskDone(Struct, frozen=True):
    task: RobotTask


class Closed(Struct, frozen=True):
    suspended: bool
    """The table closes with a game or the totals still to go on with."""
    had_ended: bool = False
    """The evening was ended earlier, here or at another table."""
    last_words: Goodbye | None = None
    """The goodbye of a table that has moved to another laptop."""


Change: TypeAlias = (
    Entry
    | Attendance
    | Wait
    | Countdown
    | HandFinishedHere
    | Deputy
    | Regathering
    | FastForward
    | Hosts
    | Line
    | Send
    | RobotTask
    | TaskDone
    | Closed
)
Changes: TypeAlias = Iterator[Change]
Decision: TypeAlias = Refused | Iterable[Change]


def english(phrase: Phrase) -> str:
    """The text beside a phrase, for programs that do not know its code."""
    return in_english(phrase)[:_LONGEST_SENTENCE]


def refuse(phrase: Phrase) -> Refused:
    return Refused(english(phrase), phrase)


def goodbye(code: str, phrase: Phrase) -> Goodbye:
    return Goodbye(code, english(phrase), phrase)


def notice(phrase: Phrase) -> Line:
    """A line of the table's own. It gets its number when it is applied."""
    return Line(0, "notice", english(phrase), phrase=phrase)
