"""The table during a hand."""

from typing import TYPE_CHECKING

from thirtyone_protocol import Advice, AskCoach, Guess, Reply, Seat, View
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint
from thirtyone_tui.frontends.terminal.drawing.table import Tableau, draw_table
from thirtyone_tui.frontends.terminal.look import Colour
from thirtyone_tui.frontends.terminal.play import news, prompts
from thirtyone_tui.frontends.terminal.play.spread import Spread
from thirtyone_tui.frontends.terminal.screens.seated import SeatedScreen
from thirtyone_tui.presenter import narration as say

if TYPE_CHECKING:
    from thirtyone_tui.client.session import Session

_DEAL_SECONDS, _FLIGHT_SECONDS, _KNOCK_SECONDS = 0.24, 0.3, 0.6
_KNOCKS = 2


class TableScreen(SeatedScreen):
    SCOPE = "table"

    def __init__(self, session: "Session") -> None:
        self._advice: Advice | None = None
        self._guess: Seat | None = None
        self._flipped = False
        """Space has overruled the setting that hides cards between turns, until the turn comes or goes."""
        self._dealing = False
        super().__init__(session)

    def begin(self, before: View | None) -> None:
        view = self.sight.view
        self._advice = None
        if before and bool(before.offers) != self.sight.my_turn:
            self._flipped = False
        if not self.sight.can_guess or self._guess not in view.order:
            self._guess = None
        # Not the first hand: nothing may delay the first sight of the cards.
        new_hand = view.hand > 1 and (before is None or before.hand != view.hand)
        self._dealing = new_hand and all(event.seat is None for event in view.history)
        if self._dealing:
            self.move_for(_DEAL_SECONDS)
        elif before and view.history:
            self.move_for(_KNOCK_SECONDS if view.knocker != before.knocker else _FLIGHT_SECONDS * self._cards_flew())

    def hear(self, reply: Reply | None) -> None:
        if isinstance(reply, Advice) and reply.number == self.sight.view.number:
            self._advice = reply
            self.choosing.clear()
        super().hear(reply)

    def explain(self, action: str) -> str:
        if not self.sight.in_hand:
            return "You are not in this hand." if self.sight.can_guess else "Guesses close at the knock."
        slow = self.sight.awaited
        return f"Not yet: it is {slow.name}'s turn." if slow else "Not yet."

    def do_hide(self) -> None:
        if self.dressed.hide_cards:
            self._flipped = not self._flipped
        else:
            self.dressed.cards_covered = not self.dressed.cards_covered

    def do_coach(self) -> None:
        self.session.send(AskCoach(self.sight.view.number))

    def do_left(self) -> None:
        self._point(-1)

    def do_right(self) -> None:
        self._point(1)

    def do_confirm(self) -> None:
        if self._guess is None:
            self.why = self.explain("confirm")
        else:
            self.session.send(Guess(self._guess))
            self._guess = None

    def do_menu(self) -> None:
        if self._guess is None:
            super().do_menu()
        self._guess = None

    def frame(self) -> Frame:
        sight = self.sight
        if sight.my_turn:
            prompt = prompts.asking(sight, self.choosing, self._hidden, self._advice.why if self._advice else "")
        else:
            prompt = prompts.waiting(sight, self._guess)
        log, *keys = self.common_keys()
        keys = [Hint("coach", "Coach")] * (sight.my_turn and sight.room.settings.coach) + [log, *keys]
        keys = [Hint("hide", "Show cards" if self._hidden else "Hide cards")] * sight.in_hand + keys
        return Frame(sight.book.title, news.status(sight), self.guarded(prompt), keys)

    def draw(self, canvas: Canvas) -> None:
        sight, progress = self.sight, self.progress
        view, proposal = sight.view, self.choosing.proposal
        tableau = Tableau(
            news.plates(sight, self._guess),
            self._spread().groups(),
            viewer=view.seat or 0,
            rail=self._rail(),
            news=news.news(view, sight.voice),
            pot=(pot := say.pot(sight.voice, view)) and f"In the pot: {pot}",
            swapping=proposal is not None and proposal.move.kind in ("swap", "swap_all", "switch"),
            flights=tuple(self._spread().flights(progress)) if progress < 1 else (),
        )
        self.draw_talk(canvas, draw_table(canvas, tableau, sight.book, sight.voice.pack).talk)

    @property
    def _hidden(self) -> bool:
        return self._flipped == self.sight.my_turn if self.dressed.hide_cards else self.dressed.cards_covered

    def _spread(self) -> Spread:
        sight = self.sight
        choosing = self.choosing if sight.my_turn and not self.halted else None
        dealt = int(self.progress * 3) if self._dealing else 3
        tip = self._advice.move if self._advice else None
        return Spread(sight, choosing, self.dressed.keymap, self._hidden, dealt, tip)

    def _cards_flew(self) -> bool:
        return any(self._spread().flights(0))

    def _rail(self) -> Colour:
        """The whole table's edge says that it is this player's turn, or that somebody has knocked."""
        view = self.sight.view
        if any(event.knock for event in news.last_move(view.history)) and self.progress < 1:
            return "rail" if int(self.progress * 2 * _KNOCKS) % 2 else "siren"
        if self.sight.my_turn and not self.halted:
            return "lit"
        return "rail" if view.knocker is None else "siren"

    def _point(self, step: int) -> None:
        if not self.sight.can_guess:
            self.why = self.explain("left")
            return
        seats = self.sight.round_the_table
        here = seats.index(self._guess) if self._guess in seats else min(-step, 0)
        self._guess = seats[(here + step) % len(seats)]
