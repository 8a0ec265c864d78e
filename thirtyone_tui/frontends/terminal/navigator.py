"""While this laptop is at a table, keeps the right screen in play and tells it what the table says."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from thirtyone_protocol import Goodbye, Refused, Reply, Request, Room, Rulebook, Update, View
from thirtyone_tui.client.session import Session
from thirtyone_tui.client.settings import LastTable
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal.attention import Attention
from thirtyone_tui.frontends.terminal.screens.framed import FramedScreen
from thirtyone_tui.frontends.terminal.screens.live import screen_class
from thirtyone_tui.frontends.terminal.seating import Seating

if TYPE_CHECKING:
    from thirtyone_tui.frontends.terminal.app import ThirtyOne
    from thirtyone_tui.rules import Rules

Guide: TypeAlias = Callable[[SessionState], str]
"""A lesson's words for the moment."""

_HANDS_KEPT = 20


class Navigator:
    def __init__(self, app: "ThirtyOne", guide: Guide | None = None) -> None:
        self.app, self._guide = app, guide
        self.seating = Seating(app.services.seats[0])
        self.hands: dict[int, View] = {}
        """The last that was seen of each recent hand of this game, for the log."""
        self.tried: dict[str, Rules] = {}
        """The games that were stepped away from in the lobby, with their house rules, by title."""
        self.hosting = app.services.hosting
        self._listening: dict[Session, Callable[[], None]] = {}
        self._in_play: FramedScreen | None = None
        self._showing: tuple[object, ...] = ()
        self._attention = Attention(app, self.seating)
        self._asked_about: tuple[int, int] | None = None
        self._over = asyncio.Event()
        self._for_good = self._was_in_lobby = False

    @property
    def session(self) -> Session:
        return self.seating.shown

    @property
    def room(self) -> Room:
        assert self.session.state.room
        return self.session.state.room

    @property
    def rulebook(self) -> Rulebook:
        assert self.session.state.rulebook
        return self.session.state.rulebook

    @property
    def in_charge(self) -> bool:
        return self.seating.in_charge is not None

    @property
    def others_depend_on_us(self) -> bool:
        others = (person for person in self.room.people if not self.seating.seat_of(person.id))
        return self.hosting and any(not person.robot and person.presence != "left" for person in others)

    @property
    def is_our_table(self) -> bool:
        return self.hosting or not self.room.addresses

    def order(self, order: Request) -> None:
        if not (self.seating.in_charge or self.session).send(order):
            raise PlainError("There is no connection to the table just now. Try again when it is back.")

    async def add_seat(self, name: str) -> None:
        await self.app.services.add_seat(name)
        self.follow()

    def leave(self, *, for_good: bool = False) -> None:
        self._for_good = for_good
        self._over.set()

    async def attend(self) -> Goodbye | None:
        """Until this laptop has no seat left. Returns the table's last word, unless leaving was our own idea."""
        app = self.app
        app.navigator = self
        try:
            self.follow()
            if app.services.phones and self.room.phase == "lobby":
                app.open("phones")
            await self._over.wait()
        finally:
            app.navigator = None
            self._attention.rest()
            for stop in self._listening.values():
                stop()
            self._remember_table()
        goodbye = self.session.goodbye if self.session.status == "ended" else None
        await app.services.leave(for_good=self._for_good)
        return None if goodbye is None or goodbye.code == "left" else goodbye

    def follow(self, speaker: Session | None = None, reply: Reply | None = None) -> None:
        """Brings everything up to date: after a seat has heard something, or an overlay has come or gone."""
        seats = [seat for seat in self.app.services.seats if seat.status in ("seated", "reconnecting")]
        if not seats:
            self._over.set()
        if self._over.is_set() or not self.app.is_running:
            return
        for seat in seats:
            if seat not in self._listening:
                self._listening[seat] = seat.subscribe(partial(self._hear, seat))
        self.seating.follow(seats)
        self.app.shared = self.seating.shared
        self.app.hide_cards = self.seating.has_secrets or self.app.settings.hide_cards
        self._attention.follow()
        self._note_hand()
        if not self._put_in_play() and self._in_play:
            if speaker is self.session or isinstance(reply, Refused):
                self._in_play.hear(reply)
            elif self.seating.awaited or not isinstance(reply, Update):
                self._in_play.redraw()
        self._ask_about_absence()

    def _hear(self, seat: Session, reply: Reply | None) -> None:
        self.follow(seat, reply)
        if self._over.is_set():
            return
        if seat is self.session or not isinstance(reply, Update):
            self.app.tell_overlays(reply)
        if seat is self.session and isinstance(reply, Update):
            self.seating.share_readiness()
            for line in reply.lines[-1:]:
                self._attention.hear(line)

    def _put_in_play(self) -> bool:
        """Says whether the screen had to change."""
        awaited, state = self.seating.awaited, self.session.state
        live = screen_class(state) if state.view and not awaited else None
        wanted = (live, awaited, self.session)
        if wanted == self._showing:
            return False
        if self._was_in_lobby:
            self.app.call_after_refresh(self._remember_table)
        self._showing, self._was_in_lobby = wanted, state.view is None
        if live:
            self._in_play = seated = live(self.session)
            seated.guide = self._guide
        elif awaited:
            from thirtyone_tui.frontends.terminal.screens.curtain import CurtainScreen

            self._in_play = CurtainScreen(self, awaited.state)
        else:
            from thirtyone_tui.frontends.terminal.screens.lobby import LobbyScreen

            self._in_play = LobbyScreen(self)
        self.app.show(self._in_play)
        return True

    def _ask_about_absence(self) -> None:
        """Once for each turn, and never over somebody's typing."""
        view = self.session.state.view
        person = self.room.seated(view.turn) if view else None
        if not (view and person and person.presence == "away" and not person.stand_in):
            self._asked_about = None
        elif self.in_charge and not self.app.overlays and self._asked_about != (person.id, view.number):
            from thirtyone_tui.frontends.terminal.screens.people import AbsenceScreen

            self._asked_about = (person.id, view.number)
            self.app.ask(AbsenceScreen(self, person))

    def _note_hand(self) -> None:
        view = self.session.state.view
        if view is None or view.hand < max(self.hands, default=0) or (view.hand == 1 and not view.showdown):
            self.hands.clear()
        if view:
            self.hands[view.hand] = view
            self.hands.pop(view.hand - _HANDS_KEPT, None)

    def _remember_table(self) -> None:
        if self.hosting:
            book, table = self.rulebook, self.room.settings
            last = LastTable(book.preset, book.title, book.changes, table.show_moves, table.turn_clock, table.coach)
            with suppress(PlainError):  # not worth interrupting the game for
                self.app.settings_file.change(last_table=last)
