"""Which player the screen is shown to, and when a curtain hides it, if several people share one laptop."""

from collections.abc import Sequence

from thirtyone_protocol import PersonId, Ready, Seat
from thirtyone_tui.client.session import Session
from thirtyone_tui.client.state import SessionState


class Seating:
    def __init__(self, first: Session) -> None:
        self.seats: Sequence[Session] = [first]
        self.shown = first
        self._uncovered: tuple[Session | None, int] | None = None
        """The turn for which the curtain has been lifted."""
        self._hidden: tuple[bool, tuple[Session | None, int]] | None = None
        """Whether the player asked to have their cards hidden or shown, and at which turn."""

    @property
    def people(self) -> tuple[PersonId, ...]:
        return tuple(seat.state.you for seat in self.seats if seat.state.you is not None)

    def hide_cards(self, hidden: bool) -> None:
        self._hidden = hidden, self._turn

    def cards_hidden(self, *, between_turns: bool) -> bool:
        """Whether the cards lie face down. Where they turn over by themselves, a player's own wish lasts one turn."""
        by_themselves = between_turns or self.has_secrets
        if self._hidden and by_themselves and self._hidden[1] != self._turn:
            self._hidden = None
        if self._hidden:
            return self._hidden[0] or self.awaited is not None
        return by_themselves and (self.to_move is not self.shown or self.awaited is not None)

    @property
    def shared(self) -> bool:
        return len(self.seats) > 1

    @property
    def in_charge(self) -> Session | None:
        return next((seat for seat in self.seats if seat.state.in_charge), None)

    def seat_of(self, person: PersonId | None) -> Session | None:
        return next((seat for seat in self.seats if seat.state.you == person), None)

    @property
    def latest(self) -> SessionState:
        """The newest state of any seat here, since each hears of a move at its own moment."""
        return max((seat.state for seat in self.seats), key=lambda state: state.number)

    @property
    def to_move(self) -> Session | None:
        """The seat here whose turn it is, unless its cards wait for a yes to the stake, or for people to come back."""
        view, room = self.latest.view, self.latest.room
        seat = self._at(view.turn) if view and room and not room.regathering else None
        return None if seat and seat.state.me and seat.state.me.unconfirmed else seat

    @property
    def has_secrets(self) -> bool:
        """Whether two people at this laptop hold cards that the other must not see."""
        return len(self._holding_cards) > 1

    @property
    def awaited(self) -> Session | None:
        """The seat whose player must take the laptop before the curtain lifts."""
        return self.to_move if self.has_secrets and self._uncovered != self._turn else None

    def uncover(self) -> None:
        if self.awaited:
            self._uncovered = self._turn

    def follow(self, seats: Sequence[Session]) -> None:
        self.seats = seats
        if self._uncovered != self._turn:
            self._uncovered = None
        holding = self._holding_cards
        if self.awaited:
            self.shown = self.awaited  # with their cards hidden, so that the curtain speaks to them
        elif self.shown not in holding:
            self.shown = holding[0] if holding else self.to_move or self.in_charge or seats[0]

    def share_readiness(self) -> None:
        """Makes everyone at this laptop ready when one of them is, since they have all read the same screen."""
        state = self.shown.state
        if state.me and state.room and not self._holding_cards and self.to_move is None:
            ready = state.me.ready or (state.in_charge and state.room.phase == "lobby")
            for seat in self.seats:
                if seat is not self.shown and (person := state.room.person(seat.state.you)) and person.ready != ready:
                    seat.send(Ready(state.number, ready))

    def _at(self, seat: Seat | None) -> Session | None:
        room = self.latest.room
        person = room.seated(seat) if room else None
        return self.seat_of(person.id) if person else None

    @property
    def _turn(self) -> tuple[Session | None, int]:
        view = self.latest.view
        return self.to_move, view.hand if view else 0

    @property
    def _holding_cards(self) -> list[Session]:
        view = self.latest.view
        dealt = view.order if view and not view.showdown and view.stage != "over" else ()
        return [session for seat in dealt if (session := self._at(seat))]
