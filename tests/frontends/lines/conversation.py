"""The whole lines front end in this process, on real services, with lines given as from a pipe."""

import asyncio
from contextlib import asynccontextmanager

from tests.net.loopback import eventually, laptop
from thirtyone_tui.app.commands import Start
from thirtyone_tui.cli.arguments import parse
from thirtyone_tui.frontends.lines.app import LinesApp
from thirtyone_tui.frontends.lines.console import Console


class Conversation:
    def __init__(self, services, start):
        self.services, self.said, self._heard, self._asked = services, "", 0, 0
        self.console = Console(self._write, is_live=False)
        self.app = LinesApp(services, start, self.console)
        self.task = asyncio.create_task(self.app.run())

    def _write(self, text):
        self.said += text
        return True

    def type(self, *lines):
        self.console.input.feed("".join(f"{line}\n" for line in lines))

    def answer_1_if_asked(self):
        before, self._asked = self._asked, self.said.count("\n1. ")
        if self._asked > before and not self.console.input.lines:
            self.type("1")

    async def hears(self, text):
        """Waits for the text after what was last waited for, and returns all that was said since then."""
        try:
            await asyncio.wait_for(eventually(lambda: text in self.said[self._heard :] or self.task.done()), 60)
        finally:
            assert not (self.task.done() and self.task.exception()), self.task.result()
            assert text in self.said[self._heard :], self.said
        start, self._heard = self._heard, self.said.index(text, self._heard) + len(text)
        return self.said[start:]

    async def parting(self):
        """Waits for it to quit, and returns what the command line then prints."""
        await self.task
        await self.services.leave()
        return self.services.parting_lines()


@asynccontextmanager
async def conversation(*argv, name="Ann"):
    arguments = parse(argv)
    table = arguments.table if arguments.command == "join" else None
    async with laptop(*argv) as services:
        talk = Conversation(services, Start(arguments.command, name, table, rules_given=True))
        try:
            yield talk
        finally:
            talk.task.cancel()
            await asyncio.wait([talk.task])
