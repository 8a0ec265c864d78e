"""The base of the screens around the game. Each can end with an answer, and says in its box what went wrong."""

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar, cast

from textual.events import Key

from thirtyone_protocol import Refused, Reply
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint
from thirtyone_tui.frontends.terminal.screens.framed import FramedScreen

if TYPE_CHECKING:
    from thirtyone_tui.frontends.terminal.app import ThirtyOne

Answer = TypeVar("Answer")

BACK = Hint("menu", "Back")


class Dialog(FramedScreen, Generic[Answer]):
    OVERLAY: ClassVar[str] = ""
    """The name by which `open` knows it, so that it is never open twice."""

    def __init__(self) -> None:
        super().__init__()
        self.listener: Callable[[Answer | None], object] | None = None
        self.problem = ""
        """Takes the prompt's place until the next key."""

    @property
    def shell(self) -> "ThirtyOne":
        return cast("ThirtyOne", self.app)

    @property
    def is_moot(self) -> bool:
        """Whether the table has moved on, so that this screen should close by itself."""
        return False

    def usual_frame(self) -> Frame:
        raise NotImplementedError

    def frame(self) -> Frame:
        frame = self.usual_frame()
        if not self.problem:
            return frame
        return frame._replace(prompt=frame.prompt._replace(text=self.problem, tone="alarm"))

    def answer(self, answer: Answer | None) -> None:
        """Only the first counts, so a double key press does nothing twice. `None` means going back."""
        listener, self.listener = self.listener, None
        if listener:
            listener(answer)

    def hear(self, reply: Reply | None) -> None:
        if isinstance(reply, Refused):
            self.problem = reply.reason
        self.redraw()

    def press(self, action: str | None, event: Key) -> bool:
        if not self.is_active:  # it came in one burst with the key that closed or covered this screen
            if isinstance(self.app.screen, Dialog):
                self.app.screen.post_message(Key(event.key, event.character))
            return True
        self.problem = ""
        try:
            self.act(action, event)
        except PlainError as error:
            self.problem = str(error)
        return True

    def act(self, action: str | None, event: Key) -> None:
        """May raise `PlainError`."""
        super().press(action, event)

    def do_menu(self) -> None:
        self.answer(None)
