"""This laptop's settings. Each change shows at once, on the cards beside the list."""

from textual.app import ComposeResult
from textual.widget import Widget

from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.cards import SMALL, draw_card
from thirtyone_tui.frontends.terminal.drawing.panels import SAMPLE
from thirtyone_tui.frontends.terminal.screens.menu import MenuScreen
from thirtyone_tui.frontends.terminal.widgets.picture import Picture


class SettingsScreen(MenuScreen):
    DEFAULT_CSS = """
    SettingsScreen #body { layout: horizontal; }
    SettingsScreen Panel { width: 56; }
    SettingsScreen #samples { width: 22; height: 15; }
    """

    def compose_body(self) -> ComposeResult:
        with Widget(id="body"):
            with self.panel:
                yield self.row_list
            yield Picture(_draw_samples, id="samples", paper="felt")


def _draw_samples(canvas: Canvas) -> None:
    for place, card in enumerate(SAMPLE):
        row, column = divmod(place, 2)
        draw_card(
            canvas,
            2 + column * (SMALL.width + 1),
            row * (SMALL.height + 1),
            card,
            CardFaces.for_game(canvas.appearance),
        )
