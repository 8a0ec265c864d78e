"""What the terminal adds to a table's scene: recent talk, the way in for phones, the banner, the bell and the title."""

from thirtyone_tui.app.laptop import Laptop
from thirtyone_tui.frontends.stay import Stay
from thirtyone_tui.frontends.terminal.base_app import BaseApp
from thirtyone_tui.frontends.terminal.base_screens.scene import Local
from thirtyone_tui.frontends.terminal.recent_talk import RecentTalk
from thirtyone_tui.frontends.terminal.table.attention import Attention
from thirtyone_tui.presenter.core.scene import Lobby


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
