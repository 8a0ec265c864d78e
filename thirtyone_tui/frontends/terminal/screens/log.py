"""What happened in the latest hands. It names cards only if the table shows moves: remembering is part of the game."""

from collections.abc import Iterator
from itertools import groupby

from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint, Prompt
from thirtyone_tui.frontends.terminal.drawing.text import Span, Text
from thirtyone_tui.frontends.terminal.drawing.voice import CardVoice
from thirtyone_tui.frontends.terminal.look import Colour
from thirtyone_tui.frontends.terminal.navigator import Navigator
from thirtyone_tui.frontends.terminal.screens.dialog import BACK
from thirtyone_tui.frontends.terminal.screens.reading import ReadingScreen, heading
from thirtyone_tui.presenter import narration as say


class LogScreen(ReadingScreen):
    OVERLAY = "log"

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(from_end=True)
        self._navigator = navigator

    def usual_frame(self) -> Frame:
        named = self._navigator.room.settings.show_moves
        text = "This table names the cards." if named else "As at a real table, remembering the cards is up to you."
        return Frame("What happened", prompt=Prompt("THE LOG", text, [Hint("up down", "Scroll")]), keys=[BACK])

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, "What happened", list(self._story())[1:] or ["No cards have been dealt yet."])

    def _story(self) -> Iterator[Text]:
        state = self._navigator.session.state
        plain = say.Voice.of(state)
        voice = CardVoice.dressed(
            self.dressed.look, plain.rulebook, plain.names, None if self.dressed.shared else plain.you
        )
        named = self._navigator.room.settings.show_moves
        for view in self._navigator.hands.values():
            yield ""
            yield [*heading(f"Hand {view.hand}"), Span(f"  {voice.subject(view.dealer)} dealt.", "dim")]
            for _, events in groupby(view.history, lambda event: event if event.seat is None else event.seat):
                turn = list(events)
                yield _in("alarm" if turn[-1].knock else "text", voice.spans(say.turn(voice, turn, cards=named)))
            if view.showdown:
                for sentence in say.explanation(voice, view):
                    yield _in("good", voice.spans(sentence))

    def do_log(self) -> None:
        self.answer(None)


def _in(ink: Colour, spans: list[Span]) -> Text:
    return [span._replace(ink=span.ink or ink) for span in spans]
