"""One instant at a table, as one person knows it, with their picks. Every part of a scene is made from this."""

from contextlib import suppress
from functools import lru_cache
from string import Formatter

from msgspec import Struct
from msgspec.structs import replace

from thirtyone_protocol import (
    Advice,
    Card,
    Line,
    Move,
    Order,
    PastShowdown,
    Person,
    PersonId,
    Question,
    Request,
    Room,
    Rulebook,
    SetRules,
    View,
)
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import ENGLISH, Language, _
from thirtyone_tui.i18n.phrases.server import host_cannot_save
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.presenter.wording.voice import Voice


class Picks(Struct, frozen=True, kw_only=True):
    """What one player has picked, seen or been told so far. The table knows none of it."""

    cards: tuple[Card, ...] = ()
    """The cards that have been picked towards a move, oldest first."""
    asked: Move | None = None
    """A move that was asked for by name, and waits for a yes."""
    advice: Advice | None = None
    sent: bool = False
    """A move is on its way, and no second one may follow it."""
    reminder: Line | None = None
    """A nudge or the clock's warning, about this turn."""
    problem: str = ""
    """Why the latest action did nothing."""
    results: bool = False
    """The game is over, and the player has gone on from its last showdown."""
    showdown: PastShowdown | None = None
    """An earlier showdown, which stays in sight for as long as the player likes."""
    lines_read: int = 0
    """The number of the last line that the open chat showed."""
    questions_asked: frozenset[str] = frozenset()
    """The questions that opened by themselves, and so do not open again."""
    settings_changed: frozenset[str] = frozenset()
    """The settings that were changed. They stay in the lobby's short list, even when back at their usual value."""
    short_forms_offered: frozenset[str] = frozenset()
    """The titles of the games whose short form has been offered at the deal."""
    games_tried: tuple[SetRules, ...] = ()
    """The games that were stepped away from in the lobby, with their house rules."""


def cleared(picks: Picks) -> Picks:
    """The same picks with no move begun."""
    return replace(picks, cards=(), asked=None, advice=None)


class Situation(Struct, frozen=True, kw_only=True):
    state: SessionState
    picks: Picks
    device: Device
    room: Room
    view: View | None
    me: Person
    voice: Voice
    together: bool
    """Several people are reading the scene, so that nobody is "you"."""

    @classmethod
    def of(cls, state: SessionState, picks: Picks, device: Device) -> "Situation":
        """The situation for a state that has had its first update."""
        room, view, book = state.room, state.view, state.rulebook
        assert room is not None and book is not None  # noqa: PT018
        if device.language is not ENGLISH:
            book = _translated(book, len(view.players) if view else len(players(room)), device.language)
        cards_are_down = view is not None and view.stage in ("showdown", "over")
        together = device.television or (len(device.people) > 1 and cards_are_down)
        names = tuple(map(state.name, range(len(view.players)))) if view else ()
        you = view.seat if view and not together else None
        pot_is_open = room.pot is not None and not room.pot.shares
        voice = Voice(book, names, you, device.suits, device.ascii, device.input == "lines", pot_is_open)
        me = state.me or Person(state.you or 0, "", role="watcher")
        return cls(state=state, picks=picks, device=device, room=room, view=view, me=me, voice=voice, together=together)

    @property
    def book(self) -> Rulebook:
        return self.voice.rulebook

    @property
    def number(self) -> int:
        """The number that a request about the present view must quote."""
        return self.view.number if self.view else 0

    @property
    def ours(self) -> tuple[PersonId, ...]:
        """Everyone who plays at this device."""
        return self.device.people or (self.me.id,)

    @property
    def in_charge(self) -> bool:
        """Whether somebody at this device is in charge."""
        return self.room.in_charge in self.ours

    @property
    def host(self) -> PersonId | None:
        """The person at the hosting laptop, if there is one and the table says who."""
        return self.room.hosts.host if self.room.hosts else None

    @property
    def guest_in_charge(self) -> Person | None:
        """Whoever is in charge, if somebody else at the table is the host."""
        return None if self.host in (None, self.room.in_charge) else self.room.person(self.room.in_charge)

    @property
    def stake_is_idle(self) -> bool:
        """Whether the rules name a stake that nobody pays, because only one person plays."""
        is_alone = self.device.table == "solo" and len(self.ours) < 2
        return bool(self.book.stake) and (self.room.pot is None if self.room.phase == "playing" else is_alone)

    @property
    def question(self) -> Question | None:
        return next((question for question in self.room.questions if question.to in self.ours), None)

    @property
    def at_results(self) -> bool:
        """The game is over, and this player has gone on from its last showdown."""
        return self.view is not None and self.view.stage == "over" and (self.picks.results or not self.view.showdown)

    @property
    def showdown(self) -> PastShowdown | None:
        """The showdown that is in sight."""
        return self.picks.showdown or (None if self.at_results else self.state.showdown)

    @property
    def in_hand(self) -> bool:
        return self.view is not None and self.view.seat in self.view.order

    @property
    def halted(self) -> bool:
        """No move can be made, whoever's turn it is."""
        return self.room.settings.paused or bool(self.room.regathering) or self.state.status != "seated"

    @property
    def seat_is_kept(self) -> bool:
        """Whether this seat would outlast a crash of the host, and of this app."""
        return self.state.takeover.seats_are_saved and not host_cannot_save(self.room)

    @property
    def my_turn(self) -> bool:
        return self.view is not None and bool(self.view.offers)

    @property
    def can_move(self) -> bool:
        return self.my_turn and not (self.halted or self.picks.sent)

    @property
    def awaited(self) -> Person | None:
        """Whoever must move, unless that is this person."""
        return self.room.seated(self.view.turn) if self.view and not self.my_turn else None

    def sender_of(self, request: Request) -> PersonId:
        in_charge = self.room.in_charge
        return in_charge if isinstance(request, Order) and in_charge is not None and self.in_charge else self.me.id

    def unless_in_charge(self, only_the_host: str) -> str:
        """Why this device may not change something, if it may not."""
        if self.in_charge:
            return ""
        if guest := self.guest_in_charge:
            return _("{name} is in charge, and nobody else can change this.", name=guest.name)
        return only_the_host

    def heading(self, sentence: str, **values: object) -> str:
        """Fills in a translated heading. A terminal has it in capitals, but for the names in it."""
        if self.device.input != "keys":
            return sentence.format_map(values)
        parts = Formatter().parse(sentence)
        return "".join(words.upper() + (str(values[name]) if name else "") for words, name, _spec, _kind in parts)


def present_people(room: Room) -> list[Person]:
    return [person for person in room.people if person.presence != "left"]


def players(room: Room) -> list[Person]:
    """The people who hold a place, clockwise."""
    return [person for person in present_people(room) if person.role == "player"]


@lru_cache(maxsize=16)
def _translated(book: Rulebook, player_count: int, language: Language) -> Rulebook:
    """The rulebook in the current language. The host words it in English."""
    from thirtyone_tui import rules

    with suppress(BadInputError), language.active():
        return rules.rulebook(rules.from_rulebook(book), player_count)
    return book
