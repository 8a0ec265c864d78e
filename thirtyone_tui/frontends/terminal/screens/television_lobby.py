"""The lobby on a television: who is here, and the way in."""

from thirtyone_tui.frontends.terminal.base_screens.scene import SceneScreen
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Box
from thirtyone_tui.frontends.terminal.drawing.lobby import draw_joining, draw_people
from thirtyone_tui.frontends.terminal.drawing.qr_code import draw_qr_code
from thirtyone_tui.presenter.core.scene import Lobby

_WIDEST = 110


class TelevisionLobbyScreen(SceneScreen):
    @property
    def lobby(self) -> Lobby:
        assert isinstance(self.scene.body, Lobby)
        return self.scene.body

    def box(self) -> Box:
        return Box(self.lobby.game.upper(), self.lobby.summary)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.region, "felt")
        margin, phones = max((canvas.width - _WIDEST) // 2, 1), self.local.phones
        area = canvas.region.shrink((0, margin, 0, margin))
        if phones and not canvas.appearance.ascii_only:
            area, beside = area.split_vertical(-len(phones.cells[0]) - 2)
            draw_qr_code(canvas, beside.x + 1, max((canvas.height - len(phones.cells)) // 2, 0), phones)
        elif self.local.ways_in:
            area, under = area.split_horizontal(-4)
            draw_joining(canvas, under, self.lobby.addresses[0], "", "", networked=True)
        draw_people(canvas, area, self.lobby)
