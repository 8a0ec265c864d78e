"""The app: it runs the player's way from the menu to a table, and passes on what the table's screens ask for."""

from typing import TYPE_CHECKING

from thirtyone_tui.client.services import Services, Start
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal.base_app import BaseApp
from thirtyone_tui.frontends.terminal.clock import Clock
from thirtyone_tui.frontends.terminal.flows.main import run_flows
from thirtyone_tui.frontends.terminal.flows.steps import Steps

if TYPE_CHECKING:
    from thirtyone_tui.frontends.terminal.table.navigator import Navigator


class ThirtyOneApp(BaseApp):
    def __init__(self, services: Services, start: Start, clock: Clock | None = None) -> None:
        super().__init__(clock)
        self.services = services
        self.navigator: Navigator | None = None
        """While this laptop is at a table."""
        self.player_name = start.name or self.player_name
        self._steps = Steps(self, services, start)

    def on_mount(self) -> None:
        self.hold_picture()  # the blank screen that an app starts with is not worth painting
        self.run_worker(self.services.supervise())
        self.run_worker(self._run_flows())

    async def _run_flows(self) -> None:
        try:
            await run_flows(self._steps, self._attend)
        except PlainError as error:
            self.failure = error
        self.exit()

    async def _attend(self) -> "Navigator":
        from thirtyone_tui.frontends.terminal.table.navigator import Navigator  # with the presenter: slow to load

        self.chooser = self.navigator = navigator = Navigator(
            self, self.services, television=self._steps.start.television
        )
        try:
            await navigator.attend()
        finally:
            self.chooser = self.navigator = None
        return navigator

    def on_lift_curtain(self) -> None:
        if self.navigator:
            self.navigator.lift_curtain()

    async def action_quit(self) -> None:
        if self.navigator:
            self.navigator.quit()
        else:
            self.exit()
