"""Table talk. It stays open, and keeps the keys, whatever happens at the table."""

from textual.app import ComposeResult
from textual.events import Key
from textual.geometry import Region

from thirtyone_protocol import Chat, Line, React, Request
from thirtyone_protocol.text import MAX_CHAT
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint, Prompt
from thirtyone_tui.frontends.terminal.drawing.panels import sheet, wrapped
from thirtyone_tui.frontends.terminal.drawing.text import Span, Text, joined
from thirtyone_tui.frontends.terminal.navigator import Navigator
from thirtyone_tui.frontends.terminal.screens.asking import TypingScreen
from thirtyone_tui.frontends.terminal.screens.dialog import BACK
from thirtyone_tui.frontends.terminal.screens.reading import COLUMNS, Scroll
from thirtyone_tui.frontends.terminal.widgets.field import Field
from thirtyone_tui.frontends.terminal.widgets.picture import Picture
from thirtyone_tui.presenter import narration as say

_CHOICES = (None, *say.REACTIONS)


class ChatScreen(TypingScreen[None]):
    OVERLAY = "chat"
    CSS_PATH = "chat.tcss"

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(Field(MAX_CHAT))
        self._navigator, self._window = navigator, Scroll(from_end=True)
        self._reaction = 0
        """Which of `_CHOICES` the arrows are on."""

    def compose_body(self) -> ComposeResult:
        yield Picture(self._draw_talk, id="body")
        yield Picture(self._draw_field, id="field")

    def usual_frame(self) -> Frame:
        chosen, plain = _CHOICES[self._reaction], self.dressed.look.ascii_only
        reactions = [
            [Span(f"►{label}◄", "on_lit", "lit", bold=True) if name == chosen else Span(f" {label} ")]
            for name, (picture, _) in say.REACTIONS.items()
            for label in [name.title() if plain else f"{picture} {name.title()}"]
        ]
        if self.field.text:
            prompt = Prompt("CHAT", "Everyone at the table will see it.", [Hint("confirm", "Send")], "lit")
        else:
            hints = [Hint("left right", "A quick reaction"), *[Hint("confirm", "Send it")] * bool(chosen)]
            prompt = Prompt("CHAT", joined(reactions, "   "), hints, "lit")
        return Frame("Table talk", prompt=prompt, keys=[Hint("up down", "Scroll"), BACK])

    def _draw_talk(self, canvas: Canvas) -> None:
        inside = sheet(canvas, COLUMNS, canvas.height, "Table talk")
        said = map(self._said, self._navigator.session.state.lines)
        self._window.draw(canvas, inside, wrapped(said, inside.width))

    def _said(self, line: Line) -> Text:
        if line.kind == "chat":
            return [Span(f"{line.by}: ", "gold", bold=True), Span(line.text)]
        style = say.Style(ascii=self.dressed.look.ascii_only)
        text = say.line(line, self._navigator.room, self._navigator.session.state.you, style)
        return [Span(text, "good" if line.kind == "reaction" else "dim")]

    def _draw_field(self, canvas: Canvas) -> None:
        canvas.fill(canvas.region, "felt")
        area = Region((canvas.width - COLUMNS - 6) // 2, 0, COLUMNS + 6, canvas.height)
        self.field.draw(canvas, canvas.box(area, "gold").shrink((0, 2, 0, 2)), "Type a message")

    def act(self, action: str | None, event: Key) -> None:
        if event.key in ("left", "right") and not self.field.text:
            self._reaction = (self._reaction + (1 if event.key == "right" else -1)) % len(_CHOICES)
        elif event.key in ("up", "down", "pageup", "pagedown"):
            self._window.press(event.key, event)
        else:
            super().act(action, event)

    def do_confirm(self) -> None:
        reaction = _CHOICES[self._reaction]
        if self.field.text.strip():
            self._send(Chat(self.field.text))
        elif reaction:
            self._send(React(reaction))

    def _send(self, request: Request) -> None:
        if not self._navigator.session.send(request):
            raise PlainError("There is no connection to the table just now. Send it when that is back.")
        self.field.clear()
        self._reaction = 0
