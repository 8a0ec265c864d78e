"""Steps through one game, while the coach looks for slips in the background."""

import asyncio

from textual.binding import Binding

from thirtyone_protocol import Advice
from thirtyone_tui.bots import review
from thirtyone_tui.frontends.terminal.base_screens.dialog import Dialog, back_hint
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Frame, Hint, text_width
from thirtyone_tui.frontends.terminal.drawing.replay import draw_open_table, draw_timeline
from thirtyone_tui.frontends.terminal.drawing.showdown import draw_showdown
from thirtyone_tui.frontends.terminal.drawing.text import BREAK, Span
from thirtyone_tui.frontends.terminal.keys import bind
from thirtyone_tui.i18n import N_, _, ngettext
from thirtyone_tui.presenter.showdown import showdown
from thirtyone_tui.presenter.totals import victory
from thirtyone_tui.presenter.wording import events, showdowns
from thirtyone_tui.presenter.wording.voice import Voice
from thirtyone_tui.records.moments import Moment, Replay
from thirtyone_tui.rules import rulebook

_AFTERWARDS = {
    "buy_back": N_("{name} buys back in."),
    "join": N_("{name} is dealt in."),
    "leave": N_("{name} leaves the game."),
}


class ReplayScreen(Dialog[None]):
    """For a game with at least one hand."""

    BINDINGS = [
        *map(bind, ("left", "right", "up", "next_slip", "last_slip")),
        bind("confirm", "right"),
        bind("down", "skip_hands(1)"),
        Binding("pagedown", "skip_hands(10)"),
        Binding("pageup", "skip_hands(-10)"),
        Binding("end", "skip_hands(99999)"),
        Binding("home", "skip_hands(-99999)"),
    ]
    ENTER_WAITS = 0

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self.replay = replay
        self.hand = self.at = 0
        self.slips: dict[int, dict[int, Advice]] = {}
        """By hand and moment. A hand is here once the coach has been through it."""

    @property
    def moments(self) -> list[Moment]:
        return self.replay.hands[self.hand].moments

    @property
    def voice(self) -> Voice:
        names, appearance = self.replay.names, self.context.appearance
        return Voice(rulebook(self.replay.rules, len(names)), names, None, appearance.suits, appearance.ascii_only)

    @property
    def faces(self) -> CardFaces:
        return CardFaces.of(self.context.appearance, self.voice.card_names)

    @property
    def reviewed(self) -> bool:
        return len(self.slips) == len(self.replay.hands)

    def on_mount(self) -> None:
        self.run_worker(self._review())

    def frame(self) -> Frame:
        slips = sum(map(len, self.slips.values()))
        coach = ngettext("{count} slip", "{count} slips", slips) if self.reviewed else _("coach is looking…")
        status = [_("Hand {number} of {count}", number=self.hand + 1, count=len(self.replay.hands)), coach]
        keys = [Hint("next_slip", _("Next slip")), Hint("last_slip", _("Slip before"))]
        keys += [Hint("up down", _("Other hands")), Hint("left right", _("Step")), back_hint()]
        return Frame(f"{_('Replay')}  ·  {self.replay.rules.title}", status, self._box(), keys)

    def draw(self, canvas: Canvas) -> None:
        line, table = canvas.region.split_horizontal(1)
        moment = self.moments[self.at]
        if moment.shown:
            draw_showdown(canvas, table, showdown(self.voice, moment.view), self.faces)
        else:
            draw_open_table(canvas, table, moment, self.voice, self.replay.rules)
        draw_timeline(canvas, line, self.moments, self.at, self.slips.get(self.hand, {}))

    def action_right(self) -> None:
        if self.at + 1 < len(self.moments):
            self.at += 1
        elif self.hand + 1 < len(self.replay.hands):
            self._go_to_hand(self.hand + 1)

    def action_left(self) -> None:
        if self.at:
            self.at -= 1
        elif self.hand:
            self.hand -= 1
            self.at = len(self.moments) - 1

    def action_skip_hands(self, by: int) -> None:
        self._go_to_hand(self.hand + by)

    def action_up(self) -> None:
        """Like a music player: to the start of this hand, and from there to the one before."""
        self._go_to_hand(self.hand - (self.at == 0))

    def action_next_slip(self) -> None:
        self._go_to_slip(min((at for at in self._slip_places() if at > (self.hand, self.at)), default=None))

    def action_last_slip(self) -> None:
        self._go_to_slip(max((at for at in self._slip_places() if at < (self.hand, self.at)), default=None))

    def _go_to_hand(self, hand: int) -> None:
        last = len(self.replay.hands) - 1
        self.hand = max(0, min(hand, last))
        self.at = len(self.moments) - 1 if hand > last else 0

    def _slip_places(self) -> list[tuple[int, int]]:
        return [(hand, at) for hand, slips in self.slips.items() for at in slips]

    def _go_to_slip(self, place: tuple[int, int] | None) -> None:
        if place:
            self.hand, self.at = place
        else:
            self.problem = (
                _("The coach has found no more slips that way.") if self.reviewed else _("The coach is still looking.")
            )

    async def _review(self) -> None:
        """Off the loop, a move at a time, so that keys are answered and closing never waits. This hand comes first."""
        hands = self.replay.hands
        while waiting := [hand for hand in range(len(hands)) if hand not in self.slips]:
            hand = next((hand for hand in waiting if hand >= self.hand), waiting[-1])
            found = {}
            for at, moment in enumerate(hands[hand].moments):
                if (choice := moment.choice()) and (
                    advice := await asyncio.to_thread(review, choice[0], self.replay.rules, choice[1])
                ):
                    found[at] = advice
            self.slips[hand] = found
            self.redraw()

    def _box(self) -> Box:
        moment, voice, sentence = self.moments[self.at], self.voice, self.faces.sentence
        if moment.shown:
            return self._after_the_hand(moment, voice)
        told = sentence(_told(moment, voice))
        if advice := self.slips.get(self.hand, {}).get(self.at):
            why = sentence(_("The coach says, “{advice}”", advice=voice.advice(advice)))
            return Box(_("A SLIP"), [*told, BREAK, *why], tone="alarm")
        moves = sum(each.mover is not None for each in self.moments)
        return Box(_("MOVE {number} OF {count}", number=self.at, count=moves) if self.at else _("THE DEAL"), told)

    def _after_the_hand(self, moment: Moment, voice: Voice) -> Box:
        view, sentence = moment.view, self.faces.sentence
        assert view.showdown is not None
        first, second = showdowns.summary(voice, view, view.showdown, text_width(self.size.width))
        afterwards = self.replay.hands[self.hand].afterwards
        second = " ".join(_(_AFTERWARDS[what], name=voice.name(seat)) for seat, what in afterwards) or second
        if self.replay.ending and self.hand == len(self.replay.hands) - 1:
            return Box(
                _("GAME OVER"), [*sentence(first), BREAK, Span(victory(voice, self.replay.ending), "gold")], tone="lit"
            )
        return Box(_("SHOWDOWN"), [*sentence(first), BREAK, *sentence(second)])


def _told(moment: Moment, voice: Voice) -> str:
    sentences = [events.turn(voice, [event]) for event in moment.events]
    if moment.move is None:
        last = [_("This is the last hand.")] if moment.view.last_hand else []
        sentences = [events.dealt(voice, moment.view.dealer), *sentences, *last]
    elif moment.move.move.kind == "draw":  # at the table nobody else saw which card it was
        sentences[-1] = _(
            "{name} drew the {card}.", name=voice.name(moment.move.seat), card=voice.cards(moment.new_cards)
        )
    return " ".join(sentences)
