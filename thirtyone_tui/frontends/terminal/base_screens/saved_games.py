"""The base of the screens that list something from the saved games."""

import asyncio

from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal import questions
from thirtyone_tui.frontends.terminal.base_screens.dialog import Dialog, back_hint
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Frame, Hint
from thirtyone_tui.frontends.terminal.keys import bind
from thirtyone_tui.frontends.terminal.messages import Ask
from thirtyone_tui.frontends.terminal.widgets.data_table import RowTable
from thirtyone_tui.frontends.terminal.widgets.panel import Panel
from thirtyone_tui.i18n import _, ngettext
from thirtyone_tui.records.saved_games import Progress, SavedGames, reading_saved_games


class SavedGamesDialog(Dialog[None]):
    """Reads the games in the background. A subclass lays `table` out on `panel`, and fills it."""

    BINDINGS = [bind("log", "show_damage")]
    AUTO_FOCUS = "RowTable"

    def __init__(self) -> None:
        super().__init__()
        self.panel, self.table = Panel(), RowTable()
        self.saved: SavedGames | None = None
        self._percent = 0

    def heading(self) -> str:
        raise NotImplementedError

    def fill_table(self, saved: SavedGames) -> None:
        raise NotImplementedError

    def box(self) -> Box:
        """About the chosen row."""
        raise NotImplementedError

    def on_mount(self) -> None:
        self.run_worker(self._read())

    def on_resize(self) -> None:
        self.call_after_refresh(self._refill)

    def frame(self) -> Frame:
        if self.saved is None:
            box = Box(text=_("Reading the saved games… {percent}%", percent=self._percent))
            return Frame(self.heading(), box=box, keys=[back_hint()])
        status = [ngettext("{count} saved game", "{count} saved games", len(self.saved.games))]
        keys = [Hint("up down", _("Choose"))] if self.table.row_count > 1 else []
        if self.saved.damaged:
            status.append(ngettext("{count} damaged file", "{count} damaged files", len(self.saved.damaged)))
            keys.insert(0, Hint("log", _("What is damaged?")))
        nothing = Box(_("No finished games yet"), _("Play a game to the end. Each is saved on this laptop by itself."))
        return Frame(self.heading(), status, self.box() if self.table.row_count else nothing, [*keys, back_hint()])

    def action_show_damage(self) -> None:
        if self.saved and (damaged := self.saved.damaged):
            reasons = "\n".join(f"{path.name}: {reason}" for path, reason in damaged[:4])
            where = _("They are untouched, in {folder}", folder=damaged[0][0].parent)
            self.post_message(Ask(questions.notice(_("Passed over"), reasons, where)))

    async def _read(self) -> None:
        reading = reading_saved_games()
        try:
            while isinstance(news := await asyncio.to_thread(next, reading), Progress):
                if self._percent != (percent := 100 * news.done // news.total):
                    self._percent = percent
                    self.redraw()
        except PlainError as error:
            news, self.problem = SavedGames([], []), str(error)
        self.saved = news
        self._refill()

    def _refill(self) -> None:
        if self.saved:
            row = self.table.cursor_row
            self.fill_table(self.saved)
            self.table.move_cursor(row=row)
            self.redraw()
