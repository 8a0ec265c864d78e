"""The app: it starts the player's journey, and knows which screen each overlay is."""

from collections.abc import Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING

from thirtyone_tui.client.venue import Start, Venue
from thirtyone_tui.errors import PlainError
from thirtyone_tui.ui import journeys
from thirtyone_tui.ui.clock import Clock
from thirtyone_tui.ui.screens.dialog import Dialog
from thirtyone_tui.ui.shell import Shell

if TYPE_CHECKING:
    from thirtyone_tui.ui.usher import Usher


class ThirtyOne(Shell):
    def __init__(self, venue: Venue, start: Start, clock: Clock | None = None) -> None:
        super().__init__(clock)
        self.venue, self.start = venue, start
        self.usher: Usher | None = None
        """While this laptop is at a table."""
        self.player_name = start.name or self.settings.name
        self._resume_flag = start.resume

    def on_mount(self) -> None:
        self.run_worker(self.venue.supervise())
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
            from thirtyone_tui.ui.screens.choices import notice

            try:
                await work
            except PlainError as error:
                self.ask(notice("That did not work", str(error)))

        self.run_worker(attempted())

    def open(self, overlay: str) -> None:
        if self.usher is None:
            super().open(overlay)
        elif not any(isinstance(each, Dialog) and overlay == each.OVERLAY for each in self.overlays):
            self.ask(_overlay(overlay, self.usher))

    def restacked(self) -> None:
        if self.usher:
            self.usher.follow()

    async def action_quit(self) -> None:
        if self.usher:
            from thirtyone_tui.ui.screens.leaving import quit_politely

            quit_politely(self.usher)
        else:
            self.exit()


def _overlay(name: str, usher: "Usher") -> Dialog[None]:
    match name:
        case "help":
            from thirtyone_tui.ui.screens.help import HelpScreen

            return HelpScreen(usher.session.state)
        case "log":
            from thirtyone_tui.ui.screens.log import LogScreen

            return LogScreen(usher)
        case "chat":
            from thirtyone_tui.ui.screens.chat import ChatScreen

            return ChatScreen(usher)
        case "phones":
            from thirtyone_tui.ui.screens.phones import PhonesScreen

            return PhonesScreen(usher)
        case _:
            from thirtyone_tui.ui.screens.table_menu import TableMenu

            return TableMenu(usher)
