"""Sets up a game against the computer."""

from collections.abc import Sequence
from functools import partial

from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.cards import SMALL
from thirtyone_tui.frontends.terminal.drawing.panels import SAMPLE, below, paper, row_of_cards, sheet
from thirtyone_tui.frontends.terminal.drawing.suits import Pack
from thirtyone_tui.frontends.terminal.options import LEVELS, expected_length, games
from thirtyone_tui.frontends.terminal.screens.choices import RowsScreen
from thirtyone_tui.frontends.terminal.widgets.rows import Row, dial
from thirtyone_tui.rules import Rules, rulebook


class SoloScreen(RowsScreen[tuple[Rules, Sequence[str]]]):
    """Answers with the rules and each opponent's level."""

    def __init__(self) -> None:
        super().__init__("Play the computer")
        self._games = games()
        self._rules, self._opponents, self._level = self._games[0], 3, "normal"

    def rows(self) -> Sequence[Row]:
        rules = self._rules
        counts = range(rules.fewest_players - 1, rules.most_players)
        opponents = max(counts[0], min(self._opponents, counts[-1]))
        book = rulebook(rules, opponents + 1)
        rows = [
            dial("Game", book.summary, rules, {game: game.title for game in self._games}, self._choose_game),
            dial("Opponents", expected_length(book), opponents, {n: str(n) for n in counts}, self._choose_opponents),
            dial("Level", LEVELS[self._level], self._level, {each: each for each in LEVELS}, self._choose_level),
        ]
        deal = partial(self.answer, (rules, [self._level] * opponents))
        return [row._replace(pick=deal, verb="Deal the cards") for row in rows]

    def draw(self, canvas: Canvas) -> None:
        inside = sheet(canvas, 50, SMALL.height + 4, self.heading)
        cards, rows = inside.split_horizontal(SMALL.height)
        row_of_cards(canvas, cards, SAMPLE, Pack.of(canvas.look, rulebook(self._rules, 4)), on=paper(canvas))
        self.cursor.draw(canvas, below(rows, 1), self.rows())

    def _choose_game(self, rules: Rules) -> None:
        self._rules = rules

    def _choose_opponents(self, opponents: int) -> None:
        self._opponents = opponents

    def _choose_level(self, level: str) -> None:
        self._level = level
