"""Picks a game to learn, and says in four lines how it goes."""

from textual.geometry import Region

from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.cards import SMALL
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint, Prompt
from thirtyone_tui.frontends.terminal.drawing.panels import below, panel, row_of_cards
from thirtyone_tui.frontends.terminal.drawing.suits import Pack
from thirtyone_tui.frontends.terminal.drawing.text import Span
from thirtyone_tui.frontends.terminal.lessons import LESSONS, ROBOTS, Lesson
from thirtyone_tui.frontends.terminal.screens.dialog import BACK, Dialog
from thirtyone_tui.rules import rulebook

_COLUMNS, _ROWS = 78, 18


class LearnScreen(Dialog[Lesson]):
    def __init__(self) -> None:
        super().__init__()
        self._books = [rulebook(lesson.rules, len(ROBOTS) + 1) for lesson in LESSONS]
        self._at = 0

    def usual_frame(self) -> Frame:
        hints = [Hint("confirm", f"Learn {self._books[self._at].title}"), Hint("left right", "Another game")]
        text = "Play one hand against two gentle robots. A guide tells you each key."
        return Frame("Learn", prompt=Prompt("A FIRST HAND", text, hints, "lit"), keys=[BACK])

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.region, "felt")
        lesson, book = LESSONS[self._at], self._books[self._at]
        across, down = (canvas.width - _COLUMNS) // 2, (canvas.height - _ROWS) // 2
        area = canvas.region.shrink((down, across, down, across))
        tabs = [
            Span(f" ► {each.title} ◄ ", "on_lit", "lit", True) if each is book else Span(f"   {each.title}   ", "dim")
            for each in self._books
        ]
        canvas.line(area, 1, tabs)
        row_of_cards(
            canvas, Region(area.x, area.y + 3, area.width, SMALL.height), lesson.example, Pack.of(canvas.look, book)
        )
        canvas.line(area, 3 + SMALL.height, lesson.worth, "gold", bold=True)
        inside = panel(canvas, below(area, area.height - len(lesson.points) - 2))
        for row, point in enumerate(lesson.points):
            canvas.line(inside, row, [Span(f"{row + 1} ", "gold", bold=True), Span(point)], align="left")

    def do_confirm(self) -> None:
        self.answer(LESSONS[self._at])

    def do_left(self) -> None:
        self._at = (self._at - 1) % len(LESSONS)

    def do_right(self) -> None:
        self._at = (self._at + 1) % len(LESSONS)

    do_up, do_down = do_left, do_right
