"""What the table, the showdown and the end of a game share: the guards, the making of a move, and the talk."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from textual.events import Key
from textual.geometry import Region

from thirtyone_protocol import Line, Nudge, Play, Refused, Reply, Update, View, Welcome
from thirtyone_tui.client.state import SessionState
from thirtyone_tui.frontends.terminal.clock import Alarm
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Hint, Prompt
from thirtyone_tui.frontends.terminal.drawing.text import wrap
from thirtyone_tui.frontends.terminal.play import talk
from thirtyone_tui.frontends.terminal.play.choosing import GAME_KEYS, Choosing
from thirtyone_tui.frontends.terminal.play.guards import Guards
from thirtyone_tui.frontends.terminal.play.sight import Sight
from thirtyone_tui.frontends.terminal.screens.framed import FramedScreen
from thirtyone_tui.frontends.terminal.screens.live import screen_class
from thirtyone_tui.presenter import narration as say

if TYPE_CHECKING:
    from thirtyone_tui.client.session import Session

_FRAME_SECONDS = 1 / 25
_ALWAYS_OPEN = ("help", "log", "chat", "menu", "hide")
"""These can cost nothing, so they need not wait for a turn to be drawn."""


class SeatedScreen(FramedScreen):
    def __init__(self, session: "Session") -> None:
        super().__init__()
        self.session = session
        self.guide: Callable[[SessionState], str] | None = None
        """A lesson's words for the moment, in which `{Kh}` is a card."""
        self.sight = Sight.of(session.state, self.dressed.look, shared=self.dressed.shared)
        self.choosing = Choosing(self.sight.view)
        self.guards = Guards()
        self.why = ""
        """Why the latest key did nothing."""
        self.sent = False
        """A move is on its way, and no second one may follow it."""
        self._warning: Line | None = None
        self._motion = (0.0, 0.0)
        self._alarm: Alarm | None = None
        self.begin(None)

    def begin(self, before: View | None) -> None:
        """Called with each new view, and the one before it."""

    def explain(self, action: str) -> str:
        """Why a game key does nothing when there is no move to make."""
        return "The hand is over."

    # What the table says

    def hear(self, reply: Reply | None) -> None:
        state, before = self.session.state, self.sight
        if not self._is_apt():
            return
        self.sight = Sight.of(state, self.dressed.look, shared=self.dressed.shared)
        view = self.sight.view
        if (view.hand, view.history, view.offers) != (before.view.hand, before.view.history, before.view.offers):
            self.choosing, self.why, self.sent = Choosing(view), "", False
            if not (self._warning and self._warning.kind == "clock" and before.my_turn and self.sight.my_turn):
                self._warning = None  # a draw answers a nudge, but does not stop the clock
            if view.hand != before.view.hand or (self.sight.my_turn and not before.my_turn):
                self.hold_keys()
            self.begin(before.view)
        elif view.number != before.view.number or isinstance(reply, Welcome | Refused):
            self.sent = False  # the move was lost or turned down
        if self.sight.room.settings.paused != before.room.settings.paused or isinstance(reply, Welcome):
            self.choosing.clear()
            self.hold_keys()
        if isinstance(reply, Refused):
            self.why = reply.reason
        elif isinstance(reply, Update) and reply.rulebook is None:  # a complete update repeats old lines
            mine = [line for line in reply.lines[-1:] if line.to == state.you and line.kind in ("clock", "nudge")]
            self._warning = next(iter(mine), self._warning)
        self.redraw()

    def on_screen_resume(self) -> None:
        self.choosing.disarm()
        self.hold_keys()
        self.hear(None)  # the look may have changed meanwhile

    def _is_apt(self) -> bool:
        return self.session.state.view is not None and screen_class(self.session.state) is type(self)

    @property
    def halted(self) -> bool:
        """No move can be made, whoever's turn it is."""
        return self.sight.room.settings.paused or self.session.status != "seated"

    # Keys

    def hold_keys(self) -> None:
        """Drops game keys until what is new has been on the screen for a moment."""
        self.guards.close()
        self.call_after_refresh(lambda: self.guards.drawn(self.dressed.clock.now()))

    def press(self, action: str | None, event: Key) -> bool:
        pressed = self.dressed.clock.when(event)
        self.guards.note_key(pressed)
        self.why = self.choosing.why = ""
        action = action or self.dressed.keymap.action(event, "table")
        resting = self.guards.rest_left(pressed)
        if resting and action == "menu":
            self.guards.wake()
        elif resting or (action is None and (event.character or "").isalpha()):
            self.guards.rest(pressed)
            self.choosing.disarm()
        elif self.choosing.armed:
            self._choose(action)
        elif action and (action in _ALWAYS_OPEN or not self.guards.is_early(pressed)):
            self.act(action, event)
        return True

    def act(self, action: str, event: Key) -> None:
        """A key that has passed the guards."""
        if action in GAME_KEYS and self.sight.my_turn:
            self._choose(action)
        elif not super().press(action, event):
            self.why = self.explain(action)

    def on_paste(self) -> None:
        self.choosing.disarm()
        self.why = "Nothing can be pasted here. To say something, open the chat first."
        self.redraw()

    def do_menu(self) -> None:
        if self.sent or not self.choosing.clear():
            super().do_menu()

    def do_log(self) -> None:
        self.dressed.open("log")

    def do_chat(self) -> None:
        self.dressed.open("chat")

    def do_nudge(self) -> None:
        self.session.send(Nudge())

    def _choose(self, action: str | None) -> None:
        if self.sent or self.halted:
            return
        if offer := self.choosing.press(action, self.guards.deliberate):
            self.sent = self.session.send(Play(self.sight.view.number, offer.move))
            if self.choosing.armed:
                self.choosing.clear()

    # What is shown

    def guarded(self, prompt: Prompt) -> Prompt:
        """The prompt, unless something more pressing has to be said."""
        sight = self.sight
        if self.guards.rest_left(self.dressed.clock.now()):
            text = "The chat is closed, so the keys are resting until you stop typing."
            return Prompt("ARE YOU TYPING?", text, [Hint("menu", "Back to the game"), Hint("menu chat", "Chat")])
        if self.session.status != "seated":
            return Prompt("WAITING FOR THE TABLE", "Nothing is lost. You can play on as soon as the table answers.")
        if sight.room.settings.paused:
            hints = [Hint("menu", "Menu, to play on")] * sight.in_charge
            return Prompt("PAUSED", "The game is paused. Nobody can move until it goes on.", hints)
        if self.why:
            prompt = prompt._replace(text=self.why)
        if self.sent:
            return prompt._replace(hints=(), tone="quiet")
        if self._warning and sight.my_turn and not self.choosing.armed:
            hurry = self._warning.kind == "clock"
            said = say.line(self._warning, sight.room, sight.me.id)
            heading = "HURRY: THE COMPUTER IS ABOUT TO MOVE FOR YOU" if hurry else said
            return prompt._replace(heading=heading, tone="alarm")
        return prompt

    def common_keys(self) -> list[Hint]:
        nudge = [Hint("nudge", "Nudge")] * self.sight.can_nudge
        return [Hint("log", "Log"), *nudge, Hint("chat", "Chat"), Hint("help", "Help"), Hint("menu", "Menu")]

    def draw_talk(self, canvas: Canvas, area: Region) -> None:
        """A lesson's words come before the talk, and may take the row above as well."""
        if guidance := self.guide(self.session.state) if self.guide and self._is_apt() else "":
            lines = wrap(self.sight.voice.pack.sentence(guidance), area.width, max(area.height, 2))
            top = min(area.y, area.bottom - len(lines))
            canvas.fill(Region(0, top, canvas.width, len(lines)), "bar")
            for row, line in enumerate(lines):
                canvas.line(area, top - area.y + row, line, "good", bold=True)
        else:
            talk.draw_talk(canvas, area, list(talk.recent(self.session.state, self.dressed.clock.now())), self.sight)

    # Time

    def move_for(self, seconds: float) -> None:
        """Starts an animation, if this laptop wants any. With no seconds, ends one."""
        self._motion = (self.dressed.clock.now(), seconds * self.dressed.look.animation)

    @property
    def progress(self) -> float:
        """Of the latest animation, from 0 to 1."""
        started, seconds = self._motion
        return min((self.dressed.clock.now() - started) / seconds, 1) if seconds else 1

    def next_change(self) -> float | None:
        """Seconds until the picture changes by itself. An idle screen sets no timer."""
        now = self.dressed.clock.now()
        waits = [self.guards.rest_left(now), *talk.recent(self.session.state, now).values()]
        return _FRAME_SECONDS if self.progress < 1 else min(filter(None, waits), default=None)

    def redraw(self) -> None:
        # Asked first: an animation that ends during the drawing still gets its last frame.
        wait = self.next_change()
        super().redraw()
        if self._alarm:
            self._alarm.stop()
        self._alarm = None if wait is None or not self.is_running else self.dressed.clock.after(wait, self, self.redraw)
