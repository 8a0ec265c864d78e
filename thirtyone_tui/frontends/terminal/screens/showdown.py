"""The showdown: every hand turned up, one after another, a zombie's attack counted out, and the highlights."""

from collections.abc import Iterator

from textual.geometry import Region

from thirtyone_tui.frontends.terminal.base_screens.scene import SkippableScreen
from thirtyone_tui.frontends.terminal.context import ChooseAction
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Hint
from thirtyone_tui.frontends.terminal.drawing.highlight import HIGHLIGHT_SECONDS, draw_highlight
from thirtyone_tui.frontends.terminal.drawing.showdown import Reveal, draw_showdown
from thirtyone_tui.frontends.terminal.keys import bind_scope
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.scene import Highlight, Scene, ShowdownBody

_TURNING_SECONDS, _COUNT_SECONDS, _GLANCE_SECONDS = 0.6, 0.4, 1.0
_READING_SECONDS = 8


class ShowdownScreen(SkippableScreen):
    SCOPE = "showdown"
    BINDINGS = bind_scope(SCOPE)
    BOX_ROWS = 5

    @property
    def showdown(self) -> ShowdownBody:
        assert isinstance(self.scene.body, ShowdownBody)
        return self.scene.body

    def changed(self, before: Scene | None) -> None:
        if before is None or (isinstance(before.body, ShowdownBody) and before.body.number != self.showdown.number):
            self.animate_for(self._seconds)
            if self.local.watching and any(action.id == "see_results" for action in self.scene.prompt.actions):
                self.context.clock.after(self._seconds + _READING_SECONDS, self, self._move_on)

    def _move_on(self) -> None:
        """Goes on from a watcher's showdown unasked, since nobody may be at the keys."""
        self.post_message(ChooseAction("see_results"))

    def enter_meaning(self) -> object:
        return (self.showdown.number, self.progress < 1, super().enter_meaning())

    def box(self) -> Box:
        if self.progress >= 1:
            return super().box()
        skip = [] if self.local.television else [Hint("", _("Any key: skip"))]
        return Box(
            _("SHOWDOWN"), _("Counting…") if self._reveal().counted and not self._reveal().finished else "", skip
        )

    def draw(self, canvas: Canvas) -> None:
        for start, highlight in self._highlights():
            if self.progress < 1 and 0 <= (passed := self.progress * self._seconds - start) < HIGHLIGHT_SECONDS:
                draw_highlight(canvas, highlight, self.faces, passed / HIGHLIGHT_SECONDS)
                return
        rows = 2 if canvas.height >= 36 or self.scene.guide else int(canvas.height > len(self.showdown.hands) + 4)
        draw_showdown(canvas, canvas.region.shrink((0, 0, rows, 0)), self.showdown, self.faces, self._reveal())
        self.draw_talk(canvas, Region(1, canvas.height - rows, canvas.width - 2, rows))

    @property
    def _count(self) -> int:
        return self.showdown.count.total if self.showdown.count else 0

    @property
    def _reveal_seconds(self) -> float:
        return _TURNING_SECONDS + ((self._count + 2) * _COUNT_SECONDS if self._count else 0)

    def _highlights(self) -> Iterator[tuple[float, Highlight]]:
        """The highlights, each with the second at which it starts. Going out waits until the cards have been seen."""
        for index, highlight in enumerate(self.showdown.highlights):
            wait = self._reveal_seconds + _GLANCE_SECONDS if highlight.kind == "out" else 0
            yield index * HIGHLIGHT_SECONDS + wait, highlight

    @property
    def _reveal_start(self) -> float:
        return HIGHLIGHT_SECONDS * sum(highlight.kind != "out" for highlight in self.showdown.highlights)

    @property
    def _seconds(self) -> float:
        ends = (start + HIGHLIGHT_SECONDS for start, _highlight in self._highlights())
        return max((self._reveal_start + self._reveal_seconds, *ends))

    def _reveal(self) -> Reveal:
        seconds = self.progress * self._seconds - self._reveal_start
        count = min(max(int((seconds - _TURNING_SECONDS) / _COUNT_SECONDS), 0), self._count)
        turned = int(seconds / _TURNING_SECONDS * len(self.showdown.hands))
        return Reveal(turned, count, self.progress >= 1 or seconds >= self._reveal_seconds)
