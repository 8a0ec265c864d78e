"""The terminal front end: it shows the runtime's scenes, and passes on what its screens ask for."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from thirtyone_tui.app.commands import Start
from thirtyone_tui.app.laptop import Laptop
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.runtime import Runtime
from thirtyone_tui.frontends.terminal.base_app import BaseApp
from thirtyone_tui.frontends.terminal.context import ChooseAction, Clock, StepSetting
from thirtyone_tui.frontends.terminal.drawing.frame import text_width
from thirtyone_tui.frontends.terminal.screen_stack import ScreenStack
from thirtyone_tui.presenter.core.actions import ChatDialog
from thirtyone_tui.presenter.core.controller import ChoiceResult
from thirtyone_tui.presenter.core.device import Command, Device

if TYPE_CHECKING:
    from thirtyone_tui.frontends.terminal.table_view import TableView

_UNNOTICED_SECONDS = 0.4


class ThirtyOneApp(BaseApp):
    def __init__(self, laptop: Laptop, start: Start, clock: Clock | None = None) -> None:
        super().__init__(clock)
        self.runtime = Runtime(laptop, start, self.settings_file, self)
        self._stack = ScreenStack(self)
        self._table: TableView | None = None
        self._drawn_with = self.settings
        self._short_wait: asyncio.TimerHandle | None = None

    def on_mount(self) -> None:
        self.hold_picture()  # the blank screen that an app starts with is not worth painting
        self.screen_change_signal.subscribe(self, lambda _screen: self.runtime.follow())
        self.run_worker(self._run())

    async def _run(self) -> None:
        try:
            await self.runtime.run(self.keymap.problems)
        except PlainError as error:
            self.failure = error
        self.exit()

    # What the runtime asks of a front end

    def device(self) -> Device:
        if self.settings is not self._drawn_with:
            self._drawn_with = self.settings
            self.apply_appearance()
        columns = text_width(self.size.width)
        return Device(ascii=self.appearance.ascii_only, columns=columns, commands=frozenset({"hide", "recount"}))

    def after_paint(self, work: Callable[[], object]) -> None:
        self.call_later(lambda: self.screen.call_after_refresh(work))

    def show(self) -> None:
        if not self.is_running:
            return
        stay = self.runtime.stay
        if self._table and self._table.stay is not stay:
            self._table.close()
            self._table = None
        if not self._is_worth_showing():
            return
        if stay is None:
            self._stack.show(self.runtime.home.scene)
            return
        if self._table is None:
            from thirtyone_tui.frontends.terminal.table_view import TableView

            self._table = TableView(self, self.runtime.app.laptop, stay)
        self._stack.show(stay.controller.scene, self._table.follow())

    def _is_worth_showing(self) -> bool:
        """Whether to show a scene. The last picture stays during a move to or from a table, unless the wait is long."""
        if not self.runtime.is_moving:
            if self._short_wait:
                self._short_wait.cancel()
            self._short_wait = None
            return True
        if not self.runtime.is_waiting:
            return False
        if self._short_wait is None:
            self._short_wait = asyncio.get_running_loop().call_later(_UNNOTICED_SECONDS, self._end_short_wait)
        return self._short_wait.cancelled()

    def _end_short_wait(self) -> None:
        if self._short_wait:
            self._short_wait.cancel()
        self.show()

    # What the player asks for

    def before_key(self) -> None:
        if self.runtime.controller.scene.problem:
            self.runtime.controller.report("")
            self.runtime.follow()

    def on_choose_action(self, message: ChooseAction) -> None:
        controller = self.runtime.controller
        if self.runtime.is_moving:
            if message.action_id in ("back", "give_up"):
                self.runtime.give_up()
        elif message.value is None:
            self._carry_out(controller.choose_or_ask(message.action_id))
        else:
            result = controller.choose(message.action_id, message.value)
            if result.done and isinstance(controller.scene.dialog, ChatDialog):
                self.clear_field()
            self._carry_out(result)

    def on_step_setting(self, message: StepSetting) -> None:
        if not self.runtime.is_moving:
            self._carry_out(self.runtime.controller.step(message.action_id, message.by))

    def on_lift_curtain(self) -> None:
        if self.runtime.stay:
            self.runtime.stay.seating.uncover()
            self.runtime.follow()

    async def action_quit(self) -> None:
        self._carry_out(self.runtime.controller.quit())

    def _carry_out(self, result: ChoiceResult) -> None:
        if result.command == Command("recount") and self._stack.body:
            self._stack.body.animate_again()
        self.runtime.carry_out(result.command)
