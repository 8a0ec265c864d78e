"""Picks a game to learn, and says in four lines how it goes."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.geometry import Region

from thirtyone_tui.frontends.terminal.base_screens.dialog import ListDialog
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.cards import MINI
from thirtyone_tui.frontends.terminal.drawing.panels import below, paragraph, row_of_cards
from thirtyone_tui.frontends.terminal.widgets.panel import Felt
from thirtyone_tui.frontends.terminal.widgets.picture import Picture
from thirtyone_tui.frontends.terminal.widgets.rows import Row, stepping_row
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.lessons.introductions import introductions


class LearnScreen(ListDialog[str]):
    """Answers with a preset."""

    DEFAULT_CSS = """
    LearnScreen Panel { width: 78; }
    LearnScreen #introduction { height: 14; }
    LearnScreen RowList, LearnScreen RowList:focus { margin: 0 0 1 0; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._introductions = {each.game: each for each in introductions()}
        self._game = next(iter(self._introductions))

    def compose_body(self) -> ComposeResult:
        with Felt(), self.panel:
            yield self.row_list
            yield Picture(self._draw_introduction, id="introduction", paper="sheet")

    def heading(self) -> str:
        return _("Learn a game")

    def rows(self) -> Sequence[Row]:
        titles = {game: each.title for game, each in self._introductions.items()}
        about = _("Three short hands with a guide, at a table of your own.")
        row = stepping_row("game", _("Game"), about, self._game, titles, self._choose)
        return [replace(row, pick=partial(self.dismiss, self._game), verb=_("Start the lesson"))]

    def _draw_introduction(self, canvas: Canvas) -> None:
        shown, area = self._introductions[self._game], canvas.region.shrink((0, 1, 0, 1))
        cards, beside = Region(area.x, 0, area.width, MINI.height).split_vertical(3 * (MINI.width + 1))
        row_of_cards(canvas, cards, shown.example, CardFaces.for_game(canvas.appearance, shown.rulebook), MINI, "sheet")
        paragraph(canvas, beside.shrink((2, 0, 0, 2)), shown.worth, "gold")
        area = below(area, MINI.height)
        for point in shown.points:
            area = paragraph(canvas, area, point)

    def _choose(self, game: str) -> None:
        self._game = game
