"""The lines front end: it says the runtime's scenes, and passes on each typed line, at home or at a table."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from thirtyone_tui.app.commands import Start
from thirtyone_tui.app.laptop import Laptop
from thirtyone_tui.app.settings_file import SettingsFile
from thirtyone_tui.frontends.lines.commands import word_for
from thirtyone_tui.frontends.lines.console import Console, QuitError
from thirtyone_tui.frontends.lines.home import HomeDialogue
from thirtyone_tui.frontends.lines.line_input import has_terminal
from thirtyone_tui.frontends.lines.questions import NumberedQuestion
from thirtyone_tui.frontends.lines.table import SceneChangedError, TableLines
from thirtyone_tui.frontends.runtime import Runtime
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.device import Device

_PATIENCE_SECONDS = 5.0


async def run_lines(laptop: Laptop, start: Start, write: Callable[[str], bool]) -> None:
    """Runs `--plain` until the player quits and the table is left. Raises `PlainError` if `start` cannot be done."""
    console, cut_short = Console(write, is_live=has_terminal()), True
    with console.running():
        try:
            await LinesApp(laptop, start, console).run()
            # With nowhere to print the totals, the evening is kept. A closed terminal can end the input first.
            cut_short = not console.has_reader or (console.input.is_live and not has_terminal())
        finally:
            await laptop.leave(cut_short=cut_short)


class LinesApp:
    def __init__(self, laptop: Laptop, start: Start, console: Console) -> None:
        self._console, self.runtime = console, Runtime(laptop, start, SettingsFile(), self)
        self._home = HomeDialogue(self.runtime.home, console.say)
        self._table: TableLines | None = None
        self._changed = asyncio.Event()
        self._patience: asyncio.TimerHandle | None = None

    async def run(self) -> None:
        if self.runtime.app.start.kind not in ("league", "replays"):
            greeting = _(
                "Thirty-One. Answer with a number or with words. For the commands, type: {help}", help=word_for("help")
            )
            self._console.say(greeting)
        tasks = [asyncio.create_task(work) for work in (self.runtime.run(), self._take_lines())]
        try:
            for done in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
                done.result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    # What the runtime asks of a front end

    def device(self) -> Device:
        return Device(input="lines", ascii=self.runtime.app.settings.ascii_only)

    def after_paint(self, work: Callable[[], object]) -> None:
        asyncio.get_running_loop().call_soon(work)

    def show(self) -> None:
        if stay := self.runtime.stay:
            if not (self._table and self._table.stay is stay):
                self._table = TableLines(self.runtime, stay, self._console)
            self._table.tell_news()
        elif command := self._home.tell_news():
            self.runtime.carry_out(command)
        self._time_the_search()
        self._changed.set()
        self._console.wake()

    # Typed lines

    async def _take_lines(self) -> None:
        with suppress(QuitError):
            while True:
                self._changed.clear()
                with suppress(SceneChangedError):
                    if self._table and self.runtime.stay and not self.runtime.is_moving:
                        await self._table.take_lines()
                    elif self._is_waiting:
                        await self._changed.wait()
                    else:
                        await self._take_a_line_at_home()

    @property
    def _is_waiting(self) -> bool:
        return self.runtime.is_moving or self.runtime.is_waiting

    async def _take_a_line_at_home(self) -> None:
        def question() -> NumberedQuestion | None:
            if self.runtime.stay or self._is_waiting:
                raise SceneChangedError
            return self._home.question()

        work = self.runtime.carry_out(self._home.take(await self._console.answer_to(question, again=False)))
        if self._home.is_waiting:
            self._console.put_aside()
        elif self._home.has_answered:
            self._console.ask_again()
        if work:
            await asyncio.wait([work])  # the next question is about its result

    def _time_the_search(self) -> None:
        """Times the search, since one that has found nothing asks its question only after a while."""

        def run_out() -> None:
            self._home.is_patient = False
            self._console.wake()

        is_searching = any(dialog.id == "tables" for dialog in self.runtime.home.scene.dialogs)
        if is_searching and self._patience is None:
            self._home.is_patient = True
            self._patience = asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, run_out)
        elif self._patience and not is_searching:
            self._patience.cancel()
            self._patience = None
