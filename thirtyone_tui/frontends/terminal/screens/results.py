"""The end of a game: the winner and tonight's totals."""

from textual.geometry import Region

from thirtyone_tui.frontends.terminal.base_screens.scene import SceneScreen
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.results import draw_results
from thirtyone_tui.frontends.terminal.keys import bind_scope
from thirtyone_tui.presenter.core.scene import Results, Scene

_CONFETTI_SECONDS = 1.5


class ResultsScreen(SceneScreen):
    SCOPE = "game_over"
    BINDINGS = bind_scope(SCOPE)

    def changed(self, before: Scene | None) -> None:
        if before is None:
            self.animate_for(_CONFETTI_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        scene = self.scene
        assert isinstance(scene.body, Results)
        rows = int(canvas.height > len(scene.totals.rows) + 5)
        area = canvas.region.shrink((0, 0, rows, 0))
        draw_results(canvas, area, scene.body, scene.totals, scene.stake_unit, self.progress)
        self.draw_talk(canvas, Region(1, area.bottom, area.width - 2, rows))
