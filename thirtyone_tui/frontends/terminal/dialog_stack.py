"""Keeps one screen on the app's stack for each of the presenter's open dialogs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from thirtyone_tui.frontends.terminal.base_app import BaseApp
from thirtyone_tui.presenter.core.actions import Chat, Dialog, Menu, Page
from thirtyone_tui.presenter.core.scene import DialogScene, Scene

if TYPE_CHECKING:
    from thirtyone_tui.frontends.terminal.base_screens.scene_dialog import SceneDialog


class DialogStack:
    def __init__(self, app: BaseApp) -> None:
        self._app = app
        self.screens: list[SceneDialog[Any]] = []

    def close_old(self, scene: Scene | DialogScene) -> None:
        open_ids = [dialog.id for dialog in scene.dialogs]
        while [screen.dialog.id for screen in self.screens] != open_ids[: len(self.screens)]:
            self.screens.pop()
            self._app.pop_screen()

    def show(self, scene: Scene | DialogScene) -> None:
        """After `close_old`."""
        for depth, dialog in enumerate(scene.dialogs):
            if depth == len(self.screens):
                self.screens.append(self._screen(dialog))
            self.screens[depth].show(scene, depth)
            if self.screens[depth] not in self._app.screen_stack:
                self._app.push_screen(self.screens[depth])

    def _screen(self, dialog: Dialog) -> SceneDialog[Any]:
        """Each is imported when it is first needed."""
        from thirtyone_tui.frontends.terminal.screens.scene_dialogs import ChatScreen, MenuScreen, PageScreen

        match dialog:
            case Menu(id="league"):
                from thirtyone_tui.frontends.terminal.screens.league import LeagueScreen

                return LeagueScreen()
            case Page(id="replay"):
                from thirtyone_tui.frontends.terminal.screens.replay import ReplayScreen

                return ReplayScreen()
            case Menu():
                return MenuScreen(dialog)
            case Page():
                return PageScreen(dialog)
            case Chat():
                return self._app.reused(ChatScreen)  # so that what was typed is still there next time
