"""Lines of text at a table: says its news, and takes each typed line to the dialogue."""

from __future__ import annotations

import asyncio
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from thirtyone_tui.frontends.lines import descriptions
from thirtyone_tui.frontends.lines.commands import command_in
from thirtyone_tui.frontends.lines.console import Console
from thirtyone_tui.frontends.lines.dialogue import Dialogue
from thirtyone_tui.frontends.lines.questions import NumberedAnswer, NumberedQuestion
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.wording.joining import curtain

if TYPE_CHECKING:
    from thirtyone_tui.frontends.runtime import Runtime
    from thirtyone_tui.frontends.stay import Stay

_REPLY_SECONDS = 2.0


class SceneChangedError(Exception):
    """Ends the wait for a line, because the laptop has sat down at a table or has left it."""


class TableLines:
    def __init__(self, runtime: Runtime, stay: Stay, console: Console) -> None:
        self._runtime, self.stay, self._console, self._seating = runtime, stay, console, stay.seating
        self._was_my_turn, self._status = False, stay.seating.shown.status
        self._dialogue = Dialogue(stay.controller, console.say)

    def tell_news(self) -> None:
        before, self._status = self._status, self._seating.shown.status
        if (before, self._status) == ("reconnecting", "seated"):
            self._console.say(_("Back at the table."))
        self._dialogue.tell_news()
        if (before, self._status) == ("seated", "reconnecting") and self._is_suspended():
            self._console.say(*descriptions.payments(self._dialogue.scene))
        is_my_turn = self._dialogue.scene.your_turn
        if is_my_turn and not self._was_my_turn and self._runtime.app.settings.bell:
            self._console.ring()
        self._was_my_turn = is_my_turn

    async def take_lines(self) -> None:
        """Takes typed lines until the stay is over, and then raises `SceneChangedError`."""
        with self._ctrl_c_as_quit():
            self._console.ask_again()
            while True:
                await self._take_a_line()

    async def _take_a_line(self) -> None:
        line, dialogue = await self._console.read(self._question), self._dialogue
        if self._seating.awaited and not dialogue.scene.dialog and command_in(line) is None:
            self._seating.uncover()
            self._runtime.follow()
            return
        command = dialogue.take(line)
        if command and (work := self._runtime.carry_out(command)):
            await asyncio.wait([work])
        with suppress(TimeoutError):  # or the question would be asked again while its answer is on the way
            await asyncio.wait_for(self.stay.is_answered.wait(), _REPLY_SECONDS)
        self.stay.is_answered.set()
        if dialogue.is_waiting:
            self._console.put_aside()
        elif dialogue.has_answered or command:
            self._console.ask_again()

    def _question(self) -> NumberedQuestion | None:
        if self._runtime.stay is not self.stay or self._runtime.is_moving:
            raise SceneChangedError
        if (awaited := self._seating.awaited) and awaited.state.me and not self._dialogue.scene.dialog:
            words = curtain(awaited.state.me.name)
            return NumberedQuestion((words.request,), (NumberedAnswer("uncover", words.answer),), words.request)
        return self._dialogue.question()

    def _is_suspended(self) -> bool:
        goodbye = self._seating.shown.goodbye
        return goodbye is not None and goodbye.code == "suspended" and not goodbye.new_host

    @contextmanager
    def _ctrl_c_as_quit(self) -> Iterator[None]:
        """Has Ctrl+C type `quit`, so that a host is warned first, as on the screen."""
        if not self._console.input.is_live:
            yield
            return
        loop = asyncio.get_running_loop()
        before = signal.signal(signal.SIGINT, lambda *_args: loop.call_soon_threadsafe(self._console.interrupt))
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, before)
