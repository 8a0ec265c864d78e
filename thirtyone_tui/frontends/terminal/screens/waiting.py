"""Says what is taking a moment."""

from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint, Prompt
from thirtyone_tui.frontends.terminal.drawing.panels import sheet
from thirtyone_tui.frontends.terminal.screens.dialog import Dialog


class WaitingScreen(Dialog[None]):
    def __init__(self, doing: str) -> None:
        super().__init__()
        self._doing = doing

    def usual_frame(self) -> Frame:
        return Frame("One moment", prompt=Prompt("ONE MOMENT", self._doing, [Hint("menu", "Give up")]))

    def draw(self, canvas: Canvas) -> None:
        canvas.line(sheet(canvas, 58, 1), 0, self._doing, bold=True)
