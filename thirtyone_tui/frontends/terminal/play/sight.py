"""One instant of a game, as one person sees it."""

from dataclasses import dataclass

from thirtyone_protocol import Person, Room, Rulebook, Seat, View
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.frontends.terminal.drawing.voice import CardVoice
from thirtyone_tui.frontends.terminal.look import Look


@dataclass(frozen=True)
class Sight:
    """A screen draws from this, not from the session, which may have moved on to a stage that it cannot show."""

    view: View
    room: Room
    me: Person
    voice: CardVoice
    together: bool

    @classmethod
    def of(cls, state: SessionState, look: Look, *, shared: bool = False) -> "Sight":
        """Once the cards are down, everyone at a `shared` screen is reading it, and nobody is "you"."""
        view, room = state.view, state.room
        assert view is not None and room is not None and state.rulebook is not None  # noqa: PT018
        names = tuple(map(state.name, range(len(view.players))))
        together = shared and view.stage in ("showdown", "over")
        voice = CardVoice.dressed(look, state.rulebook, names, None if together else view.seat)
        return cls(view, room, state.me or Person(state.you or 0, "", role="watcher"), voice, together)

    @property
    def book(self) -> Rulebook:
        return self.voice.rulebook

    @property
    def in_charge(self) -> bool:
        return self.room.in_charge == self.me.id

    @property
    def in_hand(self) -> bool:
        return self.view.seat in self.view.order

    @property
    def my_turn(self) -> bool:
        return bool(self.view.offers)

    @property
    def awaited(self) -> Person | None:
        """Whoever must move, unless that is this person."""
        return None if self.my_turn else self.room.seated(self.view.turn)

    @property
    def can_nudge(self) -> bool:
        slow = self.awaited
        return bool(slow and slow.presence == "here" and not slow.robot and not self.room.settings.paused)

    @property
    def can_guess(self) -> bool:
        return not self.in_hand and self.view.knocker is None

    @property
    def round_the_table(self) -> list[Seat]:
        """Those in the hand in playing order, from this person's own seat or else the first."""
        step, count = -1 if self.book.direction == "right" else 1, len(self.view.players)
        return sorted(self.view.order, key=lambda seat: (seat - (self.view.seat or 0)) * step % count)
