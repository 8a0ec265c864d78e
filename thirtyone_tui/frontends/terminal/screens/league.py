"""The family league, with a chart of the chosen player's form."""

from textual.geometry import Region

from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.columns import Column
from thirtyone_tui.frontends.terminal.drawing.frame import Prompt
from thirtyone_tui.frontends.terminal.drawing.panels import panel, paper
from thirtyone_tui.frontends.terminal.drawing.text import Span, Text, joined
from thirtyone_tui.frontends.terminal.look import Colour
from thirtyone_tui.frontends.terminal.screens.library import LibraryScreen
from thirtyone_tui.presenter import narration as say
from thirtyone_tui.records.league import FORM_GAMES, Finish, LeagueRow, league
from thirtyone_tui.records.saved_games import SavedGames

_COLUMNS = (
    Column("PLAYER"),
    Column("GAMES", 5, "right"),
    Column("WINS", 4, "right"),
    Column("HELD", 5, "right"),
    Column("FAILED", 6, "right"),
    Column("31s", 4, "right"),
    Column("STREAK", 7, "right"),
    Column("WINNINGS", 11, "right"),
)
_ROOMY = 100
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_LOWEST_CHART, _TALLEST_CHART = 7, 13


class LeagueScreen(LibraryScreen):
    HEADING = "League"

    def opened(self, library: SavedGames) -> int:
        self._careers = league(game.summary for game in library.games)
        return len(self._careers)

    def prompt(self) -> Prompt:
        career = self._careers[self.ledger.at]
        knocks = career.knocks_held + career.knocks_failed
        sentences = [
            f"Won {career.wins} of {say.plural(career.games, 'game')} ({career.wins / career.games:.0%}).",
            f"{career.knocks_held} of {say.plural(knocks, 'knock')} held." if knocks else "",
            f"Has won the last {career.streak}." if career.streak > 1 else "",
            f"Longest streak: {career.best_streak} wins." if career.best_streak > 1 else "",
            f"Winnings: {', '.join(career.winnings_texts())}." if any(career.winnings.values()) else "",
        ]
        return Prompt(career.name, joined(sentences))

    def draw_rows(self, canvas: Canvas, area: Region) -> None:
        chart = max(_LOWEST_CHART, min(area.height - self.rows - 3, _TALLEST_CHART))
        high = min(self.rows + 3, area.height - chart)
        top = area.y + (area.height - high - chart) // 2
        inside = panel(canvas, Region(area.x, top, area.width, high), "The league")
        columns = [*_COLUMNS[:-1], _COLUMNS[-1]._replace(width=26)] if area.width >= _ROOMY else list(_COLUMNS)
        self.ledger.draw(canvas, inside, columns, self.rows, lambda index: self._row(index, area.width >= _ROOMY))
        knocks = inside.right - sum(column.width + 2 for column in columns[3:]) + 2
        canvas.write(knocks + 2, top, " KNOCKS ", "dim", paper(canvas))
        career = self._careers[self.ledger.at]
        title = f"Form: {career.name}'s place in the last {say.plural(len(career.form), 'game')}"
        _draw_form(canvas, panel(canvas, Region(area.x, top + high, area.width, chart), title), career.form)

    def _row(self, index: int, roomy: bool) -> list[Text]:
        career = self._careers[index]
        rank = 1 + sum(other.wins > career.wins for other in self._careers)
        name = [
            Span(f"{rank:>{len(str(self.rows))}} ", "dim"),
            Span(career.name, "gold" if rank == 1 else None, bold=True),
        ]
        counts = (career.games, career.wins, career.knocks_held, career.knocks_failed, career.thirty_ones)
        streak = [Span(str(career.streak), "gold" if career.streak else None), Span(f" ({career.best_streak})", "dim")]
        return [name, *map(str, counts), streak, _winnings(career, 2 if roomy else 1)]


def _winnings(career: LeagueRow, most: int) -> list[Span]:
    """The box has room for all of them."""
    amounts = zip(career.winnings.values(), career.winnings_texts(), strict=True)
    spans = [[Span(text, "good" if amount > 0 else "alarm" if amount else "dim")] for amount, text in amounts]
    return joined(spans[:most], ", ") or [Span("-", "dim")]


def _draw_form(canvas: Canvas, area: Region, form: list[Finish]) -> None:
    """A bar for each game, as high as the share of the table that the player beat, over the place itself."""
    pitch, high = (area.width - 6) // FORM_GAMES, area.height - 1
    left = area.x + 6 + (area.width - 6 - pitch * FORM_GAMES) // 2
    canvas.write(area.x + 1, area.y, "won", "gold")
    canvas.write(area.x + 1, area.y + high - 1, "last", "dim")
    canvas.fill(Region(left, area.y, pitch * FORM_GAMES - 1, 1), None, "·", "key")
    for index, finish in enumerate(form):
        bar = Region(left + index * pitch, area.y, pitch - 1, area.height)
        eighths = 2 + round((8 * high - 6) * (finish.players - finish.place) / (finish.players - 1))
        ink: Colour = "gold" if finish.place == 1 else "weave"
        for row in range(-(-eighths // 8)):
            block = "█" if canvas.look.ascii_only else _EIGHTHS[min(eighths - 8 * row, 8)]
            canvas.line(bar, high - 1 - row, block * bar.width, ink)
        canvas.line(bar, high, str(finish.place), "gold" if finish.place == 1 else "dim", bold=finish.place == 1)
