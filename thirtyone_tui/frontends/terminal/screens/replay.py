"""One moment of a replay: the table with every card face up, under a line that shows where in the hand it is."""

from textual.binding import Binding

from thirtyone_tui.frontends.terminal.base_screens.scene_dialog import SceneDialog, back_hint
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Frame, Hint
from thirtyone_tui.frontends.terminal.drawing.replay import draw_open_table, draw_timeline
from thirtyone_tui.frontends.terminal.drawing.showdown import draw_showdown
from thirtyone_tui.frontends.terminal.drawing.text import BREAK
from thirtyone_tui.frontends.terminal.keys import bind
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Action
from thirtyone_tui.presenter.core.scene import ShowdownBody
from thirtyone_tui.presenter.league.replay import ReplayPage


class ReplayScreen(SceneDialog[ReplayPage]):
    BINDINGS = [
        *(bind(key, f"shortcut({key!r})") for key in ("left", "right", "up", "down", "next_slip", "last_slip")),
        *(Binding(key, f"shortcut({key!r})") for key in ("pagedown", "pageup", "end", "home")),
        bind("confirm", "shortcut('right')"),
    ]
    ENTER_WAITS = 0

    @property
    def shortcuts(self) -> dict[str, Action]:
        return {action.key: action for action in self.dialog.shortcuts if not action.barred}

    def frame(self) -> Frame:
        page = self.dialog
        text = [span for line in page.told for span in (*self.faces.sentence(line), BREAK)]
        keys = [Hint(key, self.shortcuts[key].label) for key in ("next_slip", "last_slip")]
        keys += [Hint("up down", _("Other hands")), Hint("left right", _("Step")), back_hint()]
        return Frame(page.title, [page.status], Box(page.heading.upper(), text, tone=page.tone), keys)

    def draw(self, canvas: Canvas) -> None:
        line, area = canvas.region.split_horizontal(1)
        if isinstance(table := self.dialog.table, ShowdownBody):
            draw_showdown(canvas, area, table, self.faces)
        else:
            draw_open_table(canvas, area, table, self.faces)
        draw_timeline(canvas, line, self.dialog)
