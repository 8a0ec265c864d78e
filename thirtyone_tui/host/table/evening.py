"""All that must survive a crash. It changes only by journal entries, so replaying them brings it back."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, assert_never

from msgspec.structs import replace

from thirtyone_protocol import PersonId, Seat, TableSettings
from thirtyone_protocol.room import Phase
from thirtyone_tui import engine
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.host.journal.entries import (
    Arranged,
    Cleared,
    Entry,
    Finished,
    Forgotten,
    Member,
    Reordered,
    Started,
    Stepped,
)
from thirtyone_tui.host.table.totals import Ledger
from thirtyone_tui.records import RecordWriter
from thirtyone_tui.rules import Rules, build, changes

_RECORDS_KEPT = 3  # enough for a guest who was away when a game ended


@dataclass
class Match:
    """One game, and who plays it."""

    id: str
    seats: list[PersonId]
    game: engine.Game
    writer: RecordWriter
    started: float
    finished: float | None = None


class Evening:
    def __init__(self, title: str, rules: Rules, past: Iterable[Entry]) -> None:
        self.title = title
        self.rules = rules
        self.settings = TableSettings()
        self.members: dict[PersonId, Member] = {}
        self.next_id: PersonId = 0
        self.match: Match | None = None
        self.number = 0
        """Of the current view. It rises through the whole evening, so no move fits two games."""
        self.ledger = Ledger()
        self.records: dict[str, bytes] = {}
        self.is_new = True
        self._unsaved: list[Entry] = []
        for entry in past:
            self._apply(entry)

    @property
    def phase(self) -> Phase:
        if self.match is None:
            return "lobby"
        return "playing" if self.match.game.winner is None else "over"

    @property
    def game(self) -> engine.Game | None:
        """The game being played, if one is."""
        return self.match.game if self.match and self.match.game.winner is None else None

    @property
    def players(self) -> list[Member]:
        """Those who hold a place at the table, clockwise."""
        return [member for member in self.members.values() if member.role == "player" and not member.left]

    def seat_of(self, person: PersonId) -> Seat | None:
        return self.match.seats.index(person) if self.match and person in self.match.seats else None

    def at(self, seat: Seat) -> Member:
        assert self.match is not None
        return self.members[self.match.seats[seat]]

    def has_played(self, person: PersonId) -> bool:
        return person in self.ledger.played or self.seat_of(person) is not None

    def is_taking_over(self, person: PersonId) -> bool:
        """Whether their laptop gets somebody else's seat at the next deal."""
        return any(member.replacement == person for member in self.players)

    def write(self, entry: Entry) -> None:
        """Raises `BadInputError`, and changes nothing, if the rules refuse the entry."""
        self._apply(entry)
        self._unsaved.append(entry)

    def amend(self, person: PersonId, **fields: Any) -> None:  # noqa: ANN401 - any of a member's fields
        amended = replace(self.members[person], **fields)
        if amended != self.members[person]:
            self.write(amended)

    def arrange(self, rules: Rules, settings: TableSettings) -> None:
        self.write(Arranged(self.title, rules.preset, changes(rules), rules.title, settings))

    def take_unsaved(self) -> list[Entry]:
        unsaved, self._unsaved = self._unsaved, []
        return unsaved

    def _apply(self, entry: Entry) -> None:
        match entry:
            case Stepped():
                self._step(entry)
            case Member():
                self.members[entry.id] = entry
                self.next_id = max(self.next_id, entry.id + 1)
            case Forgotten():
                del self.members[entry.id]
            case Reordered():
                self.members = {person: self.members[person] for person in entry.ids}
            case Arranged():
                self.rules = build(entry.preset, entry.changes, entry.rules_title)
                self.title, self.settings = entry.title, entry.settings
            case Started():
                names = [self.members[person].name for person in entry.seats]
                writer = RecordWriter(self.rules, names, entry.game, entry.time)
                self.match = Match(
                    entry.game, list(entry.seats), engine.new_game(self.rules, len(names)), writer, entry.time
                )
            case Finished():
                self._finish(entry.time)
            case Cleared():
                self.match = None
            case _:
                assert_never(entry)
        self.is_new = False

    def _step(self, step: Stepped) -> None:
        match = self.match
        if match is None:
            raise BadInputError("The game has not started yet.")
        after = engine.apply(match.game, step.input)
        if isinstance(after, engine.Refusal):
            raise BadInputError(after.reason)
        newcomer = None
        if step.newcomer is not None:
            match.seats.append(step.newcomer)
            newcomer = self.members[step.newcomer].name
        match.writer.note(match.game, step.input, after, newcomer)
        match.game = after
        # Calling the last hand changes nobody's choices, so it must not spoil a move that is on its way.
        self.number += not isinstance(step.input, engine.CallLastHand)

    def _finish(self, time: float) -> None:
        assert self.match is not None
        self.match.finished = time
        self.ledger.enter(self.match.game, self.match.seats)
        self.records[self.match.id] = self.match.writer.text().encode()
        self.records = dict(list(self.records.items())[-_RECORDS_KEPT:])
