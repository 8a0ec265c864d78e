"""The end of a game: its last showdown, then the results and the offer of another."""

from typing import TYPE_CHECKING

from textual.events import Key
from textual.geometry import Region

from thirtyone_protocol import Person, Ready, Request, SitOut, ToLobby, View
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint, Prompt
from thirtyone_tui.frontends.terminal.drawing.results import draw_results
from thirtyone_tui.frontends.terminal.screens.showdown import ShowdownScreen
from thirtyone_tui.presenter import narration as say

if TYPE_CHECKING:
    from thirtyone_tui.client.session import Session

_CONFETTI_SECONDS = 1.5
_WATCHERS_READ_SECONDS = 10
"""A television has nobody to press Enter."""
_SIT_OUT = ("SIT OUT?", "You watch until you ask to be dealt in again.", SitOut())
_TO_LOBBY = ("A DIFFERENT GAME?", "Everyone goes back to the lobby. Tonight's totals are kept.", ToLobby())


class GameOverScreen(ShowdownScreen):
    SCOPE = "game_over"

    def __init__(self, session: "Session") -> None:
        self._results = False
        self._asked: tuple[str, str, Request] | None = None
        """Waits for Enter, so that "so close" or "gg" typed into a closed chat does nothing."""
        super().__init__(session)

    def begin(self, before: View | None) -> None:
        self._results = self.sight.view.showdown is None
        super().begin(before)

    def on_mount(self) -> None:
        if self.sight.me.role == "watcher":
            self.dressed.clock.after(_WATCHERS_READ_SECONDS, self, self._show_results)

    def explain(self, action: str) -> str:
        return "The game is over."

    def press(self, action: str | None, event: Key) -> bool:
        asked, self._asked = self._asked, None
        if asked and action == "confirm":
            self.session.send(asked[2])
        elif not (asked and action):
            super().press(action, event)
        return True

    def do_confirm(self) -> None:
        if not self._results:
            self._show_results()
            return
        if self.sight.me.sitting_out:
            self.session.send(SitOut(out=False))
        self.session.send(Ready(self.sight.view.number))

    def do_sit_out(self) -> None:
        if self._results and self.sight.me.role == "player" and not self.sight.me.sitting_out:
            self._asked = _SIT_OUT

    def do_different_game(self) -> None:
        if not self.sight.in_charge:
            self.why = "Only the host can choose a different game."
        elif self._results:
            self._asked = _TO_LOBBY

    def do_last_showdown(self) -> None:
        self._results = self.sight.view.showdown is None
        self.move_for(0)

    def do_recount(self) -> None:
        if not self._results:
            super().do_recount()

    @property
    def telling(self) -> bool:
        return not self._results and super().telling

    def choices(self) -> list[Hint]:
        me = self.sight.me
        if not self._results:
            return [Hint("confirm", "That ends the game: see who won")]
        different = [Hint("different_game", "Different game")] * self.sight.in_charge
        if me.sitting_out:
            return [Hint("confirm", "Deal me in after all"), *different]
        hints = self.readiness(self._entrants, "I'm in")
        sit_out = [Hint("sit_out", "Sit this one out")] * (me.role == "player")
        return hints + sit_out + different if len(hints) == 1 else hints + different

    def frame(self) -> Frame:
        if not self._results:
            return super().frame()
        sight = self.sight
        minutes = say.plural(max(round(sight.room.seconds / 60), 1), "minute")
        status = f"Game {sight.room.games} is over  ·  {say.plural(sight.view.hand, 'hand')}  ·  {minutes}"
        hints = self.pointed(self.choices())
        mine = not sight.me.sitting_out and any(hint.actions == "confirm" for hint in hints)
        prompt = Prompt("ONE MORE?", self._next_game(), hints, "lit" if mine else "quiet")
        if self._asked:
            prompt = Prompt(*self._asked[:2], [Hint("confirm", "Yes"), Hint("", "Any other key: no")], "lit")
        keys = [Hint("last_showdown", "See the cards")] * bool(sight.view.showdown) + self.common_keys()
        return Frame(sight.book.title, status, self.guarded(prompt), keys)

    def draw(self, canvas: Canvas) -> None:
        if not self._results:
            super().draw(canvas)
            return
        sight = self.sight
        rows = 1 if len(sight.view.players) < 12 or canvas.height > 17 else 0
        above, below = canvas.region.split_horizontal(canvas.height - rows)
        you = None if sight.together else sight.me.id
        draw_results(canvas, above, sight.view, sight.room, you, sight.voice, self.progress)
        if rows:
            self.draw_talk(canvas, Region(1, below.y, below.width - 2, rows))

    def _show_results(self) -> None:
        if not self._results:
            self._results = True
            self.move_for(_CONFETTI_SECONDS)
            self.hold_keys()
            self.redraw()

    @property
    def _entrants(self) -> list[Person]:
        people = self.sight.room.people
        return [each for each in people if each.role == "player" and each.presence != "left" and not each.sitting_out]

    def _next_game(self) -> str:
        sight, entrants = self.sight, self._entrants
        if len(entrants) < sight.book.fewest_players:
            return f"{sight.book.title} needs {sight.book.fewest_players} players, and only {len(entrants)} would play."
        new = [person.name for person in entrants if person.seat is None]
        out = [person.name for person in sight.room.people if person.sitting_out and person.presence != "left"]
        parts = [
            "Same rules." if new or out else "Same seats, same rules.",
            f"{say.listed(new)} will be dealt in." * bool(new),
            f"{say.listed(out)} will sit out." * bool(out),
        ]
        return " ".join(filter(None, parts))
