"""The table as one client last heard of it. No I/O."""

from collections import deque
from typing import Literal, TypeAlias

from thirtyone_protocol import (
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
from thirtyone_tui.client.takeover_status import TakeoverStatus
from thirtyone_tui.i18n import _

Status: TypeAlias = Literal["connecting", "seated", "reconnecting", "ended"]

_LINES_KEPT = 200
_HANDS_KEPT = 20


class SessionState:
    def __init__(self) -> None:
        self.status: Status = "connecting"
        """Once "seated", `room` and `rulebook` are there."""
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
        """The one that is on the table now."""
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
        """What `Ready` and `Deal` must quote."""
        return self.view.number if self.view else 0

    def name(self, seat: Seat) -> str:
        person = self.room.seated(seat) if self.room else None
        return person.name if person else _("Seat {number}", number=seat + 1)
