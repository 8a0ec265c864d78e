"""Hides the table while a shared laptop changes hands."""

from textual.events import Key
from textual.geometry import Region

from thirtyone_tui.client.state import SessionState
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.cards import MEDIUM, SMALL
from thirtyone_tui.frontends.terminal.drawing.felt import draw_felt
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint, Prompt
from thirtyone_tui.frontends.terminal.drawing.panels import row_of_cards
from thirtyone_tui.frontends.terminal.drawing.suits import Pack
from thirtyone_tui.frontends.terminal.drawing.text import Span
from thirtyone_tui.frontends.terminal.navigator import Navigator
from thirtyone_tui.frontends.terminal.play.news import last_move
from thirtyone_tui.frontends.terminal.screens.dialog import Dialog
from thirtyone_tui.presenter import narration as say

FRESH_SECONDS = 0.7
"""Longer than a keyboard waits before it repeats, so the last player's Enter, held or doubled, lifts nothing."""
REPEAT_SECONDS = 0.3


class CurtainScreen(Dialog[None]):
    def __init__(self, navigator: Navigator, awaited: SessionState) -> None:
        super().__init__()
        self._navigator, self._state = navigator, awaited
        self._whom = awaited.me.name if awaited.me else "the next player"
        self._lowered = self._last_key = navigator.app.clock.now()

    def usual_frame(self) -> Frame:
        text = f"No card shows until {self._whom} presses Enter."
        prompt = Prompt("PASS THE LAPTOP", text, [Hint("confirm", f"I am {self._whom}: show my cards")], "lit")
        keys = [Hint("log", "Log"), Hint("chat", "Chat"), Hint("help", "Help"), Hint("menu", "Menu")]
        return Frame(
            self._navigator.rulebook.title, f"Hand {self._state.view.hand}" if self._state.view else "", prompt, keys
        )

    def draw(self, canvas: Canvas) -> None:
        draw_felt(canvas, canvas.region)
        size = MEDIUM if canvas.height >= 22 else SMALL
        top = (canvas.height - size.height - 7) // 2
        area = Region(1, top, canvas.width - 2, canvas.height)
        canvas.line(area, 1, [Span("Pass the laptop to "), Span(self._whom, "gold")], bold=True)
        row_of_cards(
            canvas, Region(0, top + 3, canvas.width, size.height), [None] * 3, Pack.of(canvas.look, None), size
        )
        if view := self._state.view:
            voice = say.Voice(self._navigator.rulebook, [self._state.name(seat) for seat in range(len(view.players))])
            moves = [event for event in last_move(view.history) if event.seat is not None]
            news = say.turn(voice, moves, cards=False) if moves else f"{voice.subject(view.dealer)} dealt."
            canvas.line(area, size.height + 4, news, "dim")
            if view.knocker is not None:
                canvas.line(area, size.height + 5, f" {voice.subject(view.knocker)} has knocked ", "on_siren", "siren")

    def act(self, action: str | None, event: Key) -> None:
        before, self._last_key = self._last_key, self.dressed.clock.when(event)
        is_fresh = self._last_key >= max(self._lowered + FRESH_SECONDS, before + REPEAT_SECONDS)
        if action == "confirm" and is_fresh:
            self.dressed.cards_covered = False
            self._navigator.seating.uncover()
            self._navigator.follow()
        elif action in ("log", "chat", "help", "menu"):
            self.dressed.open(action)
