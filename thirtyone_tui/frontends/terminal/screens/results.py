"""The end of a game: the winner and tonight's totals."""

from textual.geometry import Region

from thirtyone_tui.frontends.terminal.base_screens.scene import SkippableScreen
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Hint
from thirtyone_tui.frontends.terminal.drawing.highlight import HIGHLIGHT_SECONDS, draw_highlight
from thirtyone_tui.frontends.terminal.drawing.results import draw_results
from thirtyone_tui.frontends.terminal.keys import bind_scope
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.scene import Results, Scene


class ResultsScreen(SkippableScreen):
    SCOPE = "game_over"
    BINDINGS = bind_scope(SCOPE)

    _celebrated: object = None

    @property
    def results(self) -> Results:
        assert isinstance(self.scene.body, Results)
        return self.scene.body

    def changed(self, before: Scene | None) -> None:
        """A win is celebrated once, and not again after a look at the last showdown."""
        game = self.scene.number, self.scene.totals.heading
        if before is None and game != self._celebrated:
            self._celebrated = game
            self.animate_for(HIGHLIGHT_SECONDS if self.results.highlights else 0)

    def enter_meaning(self) -> object:
        return (self.progress < 1, super().enter_meaning())

    def box(self) -> Box:
        if self.progress >= 1:
            return super().box()
        return Box(hints=[] if self.local.television else [Hint("", _("Any key: skip"))])

    def draw(self, canvas: Canvas) -> None:
        if self.progress < 1 and self.results.highlights:
            draw_highlight(canvas, self.results.highlights[0], self.faces, self.progress)
            return
        rows = int(canvas.height > len(self.scene.totals.rows) + 5)
        area = canvas.region.shrink((0, 0, rows, 0))
        draw_results(canvas, area, self.results, self.scene.totals)
        self.draw_talk(canvas, Region(1, area.bottom, area.width - 2, rows))
