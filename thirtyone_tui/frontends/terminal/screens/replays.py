"""The saved games, newest first, to pick one to replay."""

import asyncio
from datetime import datetime

from textual.geometry import Region

from thirtyone_tui.errors import BadInputError
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.columns import Column
from thirtyone_tui.frontends.terminal.drawing.frame import Hint, Prompt, text_width
from thirtyone_tui.frontends.terminal.drawing.panels import panel
from thirtyone_tui.frontends.terminal.drawing.text import Span, Text, shorten
from thirtyone_tui.frontends.terminal.screens.library import LibraryScreen
from thirtyone_tui.frontends.terminal.screens.replay import ReplayScreen
from thirtyone_tui.presenter import narration as say
from thirtyone_tui.records.moments import replay_of
from thirtyone_tui.records.reading import read_record
from thirtyone_tui.records.saved_games import SavedGame, SavedGames

_COLUMNS = (
    Column("WHEN", 21),
    Column("GAME"),
    Column("PLAYERS", 7, "right"),
    Column("HANDS", 5, "right"),
    Column("WINNER", 14),
)


class ReplaysScreen(LibraryScreen):
    HEADING = "Replays"

    def opened(self, library: SavedGames) -> int:
        self._games = library.games[::-1]
        return len(self._games)

    def prompt(self) -> Prompt:
        game = self._games[self.ledger.at]
        players = say.listed([result.name for result in game.summary.results])
        hints = [Hint("confirm", "Watch it with every card face up")]
        return Prompt(game.summary.title.upper(), shorten(players, text_width(self.size.width)), hints, "lit")

    def draw_rows(self, canvas: Canvas, area: Region) -> None:
        inside = panel(canvas, area, "Finished games")
        self.ledger.draw(canvas, inside, _COLUMNS, self.rows, lambda index: _row(self._games[index]))

    def do_confirm(self) -> None:
        if self.rows:
            self.run_worker(self._watch(self._games[self.ledger.at]), group="watch", exclusive=True)

    async def _watch(self, game: SavedGame) -> None:
        try:
            told = await asyncio.to_thread(lambda: replay_of(read_record(game.path)))
        except BadInputError as error:  # It has changed since it was listed.
            self.problem = f"{game.path.name}: {error}"
        else:
            if not told.hands:
                self.problem = "That game ended before a hand was played."
            elif self.is_active:
                self.shell.ask(ReplayScreen(told))
        self.redraw()


def _row(game: SavedGame) -> list[Text]:
    summary, when = game.summary, datetime.fromtimestamp(game.started)
    winner = Span(summary.winner, "gold", bold=True) if summary.winner else Span("(unfinished)", "dim")
    date = [Span(f"{when:%a} {when.day:>2} {when:%b %Y}"), Span(f" {when:%H:%M}", "dim")]
    return [date, summary.title, str(len(summary.results)), str(summary.hands), [winner]]
