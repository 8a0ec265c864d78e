"""The one authority at an evening of cards.

It has no sockets, files or clock. Each method takes what happened and the time, and returns what to save
and send, so that thousands of evenings with drops and crashes can be simulated from a seed.
"""

from collections.abc import Iterable
from random import Random

from thirtyone_protocol import Advice, Hello, Move, Refused, Request, Room, Rulebook, TableSettings, clean_text
from thirtyone_protocol.text import MAX_NAME, MAX_TITLE
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.host.journal.entries import Entry
from thirtyone_tui.host.table import admission, requests, robot_turns, timers
from thirtyone_tui.host.table.effects import Effects, Peer, Question
from thirtyone_tui.host.table.evening import Evening
from thirtyone_tui.host.table.setup import Setup
from thirtyone_tui.host.table.table_state import TableState
from thirtyone_tui.host.table.updates import Teller

_MOST_NEARBY = 12
_MOST_ADDRESSES = 8


class Table:
    def __init__(self, setup: Setup, rng: Random, past: Iterable[Entry] = ()) -> None:
        """With `past`, the entries of a journal, the evening goes on from where they end."""
        self._evening = Evening(clean_text(setup.title, MAX_TITLE) or "Thirty-One", setup.rules, past)
        self._sitting = TableState(setup, rng, rng.getrandbits(32), self._evening)
        self._teller = Teller(self._sitting)

    @property
    def room(self) -> Room:
        return self._teller.room

    @property
    def rulebook(self) -> Rulebook:
        return self._teller.rulebook

    @property
    def hand(self) -> int:
        """Which hand of the latest game this is; 0 in the lobby."""
        return self._evening.match.game.hands_dealt if self._evening.match else 0

    @property
    def closed(self) -> bool:
        return self._sitting.closed

    @property
    def suspended(self) -> bool:
        """Whether it has closed with something to resume."""
        return self._sitting.suspended

    def record(self) -> str:
        """The finished hands of the latest game."""
        match = self._evening.match
        return match.writer.text() if match else ""

    def knows(self, token: bytes) -> bool:
        """Whether this token holds a place here."""
        member = admission.holder(self._evening, token)
        return member is not None and not member.left

    def deadline(self) -> float | None:
        """When `tick` next has something to do. It may be past already."""
        task = timers.next_task(self._sitting)
        return task.due if task else None

    def open(self, now: float) -> Effects:
        sitting = self._at(now)
        if self._evening.is_new:
            self._evening.arrange(sitting.setup.rules, TableSettings(coach=sitting.setup.coach))
            for level in sitting.setup.robots:
                admission.add_robot(sitting, level)
        sitting.last_step = sitting.company.gathered = now
        sitting.begin_wait()
        return self._effects()

    def greet(self, peer: Peer, hello: Hello, now: float, owner: bool = False) -> Effects:
        """`owner` is the server's word that this is the app on the hosting machine; no message can claim it."""
        sitting = self._at(now)
        if sitting.closed:
            sitting.turn_away(peer, *timers.last_words(sitting))
        else:
            admission.admit(sitting, peer, hello, owner=owner)
        return self._effects()

    def receive(self, peer: Peer, request: Request, now: float) -> Effects:
        sitting = self._at(now)
        person = sitting.company.people.get(peer)
        if person is not None:
            try:
                requests.grant(sitting, self._evening.members[person], request)
            except BadInputError as refusal:
                sitting.effects.send.append((peer, Refused(clean_text(str(refusal), 400))))
        return self._effects()

    def drop(self, peer: Peer, now: float) -> Effects:
        """The connection has gone; its seat is kept."""
        company = self._at(now).company
        if peer in company.people:
            company.disconnect(company.people[peer], now)
        return self._effects()

    def tick(self, now: float) -> Effects:
        """Does one thing that is due, so that clients see each."""
        task = timers.next_task(self._at(now))
        if task and task.due <= now:
            task.do()
        return self._effects()

    def answer(self, question: Question, answer: Move | Advice, now: float) -> Effects:
        if not self.closed:
            robot_turns.take_answer(self._at(now), question, answer)
        return self._effects()

    def describe(
        self,
        now: float,
        *,
        addresses: Iterable[str] | None = None,
        nearby: Iterable[str] | None = None,
        trouble: str | None = None,
    ) -> Effects:
        """Changes what the room says about its surroundings."""
        self._at(now)
        surroundings = self._teller.surroundings
        if addresses is not None:
            surroundings.addresses = tuple(addresses)[:_MOST_ADDRESSES]
        if nearby is not None:
            surroundings.nearby = tuple(clean_text(name, MAX_NAME) for name in nearby)[:_MOST_NEARBY]
        if trouble is not None:
            surroundings.trouble = clean_text(trouble, 400)
        return self._effects()

    def close(self, now: float, *, cut_short: bool = False) -> Effects:
        """Between games this ends the evening, unless it is `cut_short` by something that the host did not choose."""
        timers.close(self._at(now), cut_short=cut_short)
        return self._effects()

    def _at(self, now: float) -> TableState:
        self._sitting.now = now
        return self._sitting

    def _effects(self) -> Effects:
        self._teller.tell()
        effects, self._sitting.effects = self._sitting.effects, Effects()
        effects.save = self._evening.take_unsaved()
        return effects
