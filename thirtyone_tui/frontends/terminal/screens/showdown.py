"""The showdown: every hand face up, who lost and why, and the wait for the next deal."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.events import Key
from textual.geometry import Region

from thirtyone_protocol import Deal, Person, Ready, View
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint, Prompt, text_width
from thirtyone_tui.frontends.terminal.drawing.showdown import Reveal, draw_showdown
from thirtyone_tui.frontends.terminal.drawing.text import BREAK, Span, shorten, spans
from thirtyone_tui.frontends.terminal.play import news, prompts
from thirtyone_tui.frontends.terminal.play.choosing import ARROWS
from thirtyone_tui.frontends.terminal.screens.seated import SeatedScreen
from thirtyone_tui.presenter import narration as say

if TYPE_CHECKING:
    from thirtyone_tui.client.session import Session

_TURNING_SECONDS, _COUNT_SECONDS = 0.6, 0.4


class ShowdownScreen(SeatedScreen):
    SCOPE = "showdown"
    CSS_PATH = "showdown.tcss"

    def __init__(self, session: "Session") -> None:
        self._cursor = 0
        """Which of the box's choices Enter makes."""
        super().__init__(session)

    def begin(self, before: View | None) -> None:
        if before is None or before.hand != self.sight.view.hand:
            self._cursor = 0
            self.move_for(self._telling_seconds)

    # Keys

    def press(self, action: str | None, event: Key) -> bool:
        if self.telling and (action or event.is_printable):
            if not self.guards.is_early(self.dressed.clock.when(event)):
                self.move_for(0)
                self.hold_keys()
            return True
        return super().press(action, event)

    def act(self, action: str, event: Key) -> None:
        choices = [hint.actions for hint in self.choices() if hint.actions]
        if choices and not self.sight.my_turn and action in ARROWS:
            self._cursor = (self._cursor + (1 if action in ("right", "down") else -1)) % len(choices)
            return
        if action == "confirm" and self._cursor and choices:
            action = choices[self._cursor % len(choices)]
        self._cursor = 0
        super().act(action, event)

    def do_confirm(self) -> None:
        if self.sight.view.turn is None:
            self.session.send(Ready(self.sight.view.number))

    def do_deal_now(self) -> None:
        if any(hint.actions == "deal_now" for hint in self.choices()):
            self.session.send(Deal(self.sight.view.number))
        else:
            self.why = "First say that you are ready." if self.sight.in_charge else "Only the host can deal early."

    def do_recount(self) -> None:
        self.move_for(self._telling_seconds)

    # What is shown

    def frame(self) -> Frame:
        sight = self.sight
        again = [Hint("recount", "Count again")] * bool(self._count and self.dressed.look.animation)
        return Frame(sight.book.title, news.status(sight), self.guarded(self._prompt()), again + self.common_keys())

    def draw(self, canvas: Canvas) -> None:
        rows = 1 if canvas.height < 36 and not self.guide else 2
        above, below = canvas.region.split_horizontal(-rows)
        draw_showdown(canvas, above, self.sight.view, self.sight.voice, self._reveal())
        self.draw_talk(canvas, Region(1, below.y, below.width - 2, rows))

    def on_resize(self) -> None:
        self.redraw()  # a wider box has room for more of the explanation

    def choices(self) -> list[Hint]:
        """What this person can do about the next deal."""
        sight = self.sight
        if sight.view.turn is not None:
            return [Hint("", say.prompt(sight.voice, sight.view))]
        seats = [seat for seat, player in enumerate(sight.view.players) if player.status in ("in", "zombie")]
        dealt_in = [person for person in sight.room.people if person.seat in seats and not person.sitting_out]
        return self.readiness(dealt_in, "Ready")

    def readiness(self, players: Sequence[Person], label: str) -> list[Hint]:
        """With no person left among the players, those watching set the pace."""
        me = self.sight.me
        people = [each for each in players if each.presence == "here" and not each.robot and not each.stand_in]
        late = [person.name for person in people if not person.ready]
        if not me.ready and (me in people or not people):
            tally = f" ({len(people) - len(late)} of {len(people)})" if len(people) > 1 else ""
            return [Hint("confirm", label + tally if people else "Next")]
        names = say.listed([shorten(name, 12) for name in late]) if len(late) <= 2 else f"{len(late)} players"
        waiting = Hint("", f"Waiting for {names}.".replace("….", "…") if late else "Waiting for the deal.")
        return [waiting, *[Hint("deal_now", "Deal now")] * self.sight.in_charge]

    def pointed(self, hints: list[Hint]) -> list[Hint]:
        """Marks the choice that the arrows are on."""
        choices = [hint for hint in hints if hint.actions]
        chosen = choices[self._cursor % len(choices)] if self._cursor and choices else None
        return [hint._replace(chosen=hint is chosen) for hint in hints]

    @property
    def telling(self) -> bool:
        return self.progress < 1

    def _prompt(self) -> Prompt:
        sight = self.sight
        if self.telling:
            counting = self._count and self._reveal().counted
            return Prompt("SHOWDOWN", "Counting…" if counting else "", [Hint("", "Any key: skip")])
        if sight.my_turn:
            offer = prompts.asking(sight, self.choosing)
            return offer._replace(text=[*self._summary()[0], BREAK, *spans(offer.text)])
        hints = self.pointed(self.choices())
        mine = any(hint.actions == "confirm" for hint in hints)
        first, second = self._summary()
        return Prompt(self._heading(), [*first, BREAK, *second], hints, "lit" if mine else "quiet")

    def _heading(self) -> str:
        view, me = self.sight.view, self.sight.me
        assert view.showdown is not None
        payers = list(dict.fromkeys(each.payer for each in view.showdown.payments if each.payer is not None))
        if self.sight.together:
            return "SHOWDOWN"
        if not self.sight.in_hand:
            tally = f"YOUR GUESSES: {me.guesses_right} RIGHT OF {me.guesses}"
            return prompts.standing_by(self.sight) if me.guess is None else tally
        if view.seat in payers:
            return "YOU LOSE THIS HAND"
        return "YOU WIN THIS HAND" if view.seat == view.showdown.best else "YOU ARE SAFE"

    def _summary(self) -> list[list[Span]]:
        voice = self.sight.voice
        return [voice.spans(line) for line in say.summary(voice, self.sight.view, text_width(self.app.size.width))]

    @property
    def _count(self) -> int:
        showdown = self.sight.view.showdown
        return len(showdown.attack.counted) if showdown and showdown.attack else 0

    @property
    def _telling_seconds(self) -> float:
        return _TURNING_SECONDS + (self._count + 2 * bool(self._count)) * _COUNT_SECONDS

    def _reveal(self) -> Reveal:
        progress = self.progress
        seconds = progress * self._telling_seconds
        hands = int(seconds / _TURNING_SECONDS * len(self.sight.view.order))
        count = min(max(int((seconds - _TURNING_SECONDS) / _COUNT_SECONDS), 0), self._count)
        return Reveal(hands, count, progress >= 1)
