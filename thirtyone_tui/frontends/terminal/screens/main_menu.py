"""What `thirtyone` opens with."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.geometry import Region

from thirtyone_tui.frontends.terminal.base_screens.dialog import ListDialog
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.cards import LARGE, MEDIUM, SLIM, draw_card
from thirtyone_tui.frontends.terminal.drawing.felt import draw_felt
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint
from thirtyone_tui.frontends.terminal.drawing.pixels import draw_pixels
from thirtyone_tui.frontends.terminal.drawing.text import Span, wrap
from thirtyone_tui.frontends.terminal.messages import ChangeSetting, OpenSettings
from thirtyone_tui.frontends.terminal.widgets.picture import Picture
from thirtyone_tui.frontends.terminal.widgets.rows import Row, language_row
from thirtyone_tui.i18n import N_, _

_FLOWS = {
    "host": (N_("Host a table"), N_("Open a table on this Wi-Fi, for other laptops and phones to join.")),
    "join": (N_("Join a table"), N_("Sit down at a table that somebody on this Wi-Fi has opened.")),
    "play": (N_("Play the computer"), N_("Any of the games, against robots, with a coach at your side.")),
    "share": (N_("Share this laptop"), N_("Two or more people, one laptop, no network. Pass it round.")),
    "learn": (N_("Learn"), N_("Three guided hands of any game. It takes about five minutes.")),
    "replays": (N_("Replays"), N_("Step through a finished game with every card face up.")),
    "league": (N_("League"), N_("Wins, knocks and winnings, from the games saved on this laptop.")),
}
_HAND = ("Ah", "Kh", "Qh")
_WORDMARK = (
    "###.#.#.#.##..###.#.#.....##..#..#.###",
    ".#..#.#.#.#.#..#..#.#....#..#.##.#.#..",
    ".#..###.#.##...#...#..##.#..#.#.##.##.",
    ".#..#.#.#.#.#..#...#.....#..#.#..#.#..",
    ".#..#.#.#.#.#..#...#......##..#..#.###",
)


class MainMenuScreen(ListDialog[str]):
    """Answers with the flow to run, or with nothing to quit."""

    DEFAULT_CSS = """
    MainMenuScreen #body { layout: horizontal; padding: 1 2; }
    MainMenuScreen #cards { width: 1fr; max-width: 43; height: 15; }
    MainMenuScreen Panel { width: 32; height: 15; padding: 0 1; }
    MainMenuScreen.-wide.-tall #cards { max-width: 62; height: 19; }
    MainMenuScreen.-wide.-tall Panel { height: 19; align-vertical: middle; }
    """
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (112, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]

    def __init__(self, last: str = "", problem: str = "") -> None:
        super().__init__(first=last)
        self.problem = problem

    def compose_body(self) -> ComposeResult:
        with Picture(self._draw_table, id="body"):
            yield Picture(self._draw_cards, id="cards", paper="felt")
            with self.panel:
                yield self.row_list

    def heading(self) -> str:
        return ""

    def rows(self) -> Sequence[Row]:
        about_settings = _("Your name, colours, suits, the bell and more.")
        return [
            *(Row(flow, _(label), _(about), partial(self.dismiss, flow)) for flow, (label, about) in _FLOWS.items()),
            language_row(lambda code: self.post_message(ChangeSetting("language", code))),
            Row("settings", _("Settings"), about_settings, lambda: self.post_message(OpenSettings())),
            Row("quit", _("Quit"), _("Back to the terminal."), partial(self.dismiss, None)),
        ]

    def frame(self) -> Frame:
        name = self.context.player_name
        status = [_("You are {name}", name=name)] if name else []
        return super().frame()._replace(status=status, keys=[Hint("help", _("How to play"))])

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
