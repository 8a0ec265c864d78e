"""Says lines, and asks questions. It decides which question a typed line was meant for."""

import asyncio
import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from thirtyone_tui.errors import BadInputError
from thirtyone_tui.frontends.lines.commands import command_in, help_lines
from thirtyone_tui.frontends.lines.line_input import LineInput
from thirtyone_tui.frontends.lines.output import Output
from thirtyone_tui.frontends.lines.questions import NumberedAnswer, NumberedQuestion, by_label, by_number, not_an_answer
from thirtyone_tui.i18n import _

WAIT = "keep_waiting"
"""The id of a first answer that does nothing, for a question that need not be answered."""

_SLIP_SECONDS = 0.6
_PIPE_PATIENCE_SECONDS = 2.0
_BURYING_LINES, _QUIET_SECONDS = 3, 2.0


class QuitError(Exception):
    """The player has quit, or the input has ended."""


class Console:
    def __init__(self, write: Callable[[str], bool], *, is_live: bool) -> None:
        """`write` says whether anybody is still reading."""
        self._write, self.has_reader = write, True
        self._woken = asyncio.Event()
        self.input = LineInput(self._send, self._input_changed, is_live=is_live)
        self._output = Output(self._send, self.input, self.wake)
        self._question: NumberedQuestion | None = None
        self._is_open = self._is_unsaid = False
        self._answerable_from = self._said_at = self._asked_at = self._slip_seconds = 0.0
        self._lines_since_asking = 0

    @contextmanager
    def running(self) -> Iterator[None]:
        """Reads standard input meanwhile, and in the end writes what is still to be written."""
        try:
            with self.input.reading():
                yield
        finally:
            self._output.flush()

    def say(self, *lines: str) -> None:
        if said := [line for line in lines if line]:
            self._said_at = time.monotonic()
            self._lines_since_asking += len(said)
            self._output.say(said)
            if self._lines_since_asking >= _BURYING_LINES:
                self.wake()

    def ring(self) -> None:
        self._send("\a")

    def interrupt(self) -> None:
        """Drops what was being typed, and types `quit` instead."""
        self._send("\n")
        self.input.put("quit")

    def wake(self) -> None:
        """Has `read` look again, since the question may have changed."""
        self._woken.set()

    def ask_again(self) -> None:
        self._question = None

    def put_aside(self) -> None:
        """Stops the question from taking lines from a pipe, until it changes."""
        self._is_open = False

    async def read(self, current: Callable[[], NumberedQuestion | None]) -> str:
        """Asks the question, and any that takes its place, until there is a line for it or a command."""
        while self.has_reader:
            self._woken.clear()
            self._ask(question := current())
            if not self.input.lines:
                self.input.want_more()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._woken.wait(), self._seconds_until_repeating())
            elif (delay := self._delay(self.input.lines[0].text)) != 0:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._woken.wait(), delay)
            else:
                await asyncio.sleep(0)  # however fast lines come, the table gets its turn
                if current() == question and (text := self._take_line(question)) is not None:
                    return text
        raise QuitError

    async def choose(self, text: Sequence[str], answers: Sequence[NumberedAnswer]) -> NumberedAnswer:
        """Asks a question that is not at a table, and returns the answer that is chosen."""
        while True:
            typed = await self.answer_to(NumberedQuestion(tuple(text), tuple(answers)))
            try:
                if answer := by_number(typed, answers) or by_label(typed, answers):
                    return answer
                raise not_an_answer(typed)
            except BadInputError as error:
                self.say(str(error))

    async def answer_to(
        self, question: NumberedQuestion | Callable[[], NumberedQuestion | None], *, again: bool = True
    ) -> str:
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

    def _input_changed(self) -> None:
        self._output.follow_typing()
        self.wake()

    def _ask(self, question: NumberedQuestion | None) -> None:
        before, self._question = self._question, question
        self.input.is_secret = question is not None and question.is_secret
        if question is None:
            self._is_open = self._is_unsaid = False
            return
        if before is None or before.identity != question.identity:
            # Somebody who was about to answer the question before needs a moment to notice that it has gone.
            was_due = before is not None and self._is_open and not _can_wait(before)
            self._is_open = self._is_unsaid = True
            self._answerable_from, self._slip_seconds = math.inf, _SLIP_SECONDS if was_due else 0
        elif not self._is_unsaid:
            self.say(*question.lines_since(before))
        is_typing = self._output.is_holding or (self.input.is_live and bool(self.input.lines))
        if (self._is_unsaid or self._seconds_until_repeating() == 0) and not is_typing:
            self._say_question(question)

    def _say_question(self, question: NumberedQuestion, *, in_full: bool = False) -> None:
        if not self._output.is_mid_burst():
            self._output.next_page.clear()  # it may hold the answers to an earlier question
        self.say(*question.lines(in_full=in_full))
        self._is_unsaid, self._asked_at, self._lines_since_asking = False, time.monotonic(), 0
        if self._answerable_from == math.inf:
            self._answerable_from = self._asked_at + self._slip_seconds

    def _seconds_until_repeating(self) -> float | None:
        """How long until a question that news has buried is asked again. None for any other question."""
        is_buried = self._question and self._question.is_pressing and self._lines_since_asking >= _BURYING_LINES
        if not (is_buried and self.input.is_live) or self._output.is_holding or self._output.next_page:
            return None
        return max(self._said_at + _QUIET_SECONDS - time.monotonic(), 0)

    def _delay(self, text: str | None) -> float | None:
        """How long a piped line waits for a question.

        If none comes, a command or the end of input waits only a little.
        """
        if self.input.is_live or self._is_open:
            return 0
        if text is not None and command_in(text) is None:
            return None
        return max(self._said_at + _PIPE_PATIENCE_SECONDS - time.monotonic(), 0)

    def _take_line(self, question: NumberedQuestion | None) -> str | None:
        text, began = self.input.lines.popleft()
        if text is None:
            raise QuitError
        if self._output.next_page and not text.strip():
            self._output.turn_page()
            return None
        self._output.next_page.clear()
        if question is None:
            return text
        if command := command_in(text):
            # Each key cuts speech off, so a question that came around the time of typing may not have been heard.
            was_cut_off = began < self._asked_at or (command.name == "say" and question.is_pressing)
            self._is_unsaid |= was_cut_off and self.input.is_live
            return text
        if self.input.is_live and began < self._answerable_from and text.strip():
            self.say(_("That was typed before this question, so it was not used. Answer again."))
        elif text.strip() or (question.takes_text and not self._is_unsaid):
            return text
        self._say_question(question, in_full=not text.strip())
        return None

    def _send(self, text: str) -> None:
        if self.has_reader and not self._write(text):
            self.has_reader = False
            self._woken.set()


def _can_wait(question: NumberedQuestion) -> bool:
    return any(answer.id == WAIT for answer in question.answers)
