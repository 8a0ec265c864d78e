"""What `thirtyone` opens with."""

from collections.abc import Sequence
from functools import partial

from textual.geometry import Region

from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.cards import LARGE, MEDIUM, draw_card
from thirtyone_tui.frontends.terminal.drawing.felt import draw_felt
from thirtyone_tui.frontends.terminal.drawing.frame import Frame, Hint
from thirtyone_tui.frontends.terminal.drawing.panels import panel
from thirtyone_tui.frontends.terminal.drawing.pixels import draw_pixels
from thirtyone_tui.frontends.terminal.drawing.suits import Pack
from thirtyone_tui.frontends.terminal.screens.choices import RowsScreen
from thirtyone_tui.frontends.terminal.widgets.rows import Row

_JOURNEYS = {
    "host": ("Host a table", "Open a table on this Wi-Fi, for other laptops and phones to join."),
    "join": ("Join a table", "Sit down at a table that somebody on this Wi-Fi has opened."),
    "play": ("Play the computer", "Any of the games, against computer players, with a coach at your side."),
    "share": ("Share this laptop", "Two or more people, one laptop, no network. Pass it round."),
    "learn": ("Learn", "A guided first hand of each game. It takes about five minutes."),
}
_HAND = ("Ah", "Kh", "Qh")
_MENU_COLUMNS = 26
_WORDMARK = (
    "###.#.#.#.##..###.#.#.....##..#..#.###",
    ".#..#.#.#.#.#..#..#.#....#..#.##.#.#..",
    ".#..###.#.##...#...#..##.#..#.#.##.##.",
    ".#..#.#.#.#.#..#...#.....#..#.#..#.#..",
    ".#..#.#.#.#.#..#...#......##..#..#.###",
)


class MenuScreen(RowsScreen[str]):
    """Answers with the journey to go on, or with nothing to quit."""

    def __init__(self, last: str = "", problem: str = "") -> None:
        super().__init__("", first=list(_JOURNEYS).index(last) if last else 0)
        self.problem = problem

    def rows(self) -> Sequence[Row]:
        return [
            *(Row(label, about, partial(self.answer, key)) for key, (label, about) in _JOURNEYS.items()),
            Row("Replays", "Step through a finished game with every card face up.", self._replays),
            Row("League", "Wins, knocks and winnings, from the games saved on this laptop.", self._league),
            Row("Settings", "Your name, colours, suits, the bell and more.", self._settings),
            Row("Quit", "Back to the terminal.", partial(self.answer, None)),
        ]

    def usual_frame(self) -> Frame:
        name = self.shell.player_name
        return super().usual_frame()._replace(status=name and f"You are {name}", keys=[Hint("help", "How to play")])

    def draw(self, canvas: Canvas) -> None:
        large = canvas.width >= 104 and canvas.height >= 28
        size, gap = (LARGE, 2) if large else (MEDIUM, 1)
        hand, high = 3 * size.width + 2 * gap, size.height + 4 + 2 * gap
        across, down = (canvas.width - hand - _MENU_COLUMNS - 3 * gap) // 2, (canvas.height - high) // 2
        draw_felt(canvas, canvas.region.shrink((1, 2, 1, 2)) if large else canvas.region, radius=12 if large else 4)
        left = Region(across, down + 1, hand, high)
        if canvas.look.ascii_only:
            canvas.line(left, 1, "T H I R T Y - O N E", "gold", bold=True)
        else:
            draw_pixels(canvas, left.x + (hand - len(_WORDMARK[0])) // 2, left.y, _WORDMARK, "gold")
        for place, card in enumerate(_HAND):
            x = left.x + place * (size.width + gap)
            draw_card(canvas, x, left.y + 2 + gap, card, Pack.of(canvas.look, None), size)
        canvas.line(left, size.height + 1 + 2 * gap, "Three cards, one suit. Don't be lowest.", "dim")
        rows = self.rows()
        tall = (len(rows) - 1) * gap + 5
        inside = panel(canvas, Region(left.right + 3 * gap, (canvas.height - tall + 1) // 2, _MENU_COLUMNS, tall))
        self.cursor.draw(canvas, inside.shrink((1, 0, 1, 0)), rows, spacing=gap)

    def do_menu(self) -> None:
        """No single key quits: Esc only moves to the last row."""
        self.cursor.move(self.rows(), -1 - self.cursor.index(self.rows()))

    def _replays(self) -> None:
        from thirtyone_tui.frontends.terminal.screens.replays import ReplaysScreen

        self.shell.ask(ReplaysScreen())

    def _league(self) -> None:
        from thirtyone_tui.frontends.terminal.screens.league import LeagueScreen

        self.shell.ask(LeagueScreen())

    def _settings(self) -> None:
        from thirtyone_tui.frontends.terminal.screens.settings import SettingsScreen

        self.shell.ask(SettingsScreen())
