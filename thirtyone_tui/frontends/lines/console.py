"""Says lines, and asks questions. It decides which question a typed line was meant for."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from thirtyone_protocol.text import strip_controls
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.frontends.lines.commands import command_in, help_lines
from thirtyone_tui.frontends.lines.line_input import LineInput
from thirtyone_tui.frontends.lines.questions import Answer, Question, by_label, by_number, not_an_answer
from thirtyone_tui.i18n import _

WAIT = "keep_waiting"
"""The id of a first answer that does nothing, for a question that need not be answered."""

_SLIP_SECONDS = 0.6
_PIPE_PATIENCE_SECONDS = 2.0


class QuitError(Exception):
    """The player has quit, or the input has ended."""


class Console:
    def __init__(self, write: Callable[[str], bool], *, is_live: bool) -> None:
        """`write` says whether anybody is still reading."""
        self._write, self.has_reader = write, True
        self._woken = asyncio.Event()
        self.input = LineInput(self._put, self._woken.set, is_live=is_live)
        self._question: Question | None = None
        self._is_open = False
        self._answerable_from = self._said_at = 0.0
        self._typing_is_shown = True

    def say(self, *lines: str) -> None:
        """What is being typed is written again below, so that it can be finished."""
        if text := "".join(f"{strip_controls(line)}\n" for line in lines if line):
            self._said_at = time.monotonic()
            if self.input.unfinished and self._typing_is_shown:
                self._typing_is_shown, text = False, f"\n{text}"
                asyncio.get_running_loop().call_soon(self._show_typing)
            self._send(text)

    def ring(self) -> None:
        self._send("\a")

    def interrupt(self) -> None:
        """Drops what was being typed, and types `quit` instead."""
        self._send("\n")
        self.input.put("quit")

    def wake(self) -> None:
        """The question may have changed."""
        self._woken.set()

    def ask_again(self) -> None:
        self._question = None

    def put_aside(self) -> None:
        """Until it changes, the question takes no more lines from a pipe."""
        self._is_open = False

    async def read(self, current: Callable[[], Question | None]) -> str:
        """Asks the question, and any that takes its place, until there is a line for it or a command."""
        while self.has_reader:
            self._woken.clear()
            self._ask(question := current())
            if not self.input.lines:
                self.input.want_more()
                await self._woken.wait()
            elif (delay := self._delay(self.input.lines[0].text)) != 0:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._woken.wait(), delay)
            else:
                await asyncio.sleep(0)  # however fast lines come, the table gets its turn
                if current() == question and (text := self._take_line(question)) is not None:
                    return text
        raise QuitError

    async def choose(self, text: Sequence[str], answers: Sequence[Answer]) -> Answer:
        """For a question that is not at a table."""
        while True:
            typed = await self.answer_to(Question(tuple(text), tuple(answers)))
            try:
                if answer := by_number(typed, answers) or by_label(typed, answers):
                    return answer
                raise not_an_answer(typed)
            except BadInputError as error:
                self.say(str(error))

    async def answer_to(self, question: Question | Callable[[], Question | None], *, again: bool = True) -> str:
        """The next line that is not a command, for a question that is not at a table."""
        current = question if callable(question) else lambda: question
        if again:
            self.ask_again()
        while True:
            typed = await self.read(current)
            command, asked = command_in(typed), current()
            if command is None or (asked and asked.takes_text and command.name not in ("help", "quit")):
                return typed
            if asked and (answer := next((each for each in asked.answers if each.id == command.name), None)):
                return answer.label
            if command.name == "quit":
                raise QuitError
            self.say(*help_lines() if command.name == "help" else [_("You are not at a table yet.")])

    def _ask(self, question: Question | None) -> None:
        before, self._question = self._question, question
        self.input.is_secret = question is not None and question.is_secret
        if question is None:
            self._is_open = False
        elif before is None or before.identity != question.identity:
            self.say(*question.lines())
            # Somebody who was about to answer the question before needs a moment to notice that it has gone.
            was_due = before is not None and self._is_open and all(each.id != WAIT for each in before.answers)
            self._is_open, self._answerable_from = True, time.monotonic() + (_SLIP_SECONDS if was_due else 0)
        else:
            self.say(*(line for line in question.text if line not in before.text))

    def _delay(self, text: str | None) -> float | None:
        """A piped line waits for a question. If none comes, a command or the end of input waits only a little."""
        if self.input.is_live or self._is_open:
            return 0
        if text is not None and command_in(text) is None:
            return None
        return max(self._said_at + _PIPE_PATIENCE_SECONDS - time.monotonic(), 0)

    def _take_line(self, question: Question | None) -> str | None:
        text, began = self.input.lines.popleft()
        if text is None:
            raise QuitError
        if question is None:
            return text
        is_command = command_in(text) is not None
        if self.input.is_live and began < self._answerable_from and text.strip() and not is_command:
            self.say(_("That was typed before this question, so it was not used. Answer again."))
        elif text.strip() or question.takes_text:
            return text
        self.say(*question.lines(in_full=not text.strip()))
        return None

    def _show_typing(self) -> None:
        if not self._typing_is_shown:
            self._typing_is_shown = True
            self._send(self.input.unfinished)

    def _put(self, echo: str) -> None:
        if self._typing_is_shown:
            self._send(echo)

    def _send(self, text: str) -> None:
        if self.has_reader and not self._write(text):
            self.has_reader = False
            self._woken.set()
