"""The league and the replays away from a table: has the presenter's dialogs shown until the last is closed."""

import asyncio
from functools import partial

from thirtyone_tui.client.league.background import Background
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal.base_app import BaseApp, dialog_for
from thirtyone_tui.frontends.terminal.clock import Clock
from thirtyone_tui.frontends.terminal.dialog_stack import DialogStack
from thirtyone_tui.frontends.terminal.drawing.frame import text_width
from thirtyone_tui.frontends.terminal.questions import TextQuestion
from thirtyone_tui.presenter.core.device import Device
from thirtyone_tui.presenter.league.browser import Browser, Entrance


class LeagueFlow:
    def __init__(self, app: BaseApp, start: Entrance) -> None:
        self._app, self._stack, self._over = app, DialogStack(app), asyncio.Event()
        self._background = Background(self.follow)
        device = Device(suits=app.appearance.suits, ascii=app.appearance.ascii_only, columns=text_width(app.size.width))
        self._browser = Browser(self._background, device, start)

    async def run(self) -> None:
        self._app.clear_screens()
        self._app.chooser = self
        try:
            self.follow()
            await self._over.wait()
        finally:
            self._app.chooser = None
            self._background.stop()

    def follow(self) -> None:
        """The last dialog stays in sight until whatever comes next takes its place."""
        scene = self._browser.scene()
        if not scene.dialogs:
            self._over.set()
        elif self._app.is_running and self._stack.screens[-1:] in ([], [self._app.screen]):
            with self._app.batch_update():
                self._stack.close_old(scene)
                self._stack.show(scene)

    def choose(self, action_id: str, value: str | None = None) -> None:
        if (action := self._browser.action(action_id)) and action.field:
            submit, field = partial(self._submit, action_id), action.field
            self._app.open(dialog_for(TextQuestion(action.label, action.about, submit, field.limit, field.text)))
        else:
            self._browser.choose(action_id)
            self.follow()

    def step(self, action_id: str, by: int) -> None:
        self._browser.step(action_id, by)
        self.follow()

    def clear_problem(self) -> None:
        self._browser.problem = ""

    def _submit(self, action_id: str, typed: str) -> str:
        """Raises what is wrong with it, so that the field stays open."""
        if not self._browser.choose(action_id, typed):
            raise PlainError(self._browser.problem)
        return typed


class LeagueApp(BaseApp):
    """For `thirtyone stats` and `thirtyone replay`."""

    def __init__(self, start: Entrance, clock: Clock | None = None) -> None:
        super().__init__(clock)
        self._start = start

    def on_mount(self) -> None:
        self.run_worker(self._browse())

    async def _browse(self) -> None:
        await LeagueFlow(self, self._start).run()
        self.exit()
