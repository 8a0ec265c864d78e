"""Keeps the app's screens in step with a scene: one for its body, and one over that for each of its dialogs."""

from typing import Any

from thirtyone_tui.frontends.terminal.base_app import BaseApp
from thirtyone_tui.frontends.terminal.base_screens.scene import Local, SceneScreen
from thirtyone_tui.frontends.terminal.base_screens.scene_dialog import SceneDialog
from thirtyone_tui.presenter.actions import Chat, Dialog, Menu, Page
from thirtyone_tui.presenter.scene import Hand, Lobby, Results, Scene, Showdown


class ScreenStack:
    def __init__(self, app: BaseApp) -> None:
        self._app = app
        self.body: SceneScreen | None = None
        self._dialogs: list[SceneDialog[Any]] = []

    @property
    def is_covered(self) -> bool:
        """By a dialog of this laptop's own, such as its settings."""
        return self.body is not None and self._app.screen not in (self.body, *self._dialogs)

    def show(self, scene: Scene, local: Local) -> None:
        """Only the screen on top is in sight, so those under it wait until they are uncovered."""
        if self.is_covered:
            self._app.redraw()
            return
        with self._app.batch_update():
            open_ids = [dialog.id for dialog in scene.dialogs]
            while [screen.dialog.id for screen in self._dialogs] != open_ids[: len(self._dialogs)]:
                self._dialogs.pop()
                self._app.pop_screen()
            if not self._dialogs:
                self._show_body(scene, local)
            for depth, dialog in enumerate(scene.dialogs):
                if depth == len(self._dialogs):
                    self._dialogs.append(self._dialog_screen(dialog))
                self._dialogs[depth].show(scene, depth)
                if self._dialogs[depth] not in self._app.screen_stack:
                    self._app.push_screen(self._dialogs[depth])

    def _show_body(self, scene: Scene, local: Local) -> None:
        screen = self._app.reused(_body_screen(scene, local))
        fresh, self.body = screen is not self.body, screen
        screen.show(scene, local, fresh=fresh)
        if fresh:
            self._app.clear_screens()
            self._app.push_screen(screen)

    def _dialog_screen(self, dialog: Dialog) -> SceneDialog[Any]:
        from thirtyone_tui.frontends.terminal.screens.scene_dialogs import ChatScreen, MenuScreen, PageScreen

        match dialog:
            case Menu():
                return MenuScreen(dialog)
            case Page():
                return PageScreen(dialog)
            case Chat():
                return self._app.reused(ChatScreen)  # so that what was typed is still there next time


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
