"""Steps through one game, while the coach looks for slips in the background."""

import asyncio

from textual.events import Key

from thirtyone_protocol import Advice
from thirtyone_tui.bots import review
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint, Prompt, text_width
from thirtyone_tui.frontends.terminal.drawing.replay import draw_open_table, draw_timeline
from thirtyone_tui.frontends.terminal.drawing.showdown import draw_showdown
from thirtyone_tui.frontends.terminal.drawing.text import BREAK, Span
from thirtyone_tui.frontends.terminal.drawing.voice import CardVoice
from thirtyone_tui.frontends.terminal.screens.dialog import BACK, Dialog
from thirtyone_tui.presenter import narration as say
from thirtyone_tui.records.moments import Moment, Replay
from thirtyone_tui.rules import rulebook

_AFTERWARDS = {"buy_back": "buys back in", "join": "is dealt in", "leave": "leaves the game"}
_HANDS_A_PAGE = 10


class ReplayScreen(Dialog[None]):
    """For a story with at least one hand."""

    SCOPE = "replay"

    def __init__(self, story: Replay) -> None:
        super().__init__()
        self.story = story
        self.hand = self.at = 0
        self.slips: dict[int, dict[int, Advice]] = {}
        """By hand and moment. A hand is here once the coach has been through it."""

    @property
    def moments(self) -> list[Moment]:
        return self.story.hands[self.hand].moments

    @property
    def voice(self) -> CardVoice:
        names = self.story.names
        return CardVoice.dressed(self.dressed.look, rulebook(self.story.rules, len(names)), names)

    @property
    def reviewed(self) -> bool:
        return len(self.slips) == len(self.story.hands)

    def on_mount(self) -> None:
        self.run_worker(self._review())

    def usual_frame(self) -> Frame:
        slips = sum(map(len, self.slips.values()))
        coach = say.plural(slips, "slip") if self.reviewed else "coach is looking…"
        return Frame(
            f"Replay  ·  {self.story.rules.title}",
            f"Hand {self.hand + 1} of {len(self.story.hands)}  ·  {coach}",
            self._prompt(),
            [
                Hint("next_slip", "Next slip"),
                Hint("last_slip", "Slip before"),
                Hint("up down", "Hand"),
                Hint("left right", "Move"),
                BACK,
            ],
        )

    def draw(self, canvas: Canvas) -> None:
        line, table = canvas.region.split_horizontal(1)
        moment = self.moments[self.at]
        if moment.shown:
            draw_showdown(canvas, table, moment.view, self.voice)
        else:
            draw_open_table(canvas, table, moment, self.voice, self.story.rules)
        draw_timeline(canvas, line, self.moments, self.at, self.slips.get(self.hand, {}))

    def act(self, action: str | None, event: Key) -> None:
        last = len(self.story.hands) - 1
        if action is None and event.key in ("pageup", "pagedown"):
            self._go_to_hand(self.hand + (_HANDS_A_PAGE if event.key == "pagedown" else -_HANDS_A_PAGE))
        elif action is None and event.key in ("home", "end"):
            self.hand, self.at = (0, 0) if event.key == "home" else (last, len(self.story.hands[last].moments) - 1)
        else:
            super().act(action, event)

    def do_right(self) -> None:
        if self.at + 1 < len(self.moments):
            self.at += 1
        elif self.hand + 1 < len(self.story.hands):
            self._go_to_hand(self.hand + 1)

    def do_left(self) -> None:
        if self.at:
            self.at -= 1
        elif self.hand:
            self.hand -= 1
            self.at = len(self.moments) - 1

    def do_confirm(self) -> None:
        self.do_right()

    def do_down(self) -> None:
        self._go_to_hand(self.hand + 1)

    def do_up(self) -> None:
        """Like a music player: to the start of this hand, and from there to the one before."""
        self._go_to_hand(self.hand - (self.at == 0))

    def do_next_slip(self) -> None:
        self._go_to_slip(min((at for at in self._slip_places() if at > (self.hand, self.at)), default=None), "after")

    def do_last_slip(self) -> None:
        self._go_to_slip(max((at for at in self._slip_places() if at < (self.hand, self.at)), default=None), "before")

    def _go_to_hand(self, hand: int) -> None:
        last = len(self.story.hands) - 1
        self.hand = max(0, min(hand, last))
        self.at = len(self.moments) - 1 if hand > last else 0

    def _slip_places(self) -> list[tuple[int, int]]:
        return [(hand, at) for hand, slips in self.slips.items() for at in slips]

    def _go_to_slip(self, place: tuple[int, int] | None, side: str) -> None:
        if place is None:
            raise PlainError(f"The coach has found no slip {side} this move{'.' if self.reviewed else ' yet.'}")
        self.hand, self.at = place

    async def _review(self) -> None:
        """Off the loop, a move at a time, so that keys are answered and closing never waits. This hand comes first."""
        chapters = self.story.hands
        while waiting := [hand for hand in range(len(chapters)) if hand not in self.slips]:
            hand = next((hand for hand in waiting if hand >= self.hand), waiting[-1])
            found = {}
            for at, moment in enumerate(chapters[hand].moments):
                if (choice := moment.choice()) and (
                    advice := await asyncio.to_thread(review, choice[0], self.story.rules, choice[1])
                ):
                    found[at] = advice
            self.slips[hand] = found
            self.redraw()

    def _prompt(self) -> Prompt:
        moment, voice = self.moments[self.at], self.voice
        if moment.shown:
            return self._after_the_hand(moment, voice)
        if advice := self.slips.get(self.hand, {}).get(self.at):
            what = _told(moment, say.Voice(voice.rulebook, voice.names, style=voice.style))
            return Prompt(f"A SLIP: {what}", voice.pack.sentence(f"The coach says, “{advice.why}”"), tone="alarm")
        moves = sum(each.mover is not None for each in self.moments)
        return Prompt(f"MOVE {self.at} OF {moves}" if self.at else "THE DEAL", voice.spans(_told(moment, voice)))

    def _after_the_hand(self, moment: Moment, voice: CardVoice) -> Prompt:
        first, second = say.summary(voice, moment.view, text_width(self.size.width))
        afterwards = self.story.hands[self.hand].afterwards
        second = " ".join(f"{voice.own_name(seat)} {_AFTERWARDS[what]}." for seat, what in afterwards) or second
        if self.story.ending and self.hand == len(self.story.hands) - 1:
            won = [Span(f"{say.victory(voice, self.story.ending)[0]}.", "gold")]
            return Prompt("GAME OVER", [*voice.spans(first), BREAK, *won], tone="lit")
        return Prompt("SHOWDOWN", [*voice.spans(first), BREAK, *voice.spans(second)])


def _told(moment: Moment, voice: say.Voice) -> str:
    sentences = [say.event(voice, event) for event in moment.events]
    if moment.move is None:
        last = ["This is the last hand."] if moment.view.last_hand else []
        sentences = [f"{voice.own_name(moment.view.dealer)} dealt.", *sentences, *last]
    elif moment.move.move.kind == "draw":  # At the table nobody else saw which card it was.
        sentences[-1] = f"{voice.own_name(moment.move.seat)} drew the {voice.cards(moment.new_cards)}."
    return " ".join(sentences)
