"""Asks for one line of text."""

from collections.abc import Callable

from textual.events import Key, Paste
from textual.geometry import Region

from thirtyone_protocol import clean_text
from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint, Prompt
from thirtyone_tui.frontends.terminal.drawing.panels import paragraph, sheet
from thirtyone_tui.frontends.terminal.drawing.text import wrap
from thirtyone_tui.frontends.terminal.screens.dialog import BACK, Answer, Dialog
from thirtyone_tui.frontends.terminal.widgets.field import Field

_COLUMNS = 52


class TypingScreen(Dialog[Answer]):
    """Every character is text here, whatever it would mean elsewhere."""

    def __init__(self, field: Field) -> None:
        super().__init__()
        self.field = field

    def act(self, action: str | None, event: Key) -> None:
        if not self.field.press(event) and action in ("confirm", "menu", "up", "down"):
            super().act(action, event)

    def on_paste(self, event: Paste) -> None:
        self.field.insert(event.text.strip("\r\n"))
        self.redraw()


class AskScreen(TypingScreen[Answer]):
    """`read` turns the text into the answer, or raises `PlainError` to have it typed again."""

    def __init__(self, heading: str, text: str, field: Field, read: Callable[[str], Answer]) -> None:
        super().__init__(field)
        self._heading, self._text, self._read = heading, text, read

    def usual_frame(self) -> Frame:
        prompt = Prompt(self._heading.upper(), "Type it, then press Enter.", [Hint("confirm", "Done")], "lit")
        return Frame(self._heading, prompt=prompt, keys=[BACK])

    def draw(self, canvas: Canvas) -> None:
        inside = sheet(canvas, _COLUMNS, len(wrap(self._text, _COLUMNS)) + 4, self._heading)
        rest = paragraph(canvas, inside, self._text)
        slot = canvas.box(Region(rest.x, rest.y + 1, rest.width, 3), "gold")
        self.field.draw(canvas, slot.shrink((0, 1, 0, 1)))

    def do_confirm(self) -> None:
        self.answer(self._read(self.field.text))


def ask_name(name: str = "") -> AskScreen[str]:
    text = "What do the others at the table call you? This laptop remembers it."
    return AskScreen("Your name", text, Field(MAX_NAME, name), _name)


def ask_other_name() -> AskScreen[str]:
    text = "Who else plays on this laptop? Between turns a curtain hides the cards while you pass it on."
    return AskScreen("Another player", text, Field(MAX_NAME), _name)


def ask_password(table: str, problem: str) -> AskScreen[str]:
    screen = AskScreen("Password", f"{table} has a password. Ask the host for it.", Field(200, secret=True), _password)
    screen.problem = problem
    return screen


def _password(typed: str) -> str:
    if not typed:
        raise BadInputError("Type the password first.")
    return typed


def _name(typed: str) -> str:
    if name := clean_text(typed, MAX_NAME):
        return name
    raise BadInputError("A name needs at least one letter.")
