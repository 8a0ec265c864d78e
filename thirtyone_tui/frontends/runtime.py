"""The loop under a laptop's two front ends. It hands the presenter's commands to the application, and results back.

A front end shows `controller.scene` when it is told to, and passes on the command of each choice to `carry_out`.
"""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Protocol

from msgspec.structs import replace

from thirtyone_tui.app.application import Application
from thirtyone_tui.app.commands import ChangeLeague, GoToTable, Start
from thirtyone_tui.errors import PlainError
from thirtyone_tui.i18n import current_language
from thirtyone_tui.presenter.core.actions import AppCall, Outcome, Waiting
from thirtyone_tui.presenter.core.controller import Controller
from thirtyone_tui.presenter.core.device import Command, Device
from thirtyone_tui.presenter.home.at_home import AtHome

if TYPE_CHECKING:
    from thirtyone_tui.app.laptop import Laptop
    from thirtyone_tui.app.settings_file import SettingsFile
    from thirtyone_tui.frontends.stay import Stay
    from thirtyone_tui.presenter.core.scene import DialogScene, Scene


class FrontEnd(Protocol):
    def device(self) -> Device:
        """What only the front end knows: its kind of input, its width, and the commands that need its screen."""

    def show(self) -> None:
        """Called whenever the scene may have changed."""

    def after_paint(self, work: Callable[[], object]) -> None:
        """Runs work that the picture must not wait for."""


