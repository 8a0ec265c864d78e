"""Hides the table while a shared laptop changes hands."""

from collections.abc import Iterable

from textual.events import Key
from textual.geometry import Region

from thirtyone_tui.frontends.terminal.base_screens.framed import FramedScreen
from thirtyone_tui.frontends.terminal.base_screens.scene import SceneScreen
from thirtyone_tui.frontends.terminal.context import LiftCurtain
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.cards import MEDIUM, SMALL
from thirtyone_tui.frontends.terminal.drawing.felt import draw_felt
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Hint
from thirtyone_tui.frontends.terminal.drawing.panels import row_of_cards
from thirtyone_tui.frontends.terminal.keys import DEFAULT_KEYS, EVERYWHERE, bind_scope
from thirtyone_tui.presenter.core.actions import Action
from thirtyone_tui.presenter.core.scene import Hand
from thirtyone_tui.presenter.wording.joining import curtain


class CurtainScreen(SceneScreen):
    BINDINGS = bind_scope(EVERYWHERE)
    ENTER_WAITS = 0.7
    """How long Enter is ignored: longer than a keyboard waits to repeat, so that a held Enter lifts no curtain."""

    def actions(self) -> Iterable[Action]:
        return [action for action in self.scene.shortcuts if action.key in DEFAULT_KEYS[EVERYWHERE]]

    def stops(self) -> list[Action]:
        return []

    def admits(self, event: Key, pressed: float) -> bool:
        return FramedScreen.admits(self, event, pressed)

    def enter_meaning(self) -> object:
        return self.local.next_player

    def action_key(self, key: str) -> None:
        if key == "confirm":
            self.post_message(LiftCurtain())
        elif key in self.keyed:
            super().action_key(key)

    def box(self) -> Box:
        words = curtain(self.local.next_player)
        return Box(words.heading, words.explanation, [Hint("confirm", words.answer)], "lit")

    def draw(self, canvas: Canvas) -> None:
        draw_felt(canvas, canvas.region)
        size = MEDIUM if canvas.height >= 22 else SMALL
        area = Region(1, (canvas.height - size.height - 7) // 2, canvas.width - 2, canvas.height)
        canvas.line(area, 1, curtain(self.local.next_player).request, "gold", bold=True)
        row_of_cards(canvas, Region(0, area.y + 3, canvas.width, size.height), [None] * 3, self.faces, size)
        if isinstance(hand := self.scene.body, Hand):
            canvas.line(area, size.height + 4, self.faces.sentence(hand.news), "dim")
            canvas.line(area, size.height + 5, hand.knock and f" {hand.knock} ", "on_siren", "siren")
