"""The saved games, newest first, to pick one to replay."""

import asyncio

from textual.app import ComposeResult
from textual.widget import Widget

from thirtyone_tui.errors import BadInputError
from thirtyone_tui.frontends.terminal.base_screens.saved_games import SavedGamesDialog
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Hint
from thirtyone_tui.frontends.terminal.drawing.text import Span, Text
from thirtyone_tui.frontends.terminal.keys import bind
from thirtyone_tui.frontends.terminal.messages import OpenReplay
from thirtyone_tui.frontends.terminal.widgets.data_table import Column
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.formats import and_list, date_and_time
from thirtyone_tui.records.moments import replay_of
from thirtyone_tui.records.reading import read_record
from thirtyone_tui.records.saved_games import SavedGame, SavedGames


class ReplaysScreen(SavedGamesDialog):
    BINDINGS = [bind("confirm")]

    def compose_body(self) -> ComposeResult:
        with Widget(id="body"), self.panel:
            self.panel.set_title(_("Finished games"))
            yield self.table

    def heading(self) -> str:
        return _("Replays")

    def fill_table(self, saved: SavedGames) -> None:
        self._games = saved.games[::-1]
        columns = [Column(_("When")), Column(_("Game")), Column(_("Hands"), "right"), Column(_("Winner"))]
        self.table.fill(columns, list(map(_row, self._games)))

    def box(self) -> Box:
        summary = self._games[self.table.cursor_row].summary
        hints = [Hint("confirm", _("Watch it with every card face up"))]
        return Box(summary.title.upper(), and_list([result.name for result in summary.results]), hints, "lit")

    def action_confirm(self) -> None:
        if self.table.row_count:
            self.run_worker(self._watch(self._games[self.table.cursor_row]), group="watch", exclusive=True)

    async def _watch(self, game: SavedGame) -> None:
        try:
            replay = await asyncio.to_thread(lambda: replay_of(read_record(game.path)))
        except BadInputError as error:  # it has changed since it was listed
            self.problem = f"{game.path.name}: {error}"
        else:
            if not replay.hands:
                self.problem = _("That game ended before a hand was played.")
            elif self.is_active:
                self.post_message(OpenReplay(replay))
        self.redraw()


def _row(game: SavedGame) -> list[Text]:
    summary = game.summary
    winner = Span(summary.winner, "gold", bold=True) if summary.winner else Span(_("(unfinished)"), "dim")
    return [date_and_time(game.started), summary.title, str(summary.hands), [winner]]