class Runtime:
    def __init__(self, laptop: Laptop, start: Start, settings_file: SettingsFile, front_end: FrontEnd) -> None:
        self.app, self._front_end = Application(laptop, start, settings_file, self._heard_at_home), front_end
        self._at_home = AtHome(self.app, Device())
        self.home = Controller(self._at_home)
        self.stay: Stay | None = None
        """The stay at a table, while there is one."""
        self._move: asyncio.Future[None] | None = None
        self._search: tuple[str, asyncio.Future[None] | None] | None = None
        """The name under which tables are being looked for, and the task, once it has started."""
        self._tasks: set[asyncio.Future[None]] = set()
        self._saves: set[asyncio.Future[None]] = set()
        """The tasks that save a change of the league. Quitting waits for them."""
        self._ending: asyncio.Queue[BaseException | None] = asyncio.Queue()
        self._is_running = self._was_in_lobby = False

    @property
    def controller(self) -> Controller[Scene | DialogScene]:
        return self.stay.controller if self.stay else self.home

    @property
    def is_moving(self) -> bool:
        """Whether the laptop is on its way to a table or from one. There is nothing to choose meanwhile."""
        return self._move is not None or not self._is_running

    @property
    def is_waiting(self) -> bool:
        """Whether a dialog away from a table says what the player is waiting for."""
        return bool(self._at_home.opened) and isinstance(self.home.scene.dialog, Waiting)

    async def run(self, key_faults: Sequence[str] = ()) -> None:
        """Runs until the player quits. Raises `PlainError` if what the command line asked for cannot be done."""
        self._is_running = True
        try:
            self._spawn(self.app.laptop.supervise())
            self.home.device = self._device()
            self._apply(self._at_home.begin(key_faults))
            if error := await self._ending.get():
                raise error
        finally:
            self._is_running = False
            self.app.league.background.stop()
            if self.stay:
                self.stay.close()
            for task in self._tasks - self._saves:
                task.cancel()
            if self._tasks:
                await asyncio.wait(self._tasks)

    def carry_out(self, command: Command | AppCall | None) -> asyncio.Future[None] | None:
        """Does what a choice asked for, if anything, and has the result shown. Returns any work that goes on."""
        controller, work = self.controller, None
        try:
            match command:
                case AppCall():
                    work = self.app.carry_out(command.command)
                case Command("quit"):
                    self._end(command.failure)
                case Command("leave" | "leave_for_good"):
                    self._leave(by_choice=True, for_good=command.name == "leave_for_good")
                case Command("settings" | "phones"):
                    return self._apply(self._laptop_dialog(command))
                case Command() if self.stay:
                    work = self.stay.carry_out(command)
        except PlainError as error:
            return self._finish(controller, command, error)
        if work is None:
            return self._finish(controller, command, None)
        task = self._spawn(self._await(work, controller, command))
        if isinstance(command, AppCall) and isinstance(command.command, ChangeLeague):
            self._saves.add(task)
        elif isinstance(command, AppCall) and isinstance(command.command, GoToTable):
            self._move = task
            self._stop_search()  # or a host would go on hearing that this player is looking
        self.follow()
        return task

    def give_up(self) -> None:
        """Stops calling a table."""
        if self._move and self.is_waiting:
            self.home.choose("back")
            self._move.cancel()

    def follow(self) -> None:
        """Brings everything up to date with the laptop, and has the scene shown."""
        if not self._is_running:
            return
        if self.stay is None and self._move is None and self.app.laptop.seats:
            self._sit_down()
        if self.stay:
            self._follow_table(self.stay)
        elif self._move is None:
            self.home.device = self._device()
            if self.home.scene.dialog is None:
                self._end(None)
            elif obvious := self._follow_search():
                self.carry_out(self.home.choose(obvious).command)
        self._front_end.show()

    # Commands

    def _apply(self, outcome: Outcome) -> asyncio.Future[None] | None:
        return self.carry_out(self.controller.apply(outcome).command)

    async def _await(
        self, work: Awaitable[object], controller: Controller[Scene | DialogScene], command: Command | AppCall | None
    ) -> None:
        error = None
        try:
            await work
        except PlainError as raised:
            error = raised
        except asyncio.CancelledError:
            command = None
        if self._move is asyncio.current_task():
            self._move = None
        self._finish(controller, command, error)

    def _finish(
        self, controller: Controller[Scene | DialogScene], command: Command | AppCall | None, error: PlainError | None
    ) -> asyncio.Future[None] | None:
        if controller is self.controller and isinstance(command, AppCall):
            return self.carry_out(controller.finish(command, error).command)
        if error:
            controller.report(str(error))
        self.follow()
        return None

    def _laptop_dialog(self, command: Command) -> Outcome:
        from thirtyone_tui.presenter.home.phones import open_phones
        from thirtyone_tui.presenter.home.settings import open_settings

        assert self.stay is not None
        is_phones = command.name == "phones"
        return open_phones(self.app, self.stay.source.situation()) if is_phones else open_settings(self.app)

    def _spawn(self, work: Awaitable[None]) -> asyncio.Future[None]:
        """Runs the work. A bug in it ends the program, instead of freezing the screen."""

        def done(task: asyncio.Future[None]) -> None:
            self._tasks.discard(task)
            self._saves.discard(task)
            if not task.cancelled() and (bug := task.exception()):
                self._end(bug)

        self._tasks.add(task := asyncio.ensure_future(work))
        task.add_done_callback(done)
        return task

    def _end(self, error: BaseException | None) -> None:
        self._is_running = False
        self._ending.put_nowait(error)

    # At home

    def _heard_at_home(self) -> None:
        self.home.hear(None)
        self.follow()

    def _follow_search(self) -> str:
        """Looks for tables while their list is on top. Returns the id of the one to join unasked, if any."""
        tables = self.home.scene.dialog
        if tables is None or tables.id != "tables":
            self._stop_search()
            return ""
        from thirtyone_tui.presenter.home.find import TableList

        name = self._at_home.situation().name
        if self._search is None or self._search[0] != name:
            self._stop_search()
            self._search = name, None
            self._front_end.after_paint(partial(self._start_search, name))  # it imports zeroconf
        return tables.obvious if isinstance(tables, TableList) else ""

    def _start_search(self, name: str) -> None:
        if self._is_running and self._search == (name, None):
            self._search = name, self._spawn(self.app.look_for_tables(name))

    def _stop_search(self) -> None:
        if self._search and (task := self._search[1]):
            task.cancel()
            self.app.forget_tables()
        self._search = None

    def _device(self) -> Device:
        settings, television = self.app.settings, self._at_home.situation().start.television
        device = self._front_end.device()
        return replace(
            device, language=current_language(), settings=settings, suits=settings.chosen_suits, television=television
        )

    # At a table

    def _sit_down(self) -> None:
        from thirtyone_tui.frontends.stay import Stay  # with the table's presenter, which is slow to load

        self.app.league.background.stop()
        self.stay, self._was_in_lobby = Stay(self.app, self._device, self.follow), False
        if self.app.laptop.phones:
            from thirtyone_tui.presenter.home.phones import show_invitation

            self.stay.controller.apply(show_invitation(self.app, self.stay.source.situation()))

    def _follow_table(self, stay: Stay) -> None:
        if not stay.follow():
            self._leave(by_choice=False)
            return
        in_lobby = stay.source.state.view is None
        if self._was_in_lobby and not in_lobby:
            self._front_end.after_paint(stay.remember_table)
        self._was_in_lobby = in_lobby

    def _leave(self, *, by_choice: bool, for_good: bool = False) -> None:
        stay, self.stay = self.stay, None
        if stay:
            stay.close()
            self._move = self._spawn(self._say_goodbye(stay, by_choice=by_choice, for_good=for_good))

    async def _say_goodbye(self, stay: Stay, *, by_choice: bool, for_good: bool) -> None:
        from thirtyone_tui.presenter.home.farewell import farewell

        await self.app.laptop.leave(for_good=for_good)
        stay.controller.hear(None)  # giving up a seat can change the totals
        self._move, self.home.device = None, self._device()
        last, was_guest = stay.controller.scene, stay.controller.device.table == "remote"
        state = stay.seating.shown.state
        self._apply(farewell(self._at_home.situation(), last, state, left=by_choice, was_guest=was_guest))
        if self.app.laptop.bill_notice:
            await self.app.laptop.until_bill_is_served()
            self._heard_at_home()
