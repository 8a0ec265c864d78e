"""One person at either front end of a laptop, so that a test of what both must do is written once.

Each chooses an action by the keys or the typed lines that its front end offers for it.
"""

import asyncio
from contextlib import asynccontextmanager

import pytest

from tests.frontends.lines.conversation import Conversation
from tests.frontends.terminal.laptop import started
from tests.frontends.terminal.services import FakeServices
from tests.net.loopback import eventually
from thirtyone_tui.app.commands import Start
from thirtyone_tui.client.search import Search
from thirtyone_tui.frontends.terminal.keys import DEFAULT_KEYS
from thirtyone_tui.presenter.core.actions import Entry, Menu

KEYS = {action: keys[0] for scope in DEFAULT_KEYS.values() for action, keys in scope.items()}


class User:
    def __init__(self, runtime):
        self.runtime, self.laptop = runtime, runtime.app.laptop

    @property
    def scene(self):
        return self.runtime.controller.scene

    async def finds(self, *tables):
        await eventually(lambda: self.laptop.show)
        self.laptop.show(Search(tables))
        await self.settle()

    async def settle(self):
        raise NotImplementedError


class AtTheKeys(User):
    def __init__(self, terminal):
        super().__init__(terminal.app.runtime)
        self._terminal = terminal

    def __repr__(self):
        return self._terminal.text

    def is_told(self, words):
        return self._terminal.says(words)

    async def settle(self):
        await self._terminal.settle()

    async def choose(self, action_id, text=""):
        """A setting goes to its next value, and a field gets the text."""
        terminal, action, dialog = self._terminal, self.runtime.controller.action(action_id), self.scene.dialog
        screen = terminal.app.screen
        if isinstance(dialog, Entry):
            await terminal.press("ctrl+u")
            await terminal.type(text)
            return await terminal.press("enter")
        if keys := [
            key for key, each in (screen.shortcuts if dialog else screen.keyed).items() if each.id == action_id
        ]:
            await terminal.press(KEYS[keys[0]])
        elif isinstance(dialog, Menu) and action not in dialog.items:  # Enter is for it, from any row
            await terminal.press("enter")
        else:
            await terminal.go_to(action_id)
            await terminal.press("right" if action.choices else "enter")
        return await self.choose(action_id, text) if action.field else None


class AtTheLines(User):
    def __init__(self, talk):
        super().__init__(talk.app.runtime)
        self._talk = talk

    def __repr__(self):
        return self._talk.said

    def is_told(self, words):
        return words in self._talk.said

    async def settle(self):
        """Until every typed line is taken, and the front end waits for the next."""
        talk, evening, before = self._talk, lambda: self.laptop.evening, None
        while before != (before := (talk.said, len(talk.console.input.lines))) and not talk.task.done():
            for _turn in range(20):
                await asyncio.sleep(0)
                if evening():
                    evening().deliver()

    async def choose(self, action_id, text=""):
        action, dialog = self.runtime.controller.action(action_id), self.scene.dialog
        if isinstance(dialog, Menu) and dialog.typed == action_id:
            return await self._type(text)
        if not dialog and action_id not in self._answers:
            await self._type("menu")
        await self._type(self._answers.index(action_id) + 1)
        return await self._type(2 if action.choices else text) if action.choices or action.field else None

    @property
    def _answers(self):
        return [answer.id for answer in self._talk.console._question.answers]

    async def _type(self, line):
        self._talk.type(line)
        await self.settle()


@asynccontextmanager
async def at_the_keys(kind="menu", laptop=None, *, name="Ann", **start):
    async with started(kind, laptop, name=name, **start) as terminal:
        yield AtTheKeys(terminal)


@asynccontextmanager
async def at_the_lines(kind="menu", laptop=None, *, name="Ann", **start):
    talk = Conversation(laptop or FakeServices(), Start(kind, name, **start))
    try:
        await (user := AtTheLines(talk)).settle()
        yield user
    finally:
        talk.task.cancel()
        await asyncio.wait([talk.task])
    assert talk.task.cancelled() or talk.task.result() is None


in_both_front_ends = pytest.mark.parametrize("opened", [at_the_keys, at_the_lines], ids=["terminal", "lines"])
