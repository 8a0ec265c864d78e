"""Before the deal: who is here, tonight's game, and how to join."""

from collections.abc import Iterable
from functools import partial

from textual.app import ComposeResult
from textual.events import Key
from textual.geometry import Region
from textual.widget import Widget

from thirtyone_tui.frontends.terminal.base_screens.framed import FramedScreen
from thirtyone_tui.frontends.terminal.base_screens.scene import SceneScreen
from thirtyone_tui.frontends.terminal.context import StepSetting
from thirtyone_tui.frontends.terminal.drawing import lobby as drawing
from thirtyone_tui.frontends.terminal.drawing.canvas import Canvas
from thirtyone_tui.frontends.terminal.drawing.frame import Box, Frame, Hint
from thirtyone_tui.frontends.terminal.drawing.panels import below
from thirtyone_tui.frontends.terminal.keys import bind_scope
from thirtyone_tui.frontends.terminal.widgets.content import content
from thirtyone_tui.frontends.terminal.widgets.panel import Panel
from thirtyone_tui.frontends.terminal.widgets.picture import Picture
from thirtyone_tui.frontends.terminal.widgets.rows import Row, RowList
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Action
from thirtyone_tui.presenter.core.scene import Lobby


class LobbyScreen(SceneScreen):
    DEFAULT_CSS = """
    LobbyScreen #panels { layout: horizontal; max-width: 110; height: 1fr; }
    LobbyScreen #people { width: 1fr; }
    LobbyScreen Panel { width: 1fr; height: 100%; margin: 0 1; }
    LobbyScreen RowList, LobbyScreen RowList:focus { margin: 0; }
    LobbyScreen #summary { height: 1fr; }
    LobbyScreen #joining { max-width: 110; height: 5; }
    LobbyScreen.-tall #joining { height: 8; }
    LobbyScreen.-tall #panels { margin-top: 1; }
    LobbyScreen.-tall Panel RowList { margin-top: 1; }
    """
    SCOPE = "lobby"
    BINDINGS = bind_scope(SCOPE)
    VERTICAL_BREAKPOINTS = [(32, "-tall")]
    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self._game, self.row_list = Panel(), RowList()

    @property
    def lobby(self) -> Lobby:
        assert isinstance(self.scene.body, Lobby)
        return self.scene.body

    def compose_body(self) -> ComposeResult:
        with Widget(id="body"):
            with Widget(id="panels"):
                yield Picture(self._draw_people, id="people", paper="felt")
                with self._game:
                    yield self.row_list
                    yield Picture(self._draw_summary, id="summary", paper="sheet")
            yield Picture(self._draw_joining, id="joining", paper="felt")

    def update_widgets(self) -> None:
        lobby = self.lobby
        self._game.set_title(_("Tonight's game"))
        self._game.border_subtitle = content(f"* {lobby.house_rules}") if lobby.house_rules else None
        self.row_list.can_focus = any(not setting.barred for setting in lobby.settings)
        self.set_focus(self.row_list if self.row_list.can_focus else None)
        self.row_list.show([self._row(setting) for setting in lobby.settings])

    def _row(self, setting: Action) -> Row:
        step = partial(self._step, setting)
        return Row(setting.id, setting.label, value=setting.value, step=step, marked=setting.marked)

    def _step(self, setting: Action, by: int) -> None:
        self.post_message(StepSetting(setting.id, by))

    def on_row_list_stepped(self, message: RowList.Stepped) -> None:
        message.step()

    def actions(self) -> Iterable[Action]:
        return *self.scene.prompt.actions, *self.scene.shortcuts

    def stops(self) -> list[Action]:
        """The arrows go round no actions here, since they move through the list."""
        return []

    @property
    def pointed(self) -> Action | None:
        """A row that is a button, and no setting, is Enter's while the cursor is on it."""
        row = self.row_list.row if self.row_list.can_focus else None
        return next((each for each in self.lobby.settings if row and each.id == row.id and not each.choices), None)

    def box(self) -> Box:
        if (button := self.pointed) and not self.scene.problem:
            return Box(
                button.label.upper(), button.about, [Hint("confirm", button.label), Hint("up down", _("Move"))], "lit"
            )
        return super().box()

    def admits(self, event: Key, pressed: float) -> bool:
        """Lets every key in without the guard of a turn, since no key here can cost a life."""
        return FramedScreen.admits(self, event, pressed)

    def action_key(self, key: str) -> None:
        if key in ("left", "right") and self.lobby.settings:
            self._step(self.lobby.settings[0], 1)  # to be told why not
        elif key == "menu":
            self.choose(self.keyed[key])
        else:
            super().action_key(key)

    def frame(self) -> Frame:
        frame = super().frame()
        return frame._replace(keys=[hint for hint in frame.keys if hint.keys != "add_seat"])

    def box_hints(self) -> list[Hint]:
        change = [Hint("up down left right", _("Change the game"))] if self.row_list.can_focus else []
        return super().box_hints() + change

    def _draw_people(self, canvas: Canvas) -> None:
        drawing.draw_people(canvas, canvas.region.shrink((0, 1, 0, 1)), self.lobby)

    def _draw_summary(self, canvas: Canvas) -> None:
        drawing.draw_summary(canvas, self.lobby, self.faces)

    def _draw_joining(self, canvas: Canvas) -> None:
        area, phones = Region(1, 0, canvas.width - 2, 4), self.local.phones
        add_seat = self.keyed.get("add_seat")
        hint = f"[{self.context.keymap.label('add_seat')}] {add_seat.label}" if add_seat else ""
        address = next(iter(self.lobby.addresses), "")
        drawing.draw_joining(
            canvas, area, address, phones.address if phones else "", hint, networked=self.local.networked
        )
        self.draw_talk(canvas, below(canvas.region.shrink((0, 1, 0, 1)), area.height))
