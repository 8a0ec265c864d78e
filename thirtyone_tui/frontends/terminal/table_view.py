"""What the terminal adds to a table's scene: recent talk, the way in for phones, the banner, the bell and the title."""

from collections.abc import Sequence

from thirtyone_tui.app.laptop import Laptop
from thirtyone_tui.app.seating import Seating
from thirtyone_tui.client.session import Session
from thirtyone_tui.frontends.stay import Stay
from thirtyone_tui.frontends.terminal.base_app import BaseApp
from thirtyone_tui.frontends.terminal.base_screens.scene import Local
from thirtyone_tui.frontends.terminal.recent_talk import RecentTalk
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.received import table_title
from thirtyone_tui.presenter.core.scene import Lobby, Remark, Scene


class TableView:
    def __init__(self, app: BaseApp, laptop: Laptop, stay: Stay) -> None:
        self._app, self._laptop, self.stay = app, laptop, stay
        self._attention, self._talk = Attention(app, stay.seating), RecentTalk(stay.controller.scene.talk)
        self._was_in_lobby = False

    def follow(self) -> Local:
        """Takes note of the latest scene, and returns what its screen needs besides."""
        scene = self.stay.controller.scene
        in_lobby = isinstance(scene.body, Lobby)
        if in_lobby and not self._was_in_lobby:
            self._talk.hide_notices()  # they were about the last game
        self._was_in_lobby = in_lobby
        self._attention.follow(scene, self._talk.hear(scene.talk, self._app.clock.now()))
        return self._local()

    def close(self) -> None:
        self._attention.rest()

    def _local(self) -> Local:
        seating, is_television = self.stay.seating, self.stay.controller.device.television
        state, awaited = seating.shown.state, seating.awaited
        phones, ways_in = self._laptop.phones, list[str]()
        if is_television:
            from thirtyone_tui.presenter.table.television import ways_to_join

            phones, ways_in = ways_to_join(state)
        return Local(
            self._talk,
            phones=phones,
            ways_in=ways_in,
            networked=not self._laptop.is_solo,
            television=is_television,
            watching=state.me is not None and state.me.role == "watcher",
            next_player=awaited.state.me.name if awaited and awaited.state.me else "",
        )


class Attention:
    """Tells somebody who is not looking at the table, by the banner, the bell and the window's title."""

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
