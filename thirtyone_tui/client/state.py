"""The table as one client last heard of it. No I/O."""

from collections import deque
from collections.abc import Collection, Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

from thirtyone_protocol import (
    Debt,
    Goodbye,
    Line,
    PastShowdown,
    Person,
    PersonId,
    Reply,
    Room,
    Rulebook,
    Seat,
    Update,
    View,
    Welcome,
)
from thirtyone_tui.client.league.saved_league import SavedLeague
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.phrases.takeover import DEALT_AGAIN, TAKEN_OVER
from thirtyone_tui.i18n.received import received

Status: TypeAlias = Literal["connecting", "seated", "reconnecting", "ended"]

_LINES_KEPT = 200
_HANDS_KEPT = 20


class HostChange(Struct, frozen=True):
    """This laptop has gone on to another host's table."""

    number: int
    """How many times the host has changed, counting from 1."""
    was_host: bool


class TakeoverStatus(Struct):
    """What a screen needs to know about a takeover, beyond what the room says. A laptop's seats share one."""

    offered: bool = False
    """The host has been silent for long enough, and this laptop could go on from its copy."""
    needs_password: bool = False
    """The table has a password that was never typed here, so taking it over starts by asking for it."""
    seats_are_saved: bool = True
    """The seats are on this laptop's disk. If not, they are lost when the app ends."""
    copy_is_damaged: bool = False
    """The takeover would have been offered, but what the disk holds is not what the host sent."""
    move: HostChange | None = None
    """The latest change of host."""


class SessionState:
    def __init__(self) -> None:
        self.status: Status = "connecting"
        """How the connection stands. Once it is "seated", `room` and `rulebook` are there."""
        self.goodbye: Goodbye | None = None
        """Why the table hung up: for good when ended, for now when reconnecting. None if it just went quiet."""
        self.you: PersonId | None = None
        self.room: Room | None = None
        self.rulebook: Rulebook | None = None
        self.view: View | None = None
        self.lines: deque[Line] = deque(maxlen=_LINES_KEPT)
        self.hands: dict[int, View] = {}
        """The last that was seen of each recent hand of this game."""
        self.last_showdown: PastShowdown | None = None
        self.league: SavedLeague | None = None
        """This laptop's saved games."""
        self.takeover = TakeoverStatus()

    @property
    def evening(self) -> str:
        """Tonight's id in the ledger."""
        return self.room.evening if self.room else ""

    def hear(self, reply: Reply) -> None:
        if isinstance(reply, Welcome):
            self.you = reply.you
            self.lines.clear()  # the update that follows repeats the recent ones
        elif isinstance(reply, Update):
            if reply.rulebook not in (None, self.rulebook):
                self.last_showdown = None  # it would be shown under rules that it was not played by
            self.room = reply.room or self.room
            self.rulebook = reply.rulebook or self.rulebook
            in_lobby = self.room is None or self.room.phase == "lobby"
            self.view = None if in_lobby else reply.view or self.view
            self.lines.extend(reply.lines)
            self._note_hand(self.view)
            self.last_showdown = self.showdown or reply.last_showdown or self.last_showdown

    def _note_hand(self, view: View | None) -> None:
        if view is None or view.hand < max(self.hands, default=0) or (view.hand == 1 and not view.showdown):
            self.hands.clear()
        if view:
            self.hands[view.hand] = view
            self.hands.pop(view.hand - _HANDS_KEPT, None)

    @property
    def showdown(self) -> PastShowdown | None:
        """The showdown that is on the table now."""
        if not (self.room and self.view and self.view.showdown):
            return None
        people = map(self.room.seated, range(len(self.view.players)))
        return PastShowdown(self.view, tuple(person.id if person else 0 for person in people))

    @property
    def me(self) -> Person | None:
        return self.room.person(self.you) if self.room else None

    @property
    def in_charge(self) -> bool:
        return self.room is not None and self.you is not None and self.room.in_charge == self.you

    @property
    def number(self) -> int:
        """The view's number, which `Ready` and `Deal` must quote."""
        return self.view.number if self.view else 0

    def name(self, seat: Seat) -> str:
        person = self.room.seated(seat) if self.room else None
        return person.name if person else _("Seat {number}", number=seat + 1)


def debts_to_show(room: Room, ours: Collection[PersonId | None]) -> tuple[Debt, ...]:
    """The bill for the people at one device. Leavers get only their own lines, since the others' may still change."""
    has_left = any(person.presence == "left" for person in room.people if person.id in ours)
    return tuple(debt for debt in room.debts if not has_left or debt.payer in ours or debt.payee in ours)


def what_happened(move: HostChange, lines: Iterable[Line]) -> list[str]:
    """A change of host as sentences. The new host's own line says whether the hand is dealt again."""
    codes = TAKEN_OVER.code, DEALT_AGAIN.code
    told = [received(line.phrase, line.text) for line in lines if line.phrase and line.phrase.code in codes]
    text = told[-1:] or [_("The evening goes on at another laptop.")]
    if move.was_host:
        text.append(_("This laptop is a guest now, and can quit without stopping the game."))
    return text
