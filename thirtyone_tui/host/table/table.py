"""The one authority at an evening of cards.

It has no sockets, files or clock. Each method takes what happened and the time, has it decided, applies the changes
and returns what to save and send, so that thousands of evenings with drops and crashes can be simulated from a seed.
"""

from collections.abc import Callable, Iterable, Mapping
from itertools import chain
from random import Random

from msgspec.structs import replace

from thirtyone_protocol import (
    Advice,
    Goodbye,
    Hello,
    Move,
    PersonId,
    Phrase,
    Refused,
    Request,
    Room,
    Rulebook,
    TableSettings,
    clean_text,
)
from thirtyone_protocol.text import MAX_NAME, MAX_TITLE
from thirtyone_tui.host.journal.entries import Entry, Member, Stepped
from thirtyone_tui.host.table import countdown, requests, talk, timers
from thirtyone_tui.host.table.books import billing, learning
from thirtyone_tui.host.table.hosts.term import HostTerm
from thirtyone_tui.host.table.play import dealing, ending, robot_turns
from thirtyone_tui.host.table.seating import admission, charge, claims, regathering, seats
from thirtyone_tui.host.table.state.changes import Change, Changes, Send
from thirtyone_tui.host.table.state.effects import Effects, Peer, RobotTask
from thirtyone_tui.host.table.state.evening import Evening
from thirtyone_tui.host.table.state.setup import Setup
from thirtyone_tui.host.table.state.table_state import TableState
from thirtyone_tui.host.table.updates import Updates
from thirtyone_tui.i18n.phrases.server import OFFLINE
from thirtyone_tui.ledger.entries import TableEntry
from thirtyone_tui.records.writing import RecordWriter
from thirtyone_tui.rules.spelling import spelt

_MOST_NEARBY = 12
_MOST_ADDRESSES = 8


