"""Keeps the app's screens in step with a scene: one for its body, and one over that for each of its dialogs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from thirtyone_tui.frontends.terminal.base_app import BaseApp
from thirtyone_tui.presenter.core.actions import ChatDialog, Dialog, Entry, Menu, Page
from thirtyone_tui.presenter.core.scene import DialogScene, Hand, Lobby, Results, Scene, ShowdownBody

if TYPE_CHECKING:
    from thirtyone_tui.frontends.terminal.base_screens.scene import Local, SceneScreen
    from thirtyone_tui.frontends.terminal.base_screens.scene_dialog import SceneDialog


class ScreenStack:
    def __init__(self, app: BaseApp) -> None:
        self._app = app
        self.body: SceneScreen | None = None
        self._dialogs: list[SceneDialog[Any]] = []

    def show(self, scene: Scene | DialogScene, local: Local | None = None) -> None:
        """Shows a scene; a table's comes with what is `local`. A body under a dialog waits until it is uncovered."""
        with self._app.batch_update():
            open_ids = [dialog.id for dialog in scene.dialogs]
            while [screen.dialog.id for screen in self._dialogs] != open_ids[: len(self._dialogs)]:
                self._dialogs.pop()
                self._app.pop_screen()
            if not self._dialogs and isinstance(scene, Scene) and local:
                self._show_body(scene, local)
            elif not self._dialogs:
                self.body = None
                self._app.clear_screens()
            for depth, dialog in enumerate(scene.dialogs):
                if is_new := depth == len(self._dialogs):
                    self._dialogs.append(self._dialog_screen(dialog))
                self._dialogs[depth].show(scene, depth)
                if is_new:
                    self._app.push_screen(self._dialogs[depth])

    def _show_body(self, scene: Scene, local: Local) -> None:
        screen = self._app.reused(_body_screen(scene, local))
        fresh, self.body = screen is not self.body, screen
        screen.show(scene, local, fresh=fresh)
        if fresh:
            self._app.clear_screens()
            self._app.push_screen(screen)

    def _dialog_screen(self, dialog: Dialog) -> SceneDialog[Any]:
        """The screen for a dialog. Each is imported when it is first needed, for a quick first paint."""
        match dialog:
            case Entry():
                from thirtyone_tui.frontends.terminal.screens.entry import EntryScreen

                return EntryScreen(dialog)
            case Menu():
                return _menu_screen(dialog)
            case Page(id="replay"):
                from thirtyone_tui.frontends.terminal.screens.replay import ReplayScreen

                return ReplayScreen()
            case Page(id="phones"):
                from thirtyone_tui.frontends.terminal.screens.phones import PhonesScreen

                return PhonesScreen()
            case Page():
                from thirtyone_tui.frontends.terminal.screens.scene_dialogs import PageScreen

                return PageScreen(dialog)
            case ChatDialog():
                from thirtyone_tui.frontends.terminal.screens.scene_dialogs import ChatScreen

                return self._app.reused(ChatScreen)  # so that what was typed is still there next time


def _menu_screen(menu: Menu) -> SceneDialog[Any]:
    """The screen for a menu. A few have a picture or a layout of their own, and any other is a plain list."""
    match menu.id:
        case "main_menu":
            from thirtyone_tui.frontends.terminal.screens.main_menu import MainMenuScreen

            return MainMenuScreen(menu)
        case "tables":
            from thirtyone_tui.frontends.terminal.screens.find import FindScreen

            return FindScreen(menu)
        case "solo" | "lesson":
            from thirtyone_tui.frontends.terminal.screens.solo import LearnScreen, SoloScreen

            return SoloScreen(menu) if menu.id == "solo" else LearnScreen(menu)
        case "settings":
            from thirtyone_tui.frontends.terminal.screens.settings import SettingsScreen

            return SettingsScreen(menu)
        case "farewell":
            from thirtyone_tui.frontends.terminal.screens.farewell import FarewellScreen

            return FarewellScreen(menu)
        case "league":
            from thirtyone_tui.frontends.terminal.screens.league import LeagueScreen

            return LeagueScreen()
    from thirtyone_tui.frontends.terminal.screens.menu import MenuScreen

    return MenuScreen(menu)


def _body_screen(scene: Scene, local: Local) -> type[SceneScreen]:
    """The screen for a scene's body. Each is imported when it is first needed, for a quick first paint."""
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
        case ShowdownBody():
            from thirtyone_tui.frontends.terminal.screens.showdown import ShowdownScreen

            return ShowdownScreen
        case Results():
            from thirtyone_tui.frontends.terminal.screens.results import ResultsScreen

            return ResultsScreen
