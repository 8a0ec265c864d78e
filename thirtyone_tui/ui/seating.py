"""Whose eyes the screen is for, when several people share one laptop. No widgets."""

from collections.abc import Sequence

from thirtyone_protocol import PersonId, Ready
from thirtyone_tui.client.session import Session


class Seating:
    def __init__(self, first: Session) -> None:
        self.seats: Sequence[Session] = [first]
        self.shown = first
        self._uncovered: tuple[Session, int] | None = None
        """Who has lifted the curtain for their turn, and in which hand."""

    @property
    def shared(self) -> bool:
        return len(self.seats) > 1

    @property
    def in_charge(self) -> Session | None:
        return next((seat for seat in self.seats if seat.state.in_charge), None)

    def seat_of(self, person: PersonId | None) -> Session | None:
        return next((seat for seat in self.seats if seat.state.you == person), None)

    @property
    def to_move(self) -> Session | None:
        """Going by the latest news: each seat hears of a move at its own moment."""
        state = max((seat.state for seat in self.seats), key=lambda state: state.number)
        person = state.room.seated(state.view.turn) if state.room and state.view else None
        return self.seat_of(person.id) if person else None

    @property
    def awaited(self) -> Session | None:
        """Whom the curtain is down for."""
        mover = self.to_move
        return mover if self.shared and not self._cards_are_public and self._uncovered is None else None

    def uncover(self) -> None:
        if mover := self.awaited:
            self.shown, self._uncovered = mover, (mover, self._hand)

    def follow(self, seats: Sequence[Session]) -> None:
        self.seats = seats
        mover = self.to_move
        if self._cards_are_public or self._uncovered != (mover, self._hand):
            self._uncovered = None
        if self._cards_are_public or self.shown not in seats:
            self.shown = mover or self.in_charge or seats[0]

    def share_readiness(self) -> None:
        """Everyone at one screen has read the same thing, so one Enter speaks for them all."""
        state = self.shown.state
        if state.me and state.room and self._cards_are_public and self.to_move is None:
            ready = state.me.ready or (state.in_charge and state.room.phase == "lobby")
            for seat in self.seats:
                if seat is not self.shown and (person := state.room.person(seat.state.you)) and person.ready != ready:
                    seat.send(Ready(state.number, ready))

    @property
    def _hand(self) -> int:
        return max(seat.state.view.hand if seat.state.view else 0 for seat in self.seats)

    @property
    def _cards_are_public(self) -> bool:
        return all(seat.state.view is None or seat.state.view.stage in ("showdown", "over") for seat in self.seats)
