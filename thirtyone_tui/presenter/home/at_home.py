"""This laptop before and after a table, as the source of a controller's scenes.

Each way to a table is imported when it is taken, since the first paint waits for every import.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Outcome, Page
from thirtyone_tui.presenter.core.controller import SceneSource
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.presenter.core.dialogs import open_dialogs
from thirtyone_tui.presenter.core.scene import DialogScene
from thirtyone_tui.presenter.home import menu
from thirtyone_tui.presenter.home.situation import Home, HomePicks, tell
from thirtyone_tui.presenter.wording.cards import CardNames

if TYPE_CHECKING:
    from thirtyone_tui.app.application import Application

_MOST_FAULTS = 3


class AtHome(SceneSource[DialogScene]):
    def __init__(self, app: Application, device: Device) -> None:
        super().__init__(device)
        self._app, self._picks = app, HomePicks()

    def situation(self) -> Home:
        return Home(self._app, self.device, self._picks)

    def scene(self) -> DialogScene:
        """The open dialogs, or else the main menu. A command that shows only the league has no main menu."""
        home = self.situation()
        dialogs = open_dialogs(home, self.opened, lambda: menu.main_menu(home).items)
        self.opened = self.opened[: len(dialogs)]
        if not dialogs and home.start.kind not in ("league", "replays"):
            dialogs = (menu.main_menu(home),)
        top, device = dialogs[-1] if dialogs else None, self.device
        names = top.card_names if isinstance(top, Page) else None
        return DialogScene(dialogs, self.problem, names or CardNames(device.suits or "french", ascii=device.ascii))

    def accept(self, outcome: Outcome) -> None:
        if isinstance(outcome.picks, HomePicks):
            self._picks = outcome.picks

    def begin(self, key_faults: Sequence[str] = ()) -> Outcome:
        """Does what the command line asked for, once any fault in the settings file has been told."""
        home, file = self.situation(), self._app.settings_file
        go_on = partial(menu.as_asked, home)
        faults = [file.damage] if file.damage else [*file.warnings, *key_faults][:_MOST_FAULTS]
        if not faults or home.start.kind in ("league", "replays"):
            return go_on()
        if file.damage:
            result = _("The defaults are used, and the file is left as it is.")
        else:
            result = _("The rest of it is used, and the file is left as it is.")
        text = " ".join(faults), _("The file is {path}", path=file.path)
        return tell(_("Your settings file has a fault"), text, go_on, result)
