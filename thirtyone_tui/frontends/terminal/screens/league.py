"""The family league, with a chart of the chosen player's form."""

from textual.app import ComposeResult
from textual.geometry import Region
from textual.widget import Widget

from thirtyone_tui.frontends.terminal.appearance import Colour
from thirtyone_tui.frontends.terminal.base_screens.saved_games import SavedGamesDialog
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Box
from thirtyone_tui.frontends.terminal.drawing.panels import panel
from thirtyone_tui.frontends.terminal.drawing.text import Span, Text, joined
from thirtyone_tui.frontends.terminal.widgets.data_table import Column
from thirtyone_tui.frontends.terminal.widgets.picture import Picture
from thirtyone_tui.i18n import _, ngettext, pgettext
from thirtyone_tui.presenter.league.wording import winnings
from thirtyone_tui.records.league import FORM_GAMES, Finish, LeagueRow, league
from thirtyone_tui.records.library import Library
from thirtyone_tui.records.saved_games import SavedGames

_EIGHTHS = " ▁▂▃▄▅▆▇█"


class LeagueScreen(SavedGamesDialog):
    def compose_body(self) -> ComposeResult:
        with Widget(id="body"):
            with self.panel:
                self.panel.set_title(_("The league"))
                yield self.table
            yield Picture(self._draw_form, id="form", paper="felt")

    def heading(self) -> str:
        return _("League")

    def fill_table(self, saved: SavedGames) -> None:
        self._rows = league(Library.of(saved).games)
        heads = (_("Games"), _("Wins"), _("31s"), _("Streak"), _("Winnings"))
        self.table.fill(
            [Column(_("Player")), *(Column(head, "right") for head in heads)], list(map(self._cells, self._rows))
        )

    def box(self) -> Box:
        row = self._rows[self.table.cursor_row]
        sentences = [ngettext("Won {wins} of {count} game.", "Won {wins} of {count} games.", row.games, wins=row.wins)]
        if knocks := row.knocks_held + row.knocks_failed:
            sentences.append(
                ngettext(
                    "{held} of {count} knock held.", "{held} of {count} knocks held.", knocks, held=row.knocks_held
                )
            )
        if any(row.winnings.values()):
            sentences.append(_("Winnings: {amounts}.", amounts=", ".join(winnings(row))))
        return Box(row.name, " ".join(sentences))

    def _cells(self, row: LeagueRow) -> list[Text]:
        rank = 1 + sum(other.wins > row.wins for other in self._rows)
        name = [Span(f"{rank:>2} ", "dim"), Span(row.name, "gold" if rank == 1 else None, bold=True)]
        streak = [Span(str(row.streak), "gold" if row.streak else None), Span(f" ({row.best_streak})", "dim")]
        return [name, *map(str, (row.games, row.wins, row.thirty_ones)), streak, _winnings(row, 1)]

    def _draw_form(self, canvas: Canvas) -> None:
        if self.table.row_count:
            row = self._rows[self.table.cursor_row]
            _draw_form(
                canvas, panel(canvas, canvas.region, _("{name}: places in the latest games", name=row.name)), row.form
            )


def _winnings(career: LeagueRow, most: int) -> list[Span]:
    """The box has room for all of them."""
    amounts = zip(career.winnings.values(), winnings(career), strict=True)
    spans = [[Span(text, "good" if amount > 0 else "alarm" if amount else "dim")] for amount, text in amounts]
    return joined(spans[:most], ", ") or [Span("-", "dim")]


def _draw_form(canvas: Canvas, area: Region, form: list[Finish]) -> None:
    """A bar for each game, as high as the share of the table that the player beat, over the place itself."""
    pitch, high = (area.width - 6) // FORM_GAMES, area.height - 1
    left = area.x + 6 + (area.width - 6 - pitch * FORM_GAMES) // 2
    canvas.write(area.x + 1, area.y, pgettext("5 cells", "won"), "gold")
    canvas.write(area.x + 1, area.y + high - 1, pgettext("5 cells", "last"), "dim")
    canvas.fill(Region(left, area.y, pitch * FORM_GAMES - 1, 1), None, "·", "key")
    for index, finish in enumerate(form):
        bar = Region(left + index * pitch, area.y, pitch - 1, area.height)
        eighths = 2 + round((8 * high - 6) * (finish.players - finish.place) / (finish.players - 1))
        ink: Colour = "gold" if finish.place == 1 else "weave"
        for row in range(-(-eighths // 8)):
            block = "█" if canvas.appearance.ascii_only else _EIGHTHS[min(eighths - 8 * row, 8)]
            canvas.line(bar, high - 1 - row, block * bar.width, ink)
        canvas.line(bar, high, str(finish.place), "gold" if finish.place == 1 else "dim", bold=finish.place == 1)
