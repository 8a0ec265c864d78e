"""The ways of telling somebody who is not looking at the table: the banner, the bell and the window's title."""

from collections.abc import Sequence

from thirtyone_tui.app.seating import Seating
from thirtyone_tui.client.session import Session
from thirtyone_tui.frontends.terminal.base_app import BaseApp
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.titles import table_title
from thirtyone_tui.presenter.core.scene import Remark, Scene


class Attention:
    def __init__(self, app: BaseApp, seating: Seating) -> None:
        self._app, self._seating = app, seating
        self._mover: Session | None = None

    def follow(self, scene: Scene, news: Sequence[Remark]) -> None:
        app, state = self._app, self._seating.shown.state
        assert state.room is not None
        halted = state.room.settings.paused or state.status != "seated"
        before, self._mover = self._mover, None if halted else self._seating.to_move
        if app.settings.bell and (self._mover not in (None, before) or any(remark.urgent for remark in news)):
            app.bell()
        title = self._whose_turn() if self._mover else table_title(state.room)
        app.set_window_title(f"{title} - thirtyone" if app.settings.window_title else "")
        app.banner = scene.banner
        if self._mover and scene.dialog and not scene.banner:
            way_back = _("Press {key} to go back to the table.", key=app.keymap.label("menu"))
            app.banner = f"{title.upper()}. {way_back}"

    def rest(self) -> None:
        self._app.banner = ""
        self._app.set_window_title("")

    def _whose_turn(self) -> str:
        person = self._mover.state.me if self._mover and self._seating.shared else None
        return _("{name}'s turn", name=person.name) if person else _("Your turn")