class Table:
    def __init__(self, setup: Setup, rng: Random, past: Iterable[Entry] = ()) -> None:
        """With `past`, the entries of a journal, the evening goes on from where they end."""
        title = clean_text(setup.title, MAX_TITLE) or "Thirty-One"
        self._evening = Evening(title, setup.rules, past, clean_text(setup.named_after, MAX_NAME))
        self._state = TableState(setup, rng, rng.getrandbits(32), self._evening)
        self._updates = Updates(self._state)
        self.term = HostTerm(self._state)

    @property
    def evening(self) -> Evening:
        """The evening, for reading. It changes only through this table."""
        return self._evening

    @property
    def room(self) -> Room:
        return self._updates.room

    @property
    def rulebook(self) -> Rulebook:
        return self._updates.rulebook

    @property
    def hand(self) -> int:
        """Which hand of the latest game this is; 0 in the lobby."""
        return self._evening.match.game.hands_dealt if self._evening.match else 0

    @property
    def only_robots_are_left(self) -> bool:
        return robot_turns.only_robots_are_left(self._state)

    @property
    def closed(self) -> bool:
        return self._state.closed is not None

    @property
    def suspended(self) -> bool:
        """Whether the table has closed with something to resume."""
        return self._state.closed is not None and self._state.closed.suspended

    @property
    def had_ended(self) -> bool:
        """Whether the table has closed because its evening was ended earlier."""
        return self._state.closed is not None and self._state.closed.had_ended

    @property
    def record_writer(self) -> RecordWriter | None:
        """The writer of the latest game's record."""
        return self._evening.match.writer if self._evening.match else None

    def record(self) -> str:
        """The finished hands of the latest game."""
        return self.record_writer.text() if self.record_writer else ""

    @property
    def keeps_books(self) -> bool:
        return self._state.setup.keeps_books

    def knows(self, token: bytes) -> bool:
        """Whether this token holds a place here."""
        member = admission.holder(self._evening, token)
        return member is not None and not member.left

    def deadline(self) -> float | None:
        """When `tick` next has something to do. It may be past already."""
        timer = timers.next_timer(self._state)
        return timer.due if timer else None

    def open(self, now: float) -> Effects:
        return self._carry_out(_opening(self._at(now)))

    def greet(self, peer: Peer, hello: Hello, now: float, owner: bool = False) -> Effects:
        """Decides a hello. `owner` is the server's word that this is the hosting app; no message can claim that."""
        state = self._at(now)
        if state.closed:
            return Effects(send=[(peer, ending.last_words(state.closed))], hang_up=[peer])
        return self._carry_out(self._admit(peer, hello, owner=owner))

    def receive(self, peer: Peer, request: Request, now: float) -> Effects:
        state = self._at(now)
        decision = requests.decide(state, peer, request) if peer in state.people and not state.closed else []
        return Effects(send=[(peer, decision)]) if isinstance(decision, Refused) else self._carry_out(decision)

    def drop(self, peer: Peer, now: float) -> Effects:
        """Notes that a connection has gone. Its seat is kept."""
        state = self._at(now)
        return self._carry_out([state.gone(state.people[peer])] if peer in state.people else [])

    def tick(self, now: float) -> Effects:
        """Does one thing that is due, so that clients see each."""
        timer = timers.next_timer(self._at(now))
        return self._carry_out(timer.changes() if timer and timer.due <= now else [])

    def answer(self, task: RobotTask, answer: Move | Advice, now: float) -> Effects:
        return self._carry_out(robot_turns.take_answer(self._at(now), task, answer))

    def describe(
        self,
        now: float,
        *,
        addresses: Iterable[str] | None = None,
        nearby: Iterable[str] | None = None,
        phone_port: int | None = None,
    ) -> Effects:
        """Changes what the room says about the network."""
        self._at(now)
        surroundings = self._updates.surroundings
        if addresses is not None:
            surroundings.addresses = tuple(addresses)[:_MOST_ADDRESSES]
        if nearby is not None:
            surroundings.nearby = tuple(clean_text(name, MAX_NAME) for name in nearby)[:_MOST_NEARBY]
        if phone_port is not None:
            surroundings.phone_port = phone_port
        return self._carry_out([])

    def report(self, trouble: Phrase | None, now: float) -> Effects:
        """Changes what the room says is wrong on the host's machine."""
        self._at(now).is_offline = trouble == OFFLINE()
        self._updates.surroundings.trouble = trouble
        return self._carry_out([])

    def close(self, now: float, *, cut_short: bool = False) -> Effects:
        """Closes the table. Between games this ends the evening, unless it is `cut_short` against the host's will."""
        return self._carry_out(ending.close(self._at(now), cut_short=cut_short))

    def learn(
        self,
        now: float,
        entries: Mapping[str, TableEntry],
        log: learning.OtherLog | None = None,
        *,
        journal_was_cut: bool = False,
    ) -> Effects:
        """Takes what it lacks of the evening's `entries`, and any later hands in another table's `log`."""
        return self._carry_out(learning.learn(self._at(now), entries, log, journal_was_cut=journal_was_cut))

    def set_date(self, now: float, date: float) -> None:
        """Says what the calendar's time is at `now`. Games are dated by it."""
        self._state.date_offset = date - now

    def change(self, decide: Callable[[TableState], Changes], now: float) -> Effects:
        """Carries out a decision of the hosting laptop itself, as in a takeover."""
        return self._carry_out(decide(self._at(now)))

    def _admit(self, peer: Peer, hello: Hello, *, owner: bool) -> Changes:
        yield from self.term.before_admission(hello)
        yield from admission.admit(self._state, peer, hello, owner=owner)
        yield from self.term.after_admission(peer, hello)

    def _at(self, now: float) -> TableState:
        self._state.advance(now)
        return self._state

    def _carry_out(self, changes: Iterable[Change]) -> Effects:
        """Applies a decision's changes. This is the one place where a decision takes effect."""
        state, evening, effects = self._state, self._evening, Effects()
        if state.closed:
            return effects
        leaving: dict[Peer, PersonId] = {}
        sends: list[Send] = []
        for change in chain(
            changes, _follow_ups(state, state.revision), self.term.follow_up(), billing.end_evening(state)
        ):
            if isinstance(change, Member) and evening.members.get(change.id) == change:
                continue
            if isinstance(change, Send):
                sends.append(change)
                if isinstance(change.reply, Goodbye) and change.peer in state.people:
                    leaving[change.peer] = state.people[change.peer]
            elif isinstance(change, RobotTask):
                effects.ask.append(change)
            elif isinstance(change, Entry):
                effects.save.append(change)
            state.apply(change)
            if isinstance(change, Stepped) and evening.match and evening.match.game.showdown:
                effects.hand_finished = True
        effects.send = list(self._updates.since_last_time(leaving))
        if state.closed:
            last_words = ending.last_words(state.closed)
            sends += [Send(peer, last_words) for peer in state.people]
        effects.send += [(send.peer, send.reply) for send in sends]
        effects.hang_up = [send.peer for send in sends if isinstance(send.reply, Goodbye)]
        return effects


def _opening(state: TableState) -> Changes:
    is_new = state.evening.is_new
    if state.evening.takeovers is None:
        yield from billing.open_books(state, takeovers=0)
    if is_new:
        setup = state.setup
        first = state.evening.arranged(setup.rules, TableSettings(coach=setup.coach))
        chosen = {"stake": spelt(setup.rules, "stake")} if setup.stake_is_chosen else {}
        yield replace(first, changes=first.changes | chosen)
        for level in state.setup.robots:
            yield from seats.seat_robot(state, level)
    yield state.new_wait()


def _follow_ups(state: TableState, revision_before: int) -> Changes:
    """What follows from the state, whatever led to it. Nothing follows from a move within a hand."""
    if state.revision == revision_before and state.revision:  # a table that has just been resumed has yet to look
        return
    yield from dealing.decline_for_leavers(state)
    yield from billing.follow_up(state)
    yield from seats.forget_those_who_never_played(state)
    yield from seats.change_devices(state)
    yield from claims.drop_pointless(state)
    yield from charge.keep_filled(state)
    yield from regathering.end_if_complete(state)
    yield from robot_turns.end_fast_forward(state)
    yield from talk.end_lessons(state)
    yield from countdown.stop_if_held_up(state)
