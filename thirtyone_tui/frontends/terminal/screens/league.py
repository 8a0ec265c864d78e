"""The family league, with a chart of the chosen player's form."""

from textual.app import ComposeResult
from textual.geometry import Region
from textual.widget import Widget

from thirtyone_tui.frontends.terminal.appearance import Colour
from thirtyone_tui.frontends.terminal.base_screens.scene_dialog import SceneDialog
from thirtyone_tui.frontends.terminal.context import ChooseAction
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Frame, Hint
from thirtyone_tui.frontends.terminal.drawing.panels import panel
from thirtyone_tui.frontends.terminal.drawing.text import BREAK, Span, Text, joined
from thirtyone_tui.frontends.terminal.keys import bind
from thirtyone_tui.frontends.terminal.widgets.data_table import Column, RowTable
from thirtyone_tui.frontends.terminal.widgets.panel import Panel
from thirtyone_tui.frontends.terminal.widgets.picture import Picture
from thirtyone_tui.i18n import _, pgettext
from thirtyone_tui.ledger.league.standings import FORM_GAMES, Finish, LeagueRow
from thirtyone_tui.presenter.league.standings import Standings
from thirtyone_tui.presenter.league.wording import ranked_name, score, winnings

_EIGHTHS = " ▁▂▃▄▅▆▇█"


class LeagueScreen(SceneDialog[Standings]):
    DEFAULT_CSS = """
    LeagueScreen Panel, LeagueScreen #form { width: 98%; max-width: 104; height: 1fr; }
    LeagueScreen #form { height: 40%; max-height: 13; }
    """
    AUTO_FOCUS = "RowTable"
    BINDINGS = [bind("confirm")]

    def __init__(self) -> None:
        super().__init__()
        self.panel, self.table = Panel(), RowTable()
        self._filled: object = None
        self._ids = [""]

    @property
    def _at(self) -> int:
        return min(self.table.cursor_row, len(self.dialog.rows) - 1)

    def compose_body(self) -> ComposeResult:
        with Widget(id="body"):
            with self.panel:
                yield self.table
            yield Picture(self._draw_chart, id="form", paper="felt")

    def on_resize(self) -> None:
        self.call_after_refresh(self.redraw)  # once the table has its width

    def update_widgets(self) -> None:
        self.panel.set_title(self.dialog.status)
        if self._filled != (filled := (self.dialog.rows, self.table.size.width)):
            ids, chosen = [item.id for item in self.dialog.items], self._ids[self.table.cursor_row]
            at = ids.index(chosen) if chosen in ids else self._at  # the cursor stays with its player
            self._filled, self._ids = filled, ids
            heads = (_("Score"), _("Games"), _("Wins"), _("31s"), _("Streak"), _("Winnings"))
            columns = [Column(_("Player")), *(Column(head, "right") for head in heads)]
            self.table.fill(columns, list(map(_cells, self.dialog.rows)))
            self.table.move_cursor(row=at)

    def frame(self) -> Frame:
        item = self.dialog.items[self._at]
        hints = [Hint("confirm", _("More, and other names")), Hint("up down", _("Move"))]
        box = Box(item.label, [Span(item.about), BREAK, Span(self.dialog.text[0], "dim")], hints)
        return self.framed(box)._replace(status=[])

    def action_confirm(self) -> None:
        self.post_message(ChooseAction(self.dialog.items[self._at].id))

    def _draw_chart(self, canvas: Canvas) -> None:
        row = self.dialog.rows[self._at]
        _draw_form(
            canvas, panel(canvas, canvas.region, _("{name}: places in the latest games", name=row.name)), row.form
        )


def _cells(row: LeagueRow) -> list[Text]:
    ink: Colour | None = "gold" if row.rank == 1 else "dim" if row.robot else None
    name = [Span(f"{row.rank or '':>2} ", "dim"), Span(ranked_name(row) if row.robot else row.name, ink, bold=True)]
    streak = [Span(str(row.streak), "gold" if row.streak else None), Span(f" ({row.best_streak})", "dim")]
    counts = map(str, (row.games, row.wins, row.thirty_ones))
    return [name, [Span(score(row), bold=True)], *counts, streak, _winnings(row)]


def _winnings(row: LeagueRow) -> list[Span]:
    """A player's winnings in the first two units. The box has room for all of them."""
    amounts = zip(row.winnings.values(), winnings(row), strict=True)
    spans = [[Span(text, "good" if amount > 0 else "alarm" if amount else "dim")] for amount, text in amounts]
    return joined(spans[:2]) or [Span("-", "dim")]


def _draw_form(canvas: Canvas, area: Region, form: list[Finish]) -> None:
    """Draws a bar for each game, as high as the share of the table that the player beat, over the place itself."""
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
