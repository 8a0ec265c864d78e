"""Tells each client what has changed since it last heard, and only what it may know."""

from collections.abc import Iterator, Mapping
from copy import copy
from typing import NamedTuple

from msgspec.structs import replace

from thirtyone_protocol import Line, PastShowdown, PersonId, Reply, Seat, Update, View, Welcome
from thirtyone_tui import engine
from thirtyone_tui.host.table.room import Surroundings, room_of, rulebook_of
from thirtyone_tui.host.table.state.effects import Peer
from thirtyone_tui.host.table.state.table_state import TableState


class _Audience(NamedTuple):
    person: PersonId
    seat: Seat | None
    """The seat whose cards this client is shown."""
    reads_lines: bool


class Updates:
    def __init__(self, state: TableState) -> None:
        self._state = state
        self.surroundings = Surroundings()
        self.room, self.rulebook = room_of(state, self.surroundings), rulebook_of(state)
        self._game: engine.Game | None = None
        self._built_from: tuple[int, Surroundings] | None = None
        self._last_line = 0
        self._told: dict[Peer, _Audience] = {}

    def since_last_time(self, leaving: Mapping[Peer, PersonId]) -> Iterator[tuple[Peer, Reply]]:
        """Each client's update. Those who are `leaving` get a last one, with their totals as they leave them."""
        state, match = self._state, self._state.evening.match
        is_same, game = self._only_cards_moved(), match.game if match else None
        room, book = (self.room, self.rulebook) if is_same else (room_of(state, self.surroundings), rulebook_of(state))
        if not is_same:
            self._built_from = state.revision, copy(self.surroundings)
        new_room = room if not is_same and room != self.room else None
        new_book = book if not is_same and book != self.rulebook else None
        self.room, self.rulebook, lines = room, book, self._new_lines()
        told = self._told if is_same else {peer: self._audience(person) for peer, person in state.people.items()}
        public = self._public_view()

        def view_of(seat: Seat | None) -> View | None:
            return engine.with_own_cards(public, game, seat) if public and game else None

        shared: dict[tuple[bool, Seat | None, bool], Update] = {}
        for peer, audience in told.items():
            before = self._told.get(peer)
            if before is None or before.person != audience.person:
                recent = tuple(state.lines) if audience.reads_lines else ()
                yield peer, Welcome(audience.person)
                yield peer, Update(room, book, view_of(audience.seat), recent, self._last_showdown(audience.person))
                continue
            new_view = game is not None and (game is not self._game or audience.seat != before.seat)
            if new_room or new_book or new_view or lines:
                key = new_view, audience.seat if new_view else None, audience.reads_lines
                if key not in shared:
                    view = view_of(audience.seat) if new_view else None
                    shared[key] = Update(new_room, new_book, view, lines if audience.reads_lines else ())
                yield peer, shared[key]
        for peer, person in leaving.items():
            if (member := room.person(person)) and member.presence == "left":
                seat = None if state.is_regathering else state.evening.seat_of(person)
                view = view_of(seat) if game is not self._game else None
                yield peer, Update(room, new_book, view)
        self._game, self._told = game, told

    def _only_cards_moved(self) -> bool:
        """Whether the room is unchanged, as after a move, unless the turn passes to or from somebody asked about."""
        state, game = self._state, self._state.evening.game
        is_present = game is not None and game.turn is not None and state.is_available(state.evening.at(game.turn))
        return is_present and not self.room.questions and self._built_from == (state.revision, self.surroundings)

    def _audience(self, person: PersonId) -> _Audience:
        state = self._state
        seat = state.evening.seat_of(person) if state.is_shown_cards(person) else None
        return _Audience(person, seat, not state.is_locked_out(state.evening.members[person]))

    def _new_lines(self) -> tuple[Line, ...]:
        lines, last = self._state.lines, self._last_line
        self._last_line = lines[-1].number if lines else 0
        return tuple(line for line in lines if line.number > last) if self._last_line != last else ()

    def _public_view(self) -> View | None:
        evening = self._state.evening
        if evening.match is None or evening.match.game.hand is None:  # a guest's copy lacks the deal in play
            return None
        view = engine.view_for(evening.match.game, None, evening.number)
        if not evening.rules.stake:
            return view
        pot = self.room.pot  # the engine counts the robots' stakes too
        return replace(view, stakes=pot.amount // evening.rules.stake_hundredths if pot else 0)

    def _last_showdown(self, person: PersonId) -> PastShowdown | None:
        evening, shown = self._state.evening, self._state.evening.last_showdown
        if shown is None or not self._state.can_be_asked(person) or (evening.match and evening.match.game.showdown):
            return None
        return PastShowdown(engine.view_for(shown.game, None, shown.number), shown.seats)
