"""Sets up a game against the computer."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice

from msgspec.structs import replace
from textual.app import ComposeResult

from thirtyone_tui.frontends.terminal.base_screens.dialog import ListDialog
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.card_faces import CardFaces
from thirtyone_tui.frontends.terminal.drawing.panels import SAMPLE, row_of_cards
from thirtyone_tui.frontends.terminal.widgets.panel import Felt
from thirtyone_tui.frontends.terminal.widgets.picture import Picture
from thirtyone_tui.frontends.terminal.widgets.rows import Row, stepping_row
from thirtyone_tui.i18n import _, pgettext
from thirtyone_tui.presenter.table.house_rules import length
from thirtyone_tui.presenter.table.robots import LEVELS
from thirtyone_tui.rules import PRESETS, Rules, preset, rulebook, saved_rules

_MIXED = ("normal", "easy", "hard")


class SoloScreen(ListDialog[tuple[Rules, Sequence[str]]]):
    """Answers with the rules and each opponent's level."""

    DEFAULT_CSS = """
    SoloScreen #samples { height: 7; margin-top: 1; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._games = [*map(preset, PRESETS), *saved_rules()]
        self._rules, self._opponents, self._level = self._games[0], 3, "normal"

    def compose_body(self) -> ComposeResult:
        with Felt(), self.panel:
            yield Picture(self._draw_cards, id="samples", paper="sheet")
            yield self.row_list

    def heading(self) -> str:
        return _("Play the computer")

    def rows(self) -> Sequence[Row]:
        rules, level = self._rules, self._level
        counts = range(rules.fewest_players - 1, rules.most_players)
        opponents = max(counts[0], min(self._opponents, counts[-1]))
        book = rulebook(rules, opponents + 1)
        levels = {each: _(name) for each, (name, _about) in LEVELS.items()} | {"mixed": pgettext("levels", "mixed")}
        about = _(LEVELS[level][1]) if level in LEVELS else _("A normal robot, an easy one and a hard one, in turn.")
        rows = [
            stepping_row(
                "game", _("Game"), book.summary, rules, {game: game.title for game in self._games}, self._choose_game
            ),
            stepping_row(
                "opponents",
                _("Opponents"),
                length(book),
                opponents,
                {n: str(n) for n in counts},
                self._choose_opponents,
            ),
            stepping_row("level", _("Level"), about, level, levels, self._choose_level),
        ]
        robots = list(islice(cycle([level] if level in LEVELS else _MIXED), opponents))
        return [replace(row, pick=partial(self.dismiss, (rules, robots)), verb=_("Deal the cards")) for row in rows]

    def _draw_cards(self, canvas: Canvas) -> None:
        faces = CardFaces.for_game(canvas.appearance, rulebook(self._rules, self._rules.fewest_players))
        row_of_cards(canvas, canvas.region, SAMPLE, faces, on="sheet")

    def _choose_game(self, rules: Rules) -> None:
        self._rules = rules

    def _choose_opponents(self, opponents: int) -> None:
        self._opponents = opponents

    def _choose_level(self, level: str) -> None:
        self._level = level
