"""The base of the screens that list something from the saved games."""

import asyncio
from typing import ClassVar

from textual.events import Key
from textual.geometry import Region

from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.columns import Ledger
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint, Prompt
from thirtyone_tui.frontends.terminal.drawing.panels import sheet
from thirtyone_tui.frontends.terminal.drawing.text import Span
from thirtyone_tui.frontends.terminal.screens.dialog import BACK, Dialog
from thirtyone_tui.presenter import narration as say
from thirtyone_tui.records.saved_games import Progress, SavedGames, reading_saved_games

_WIDEST = 104
_NOTICE_COLUMNS = 52


class LibraryScreen(Dialog[None]):
    """Reads the games in the background. A subclass makes its rows when they are `opened`, and draws them."""

    HEADING: ClassVar[str]

    def __init__(self) -> None:
        super().__init__()
        self.ledger = Ledger()
        self.library: SavedGames | None = None
        self.rows = 0
        self._progress = Progress(0, 1)

    def opened(self, library: SavedGames) -> int:
        """Says how many rows there are."""
        raise NotImplementedError

    def prompt(self) -> Prompt:
        """About the chosen row."""
        raise NotImplementedError

    def draw_rows(self, canvas: Canvas, area: Region) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.run_worker(self._open())

    def usual_frame(self) -> Frame:
        if self.library is None:
            return Frame(self.HEADING, keys=[BACK])
        status = say.plural(len(self.library.games), "saved game")
        keys = [Hint("up down", "Choose")] * (self.rows > 1) + [BACK]
        if self.library.damaged:
            status += f"  ·  {say.plural(len(self.library.damaged), 'damaged file')}"
            keys.insert(0, Hint("log", "What is damaged?"))
        nothing = Prompt(text="Play a game to the end, at any table or against the computer.")
        return Frame(self.HEADING, status, self.prompt() if self.rows else nothing, keys)

    def draw(self, canvas: Canvas) -> None:
        if self.rows:
            canvas.fill(canvas.region, "felt")
            wide = min(canvas.width - 2, _WIDEST)
            self.draw_rows(canvas, Region((canvas.width - wide) // 2, 0, wide, canvas.height))
            return
        inside = sheet(canvas, _NOTICE_COLUMNS, 3, self.HEADING)
        if self.library is None:
            filled = inside.width * self._progress.done // self._progress.total
            canvas.line(inside, 0, "Reading the saved games…", bold=True)
            canvas.line(inside, 2, [Span("█" * filled, "gold"), Span("░" * (inside.width - filled), "dim")])
        else:
            canvas.line(inside, 0, "No finished games yet", bold=True)
            canvas.line(inside, 2, "Each one is saved on this laptop by itself.", "dim")

    def act(self, action: str | None, event: Key) -> None:
        keys = {"pageup": -self.ledger.page, "pagedown": self.ledger.page, "home": -self.rows, "end": self.rows}
        by = {"up": -1, "down": 1}.get(action or "", keys.get(event.key))
        if by is None:
            super().act(action, event)
        else:
            self.ledger.move(by, self.rows)

    def do_log(self) -> None:
        if self.library and self.library.damaged:
            from thirtyone_tui.frontends.terminal.screens.choices import notice

            reasons = "\n".join(f"{path.name}: {reason}" for path, reason in self.library.damaged)
            folder = self.library.damaged[0][0].parent
            self.shell.ask(notice("Passed over", reasons, f"They are untouched, in {folder}"))

    async def _open(self) -> None:
        opening = reading_saved_games()
        try:
            while isinstance(news := await asyncio.to_thread(next, opening), Progress):
                self._progress = news
                if news.done % max(news.total // _NOTICE_COLUMNS, 1) == 0:
                    self.redraw()
        except PlainError as error:
            news, self.problem = SavedGames([], []), str(error)
        self.library, self.rows = news, self.opened(news)
        self.redraw()
