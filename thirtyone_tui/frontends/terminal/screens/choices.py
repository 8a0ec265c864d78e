"""A list of rows on a panel: the shape of most menus and questions."""

from collections.abc import Callable, Sequence
from functools import partial

from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint, Prompt
from thirtyone_tui.frontends.terminal.drawing.panels import below, sheet, wrapped
from thirtyone_tui.frontends.terminal.screens.dialog import BACK, Answer, Dialog
from thirtyone_tui.frontends.terminal.widgets.rows import Cursor, Row

_COLUMNS = 58


class RowsScreen(Dialog[Answer]):
    """A subclass says what the `rows` are just now."""

    def __init__(self, heading: str, text: str = "", first: int = 0) -> None:
        super().__init__()
        self.heading, self.text = heading, text
        self.cursor = Cursor(first)

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    @property
    def row(self) -> Row:
        return self.cursor.row(self.rows())

    def usual_frame(self) -> Frame:
        row = self.row
        hints = [Hint("left right", "Change")] * bool(row.step) + [Hint("confirm", row.verb)] * bool(row.pick)
        hints += [Hint("up down", "Move")] * (len(self.rows()) > 1)
        return Frame(self.heading, prompt=Prompt(row.label.upper(), row.about, hints, "lit"), keys=[BACK])

    def draw(self, canvas: Canvas) -> None:
        rows = self.rows()
        lines = wrapped([*self.text.split("\n"), ""], _COLUMNS) if self.text else []
        inside = sheet(canvas, _COLUMNS, len(lines) + len(rows), self.heading)
        lines = lines[: inside.height - min(len(rows), 3)]
        for row, line in enumerate(lines):
            canvas.line(inside, row, line, align="left")
        self.cursor.draw(canvas, below(inside, len(lines)), rows)

    def do_up(self) -> None:
        self.move(-1)

    def do_down(self) -> None:
        self.move(1)

    def move(self, by: int) -> None:
        self.cursor.move(self.rows(), by)

    def do_left(self) -> None:
        if step := self.row.step:
            step(-1)

    def do_right(self) -> None:
        if step := self.row.step:
            step(1)

    def do_confirm(self) -> None:
        if pick := self.row.pick:
            pick()
        else:
            self.do_right()


class Question(RowsScreen[Answer]):
    """Each option is a label, what it would mean, and the answer. Put the harmless one first."""

    def __init__(
        self,
        heading: str,
        text: str,
        options: Sequence[tuple[str, str, Answer | None]],
        first: int = 0,
        moot: Callable[[], bool] = lambda: False,
    ) -> None:
        super().__init__(heading, text, first)
        self._options, self._moot = options, moot

    @property
    def is_moot(self) -> bool:
        return self._moot()

    def rows(self) -> Sequence[Row]:
        return [Row(label, about, partial(self.answer, answer)) for label, about, answer in self._options]


def confirm(heading: str, text: str, yes: str) -> Question[bool]:
    return Question(heading, text, [("No, go back", "Nothing changes.", None), (yes, text, True)])


def notice(heading: str, text: str, then: str = "") -> Question[bool]:
    return Question(heading, text, [("OK", then, True)])
