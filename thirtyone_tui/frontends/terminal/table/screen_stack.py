"""Keeps the app's screens in step with a scene: one for its body, and one over that for each of its dialogs."""

from thirtyone_tui.frontends.terminal.base_app import BaseApp
from thirtyone_tui.frontends.terminal.base_screens.scene import Local, SceneScreen
from thirtyone_tui.frontends.terminal.dialog_stack import DialogStack
from thirtyone_tui.presenter.core.scene import Hand, Lobby, Results, Scene, Showdown


class ScreenStack:
    def __init__(self, app: BaseApp) -> None:
        self._app = app
        self.body: SceneScreen | None = None
        self._dialogs = DialogStack(app)

    @property
    def is_covered(self) -> bool:
        """By a dialog of this laptop's own, such as its settings."""
        return self.body is not None and self._app.screen not in (self.body, *self._dialogs.screens)

    def show(self, scene: Scene, local: Local) -> None:
        """Only the screen on top is in sight, so those under it wait until they are uncovered."""
        if self.is_covered:
            self._app.redraw()
            return
        with self._app.batch_update():
            self._dialogs.close_old(scene)
            if not self._dialogs.screens:
                self._show_body(scene, local)
            self._dialogs.show(scene)

    def _show_body(self, scene: Scene, local: Local) -> None:
        screen = self._app.reused(_body_screen(scene, local))
        fresh, self.body = screen is not self.body, screen
        screen.show(scene, local, fresh=fresh)
        if fresh:
            self._app.clear_screens()
            self._app.push_screen(screen)


def _body_screen(scene: Scene, local: Local) -> type[SceneScreen]:
    """Each is imported when it is first needed, for a quick first paint."""
    if local.next_player:
        from thirtyone_tui.frontends.terminal.screens.curtain import CurtainScreen

        return CurtainScreen
    match scene.body:
        case Lobby() if local.television:
            from thirtyone_tui.frontends.terminal.screens.television_lobby import TelevisionLobbyScreen

            return TelevisionLobbyScreen
        case Lobby():
            from thirtyone_tui.frontends.terminal.screens.lobby import LobbyScreen

            return LobbyScreen
        case Hand():
            from thirtyone_tui.frontends.terminal.screens.hand import HandScreen

            return HandScreen
        case Showdown():
            from thirtyone_tui.frontends.terminal.screens.showdown import ShowdownScreen

            return ShowdownScreen
        case Results():
            from thirtyone_tui.frontends.terminal.screens.results import ResultsScreen

            return ResultsScreen
