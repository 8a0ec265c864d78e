"""What `thirtyone` opens with."""

from textual.app import ComposeResult
from textual.geometry import Region

from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.cards import LARGE, MEDIUM, SLIM, draw_card
from thirtyone_tui.frontends.terminal.drawing.felt import draw_felt
from thirtyone_tui.frontends.terminal.drawing.frame import Frame
from thirtyone_tui.frontends.terminal.drawing.pixels import draw_pixels
from thirtyone_tui.frontends.terminal.drawing.text import Span, wrap
from thirtyone_tui.frontends.terminal.screens.menu import MenuScreen
from thirtyone_tui.frontends.terminal.widgets.picture import Picture
from thirtyone_tui.i18n import _

_HAND = ("Ah", "Kh", "Qh")
_WORDMARK = (
    "###.#.#.#.##..###.#.#.....##..#..#.###",
    ".#..#.#.#.#.#..#..#.#....#..#.##.#.#..",
    ".#..###.#.##...#...#..##.#..#.#.##.##.",
    ".#..#.#.#.#.#..#...#.....#..#.#..#.#..",
    ".#..#.#.#.#.#..#...#......##..#..#.###",
)


class MainMenuScreen(MenuScreen):
    DEFAULT_CSS = """
    MainMenuScreen #body { layout: horizontal; padding: 1 2; }
    MainMenuScreen #cards { width: 1fr; max-width: 43; height: 15; }
    MainMenuScreen Panel { width: 32; height: 15; padding: 0 1; }
    MainMenuScreen.-wide.-tall #cards { max-width: 62; height: 19; }
    MainMenuScreen.-wide.-tall Panel { height: 19; align-vertical: middle; }
    """
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (112, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]

    def compose_body(self) -> ComposeResult:
        with Picture(self._draw_table, id="body"):
            yield Picture(self._draw_cards, id="cards", paper="felt")
            with self.panel:
                yield self.row_list

    def heading(self) -> str:
        return ""

    def frame(self) -> Frame:
        frame = super().frame()
        return frame._replace(title="", keys=frame.keys[:-1])  # there is nothing to go back to

    def action_back(self) -> None:
        """No single key quits: Esc only moves to the last row."""
        self.row_list.action_last()

    def _draw_table(self, canvas: Canvas) -> None:
        large = canvas.width >= 112 and canvas.height >= 28
        draw_felt(canvas, canvas.region.shrink((1, 2, 1, 2)) if large else canvas.region, radius=12 if large else 4)

    def _draw_cards(self, canvas: Canvas) -> None:
        size = next(size for size in (LARGE, MEDIUM, SLIM) if 3 * size.width + 2 <= canvas.width or size == SLIM)
        gap, faces = 2 if size == LARGE else 1, CardFaces.for_game(canvas.appearance)
        motto = wrap([Span(_("Three cards, one suit. Don't be lowest."), "dim")], canvas.width)
        left = (canvas.width - 3 * size.width - 2 * gap) // 2
        area = Region(0, (canvas.height - size.height - 2 * gap - len(motto)) // 2, canvas.width, canvas.height)
        if canvas.appearance.ascii_only:
            canvas.line(area, 1, "T H I R T Y - O N E", "gold", bold=True)
        else:
            draw_pixels(canvas, (canvas.width - len(_WORDMARK[0])) // 2, area.y, _WORDMARK, "gold")
        for place, card in enumerate(_HAND):
            draw_card(canvas, left + place * (size.width + gap), area.y + 2 + gap, card, faces, size)
        for row, line in enumerate(motto, size.height + 1 + 2 * gap):
            canvas.line(area, row, line)
