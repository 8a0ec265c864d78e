"""The app: it starts the player's journey, and knows which screen each overlay is."""

from collections.abc import Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING

from thirtyone_tui.client.services import Services, Start
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal import journeys
from thirtyone_tui.frontends.terminal.clock import Clock
from thirtyone_tui.frontends.terminal.screens.dialog import Dialog
from thirtyone_tui.frontends.terminal.shell import Shell

if TYPE_CHECKING:
    from thirtyone_tui.frontends.terminal.navigator import Navigator


class ThirtyOne(Shell):
    def __init__(self, services: Services, start: Start, clock: Clock | None = None) -> None:
        super().__init__(clock)
        self.services, self.start = services, start
        self.navigator: Navigator | None = None
        """While this laptop is at a table."""
        self.player_name = start.name or self.settings.name
        self._resume_flag = start.resume

    def on_mount(self) -> None:
        self.run_worker(self.services.supervise())
        self.run_worker(self._journey())

    async def _journey(self) -> None:
        try:
            await journeys.begin(self)
        except PlainError as error:
            self.failure = error
        self.exit()

    def rename(self, name: str) -> None:
        self.player_name = name
        with suppress(PlainError):  # then it is asked again next time
            self.change_settings(name=name)

    def take_resume_flag(self) -> bool:
        """`--resume` is for the first table only."""
        given, self._resume_flag = self._resume_flag, False
        return given

    def attempt(self, work: Coroutine[object, object, object]) -> None:
        """Runs something slow for a screen. If it fails, a notice says why."""

        async def attempted() -> None:
            from thirtyone_tui.frontends.terminal.screens.choices import notice

            try:
                await work
            except PlainError as error:
                self.ask(notice("That did not work", str(error)))

        self.run_worker(attempted())

    def open(self, overlay: str) -> None:
        if self.navigator is None:
            super().open(overlay)
        elif not any(isinstance(each, Dialog) and overlay == each.OVERLAY for each in self.overlays):
            self.ask(_overlay(overlay, self.navigator))

    def restacked(self) -> None:
        if self.navigator:
            self.navigator.follow()

    async def action_quit(self) -> None:
        if self.navigator:
            from thirtyone_tui.frontends.terminal.screens.leaving import quit_politely

            quit_politely(self.navigator)
        else:
            self.exit()


def _overlay(name: str, navigator: "Navigator") -> Dialog[None]:
    match name:
        case "help":
            from thirtyone_tui.frontends.terminal.screens.help import HelpScreen

            return HelpScreen(navigator.session.state)
        case "log":
            from thirtyone_tui.frontends.terminal.screens.log import LogScreen

            return LogScreen(navigator)
        case "chat":
            from thirtyone_tui.frontends.terminal.screens.chat import ChatScreen

            return ChatScreen(navigator)
        case "phones":
            from thirtyone_tui.frontends.terminal.screens.phones import PhonesScreen

            return PhonesScreen(navigator)
        case _:
            from thirtyone_tui.frontends.terminal.screens.table_menu import TableMenu

            return TableMenu(navigator)
