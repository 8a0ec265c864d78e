"""Sets up a game against the computer, or a lesson. Enter starts it from any row."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.geometry import Region

from thirtyone_tui.frontends.terminal.context import ChooseAction
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.cards import MINI
from thirtyone_tui.frontends.terminal.drawing.panels import SAMPLE, below, paragraph, row_of_cards
from thirtyone_tui.frontends.terminal.screens.menu import MenuScreen
from thirtyone_tui.frontends.terminal.widgets.panel import Felt
from thirtyone_tui.frontends.terminal.widgets.picture import Picture
from thirtyone_tui.frontends.terminal.widgets.rows import Row
from thirtyone_tui.presenter.core.actions import Action
from thirtyone_tui.presenter.home.solo import SetupMenu


class _SetupScreen(MenuScreen):
    dialog: SetupMenu

    @property
    def shortcuts(self) -> dict[str, Action]:
        return {}

    def rows(self) -> Sequence[Row]:
        start = self.dialog.shortcuts[0]
        pick = partial(self.post_message, ChooseAction(start.id))
        return [replace(row, pick=pick, verb=start.label) for row in super().rows()]


class SoloScreen(_SetupScreen):
    DEFAULT_CSS = """
    SoloScreen #samples { height: 7; margin-top: 1; }
    """

    def compose_body(self) -> ComposeResult:
        with Felt(), self.panel:
            yield Picture(self._draw_cards, id="samples", paper="sheet")
            yield self.row_list

    def _draw_cards(self, canvas: Canvas) -> None:
        faces = CardFaces.for_game(canvas.appearance, self.dialog.rulebook)
        row_of_cards(canvas, canvas.region, SAMPLE, faces, on="sheet")


class LearnScreen(_SetupScreen):
    DEFAULT_CSS = """
    LearnScreen Panel { width: 78; }
    LearnScreen #introduction { height: 14; }
    LearnScreen RowList, LearnScreen RowList:focus { margin: 0 0 1 0; }
    """

    def compose_body(self) -> ComposeResult:
        with Felt(), self.panel:
            yield self.row_list
            yield Picture(self._draw_introduction, id="introduction", paper="sheet")

    def _draw_introduction(self, canvas: Canvas) -> None:
        shown, area = self.dialog.introduction, canvas.region.shrink((0, 1, 0, 1))
        assert shown is not None
        cards, beside = Region(area.x, 0, area.width, MINI.height).split_vertical(3 * (MINI.width + 1))
        row_of_cards(canvas, cards, shown.example, CardFaces.for_game(canvas.appearance, shown.rulebook), MINI, "sheet")
        paragraph(canvas, beside.shrink((2, 0, 0, 2)), shown.worth, "gold")
        area = below(area, MINI.height)
        for point in shown.points:
            area = paragraph(canvas, area, point)
