"""An evening in progress. Decisions read it, and only `advance` and `apply` change it."""

from collections import deque
from random import Random

from msgspec import Struct, field
from msgspec.structs import replace

from thirtyone_protocol import Goodbye, Line, PersonId
from thirtyone_protocol.takeover import Hosts
from thirtyone_tui import engine
from thirtyone_tui.host.journal.entries import Forgotten, Member, Stepped
from thirtyone_tui.host.table.state.changes import (
    Attendance,
    Change,
    Closed,
    Countdown,
    Deputy,
    FastForward,
    HandFinishedHere,
    Regathering,
    Send,
    TaskDone,
    Wait,
)
from thirtyone_tui.host.table.state.effects import Peer, RobotTask
from thirtyone_tui.host.table.state.evening import Evening
from thirtyone_tui.host.table.state.setup import Setup

_LATEST_DATE = 2.0**34
LINES_REPEATED = 30
"""How many of the latest lines of talk are repeated to whoever connects."""
_TOGETHER_SECONDS = 3
"""Devices that are missed within this time of each other were cut off by the same fault."""


class TableState(Struct):
    setup: Setup
    rng: Random
    """Shuffles the cards."""
    robot_seed: int
    """The robots' seed. It is apart from `rng`, so that their thinking changes no seeded deal."""
    evening: Evening

    now: float = 0.0
    date_offset: float = 0.0
    """What to add to `now`, which may stand still while the laptop sleeps, to get the calendar's time."""
    has_only_resumed: bool = False
    """The table was opened from a journal or a copy, and no hand has been finished at it since."""
    opened_at: float = 0.0
    gathered_at: float = 0.0
    """When the table opened or, after that, last stopped being deserted."""
    attended_at: float = 0.0
    """When somebody who could run the table was last here."""
    moved_at: float = 0.0
    """When the game last went a step further."""

    people: dict[Peer, PersonId] = {}
    """The person on each connection, in order of arrival."""
    attendances: dict[PersonId, Attendance] = {}
    wait: Wait = field(default_factory=Wait)
    countdown: Countdown = field(default_factory=Countdown)
    deputy: PersonId | None = None
    regathering: Regathering = field(default_factory=Regathering)
    unseen_hands: set[PersonId] = set()
    """The people whose cards in this hand no device has been shown."""
    is_offline: bool = False
    """The hosting laptop is on no network."""
    fast_forward: FastForward | None = None
    lines: deque[Line] = field(default_factory=lambda: deque(maxlen=LINES_REPEATED))
    thinking: set[tuple[int, bool]] = field(default_factory=set)
    """The tasks that are out: the view's number, and whether the coach was asked."""
    hosts: Hosts | None = None
    closed: Closed | None = None
    first_line: int = 1
    revision: int = 0
    """A count that rises with every change except the moves within a hand, which leave the room as it is."""

    def __post_init__(self) -> None:
        self.has_only_resumed = not self.evening.is_new
        # After a resume or a takeover, guests must not take new lines for ones that they have seen.
        self.first_line = self.evening.guest_log.size + 1

    def advance(self, now: float) -> None:
        if not self.opened_at:
            self.opened_at = self.gathered_at = self.attended_at = self.moved_at = now
        if self.is_attended:
            self.attended_at = now
        self.now = now

    def apply(self, change: Change) -> None:  # noqa: C901 - one case for each change
        match change:
            case Wait():
                self.wait = change
            case HandFinishedHere():
                self.has_only_resumed = False
            case Countdown():
                self.countdown = change
            case Attendance():
                self._attend(change)
            case RobotTask():
                self.thinking.add((change.view.number, change.level is None))
            case TaskDone(task):
                self.thinking.discard((task.view.number, task.level is None))
            case Line():
                self.lines.append(replace(change, number=self.lines[-1].number + 1 if self.lines else self.first_line))
            case Send(peer, reply):
                if isinstance(reply, Goodbye) and peer in self.people:
                    self._attend(self.gone(self.people[peer]))
            case Deputy(person):
                self.deputy = person
            case Regathering():
                self.regathering = change
            case FastForward():
                self.fast_forward = change
            case Hosts():
                self.hosts = change
            case Closed():
                self.closed = change
            case Forgotten(person):
                self.attendances.pop(person, None)
                self.evening.apply(change)
            case _:
                number = self.evening.number
                self.evening.apply(change)
                if self.evening.number != number:
                    self.moved_at = self.now
                if isinstance(change, Stepped) and isinstance(change.input, engine.Dealt) and self.evening.match:
                    self.unseen_hands = set(self.evening.match.seats)
        if self.unseen_hands:
            self.unseen_hands = {each for each in self.unseen_hands if not self.is_shown_cards(each)}
        self.revision += not self._is_play_within_hand(change)

    def _is_play_within_hand(self, change: Change) -> bool:
        game = self.evening.game
        if isinstance(change, Stepped):
            return isinstance(change.input, engine.Moved) and game is not None and game.showdown is None
        return game is not None and isinstance(change, Wait | RobotTask | TaskDone)

    def _attend(self, new: Attendance) -> None:
        old = self.attendance(new.person)
        if new.peer is not None and (not self.people or self.is_cut_off):
            self.gathered_at = self.now
        if old.peer is not None and old.peer != new.peer:
            del self.people[old.peer]
        if new.peer is not None:
            self.people[new.peer] = new.person
        self.attendances[new.person] = new

    @property
    def date(self) -> float:
        """The calendar's time in seconds since 1970, kept within what a record can hold however wrong the clock is."""
        return min(max(self.now + self.date_offset, 0), _LATEST_DATE)

    def attendance(self, person: PersonId) -> Attendance:
        return self.attendances.get(person) or Attendance(person)

    def gone(self, person: PersonId) -> Attendance:
        return replace(self.attendance(person), peer=None, since=self.now, learning=False)

    def new_wait(self) -> Wait:
        return Wait(self.now, self.evening.number)

    def restarted_wait(self) -> Wait:
        return Wait(self.now, self.wait.number)

    def is_current(self, number: int) -> bool:
        """Whether a view with this number belongs to the present wait. Buy-backs add views to a showdown."""
        if self.evening.phase == "lobby":
            return number == 0
        return self.wait.number <= number <= self.evening.number

    def present(self) -> list[Member]:
        """The people who are connected, in order of arrival."""
        return [self.evening.members[person] for person in self.people.values()]

    def is_here(self, person: PersonId) -> bool:
        return self.attendance(person).peer is not None

    def is_available(self, member: Member) -> bool:
        return member.is_tables_robot or self.is_here(member.id)

    def can_be_asked(self, person: PersonId) -> bool:
        return self.is_here(person) and self.attendance(person).takes_questions

    def missed_since(self, person: PersonId) -> float:
        """Since when a person counts as away.

        Time with nobody connected, as when the router restarts, does not count.
        """
        return max(self.attendance(person).since, self.gathered_at)

    def is_hosting(self, member: Member) -> bool:
        """Whether this person sits at the hosting laptop. The owner of an evening resumed without a screen does not."""
        return member.owner and not self.setup.headless

    def is_locked_out(self, member: Member) -> bool:
        return member.claim is not None and member.claim.locked_out and self.evening.settings.locked

    def cards_are_withheld(self, person: PersonId) -> bool:
        """Whether a person's cards wait for their yes to the stake. A client that cannot be asked agrees by playing."""
        return self.evening.is_unconfirmed(person) and self.attendance(person).takes_questions

    def is_shown_cards(self, person: PersonId) -> bool:
        return self.is_here(person) and not (self.is_regathering or self.cards_are_withheld(person))

    def computer_plays_for(self, member: Member) -> bool:
        return member.is_leaving_game or member.replacement is not None or self.attendance(member.id).stand_in

    @property
    def in_charge(self) -> Member | None:
        """Whoever is in charge. They may be away, for a short while or when nobody is here to act for them."""
        return self.evening.current(self.deputy) or self.evening.current(self.evening.charge)

    @property
    def decider(self) -> Member | None:
        """Whoever is in charge, if the table can put a question to them."""
        member = self.in_charge
        return member if member and self.can_be_asked(member.id) else None

    @property
    def is_extended(self) -> bool:
        """Whether whoever is in charge has chosen to wait, and is here to change their mind."""
        return self.decider is not None and self.wait.extended_by == self.decider.id

    @property
    def is_attended(self) -> bool:
        """Whether somebody is here who is in charge, or soon would be."""
        if (in_charge := self.in_charge) and self.is_here(in_charge.id):
            return True
        return any(member.role == "player" and not member.robot for member in self.present())

    @property
    def is_deserted(self) -> bool:
        """Whether play waits because nobody is connected, which is likely the network's fault.

        Playing on would play the game away. A table that is to close by itself cannot wait for ever, though.
        """
        return not self.people and self.setup.games is None

    @property
    def is_cut_off(self) -> bool:
        """Whether the hosting laptop seems to have lost its Wi-Fi: it is alone, and its guests vanished together."""
        if not self.people or not all(self.attendance(person).at_host for person in self.people.values()):
            return False
        away = (each for each in self.attendances.values() if each.peer is None and self.evening.current(each.person))
        went = sorted(each.since for each in away if not each.at_host)
        return bool(went) and (self.is_offline or (len(went) > 1 and went[-1] - went[-2] <= _TOGETHER_SECONDS))

    @property
    def is_regathering(self) -> bool:
        return bool(self.regathering.people)

    @property
    def is_closing(self) -> bool:
        games, evening = self.setup.games, self.evening
        if evening.game:
            return False
        return evening.is_ending or evening.has_ended or (games is not None and evening.totals.finished >= games)

    @property
    def pace(self) -> float:
        return self.setup.pace if self.evening.pace is None else self.evening.pace
