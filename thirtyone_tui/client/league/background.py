"""Slow work, done a step at a time in a thread so that it can be dropped between any two."""

import asyncio
from collections.abc import Callable, Iterator
from typing import TypeAlias

Work: TypeAlias = Iterator[bool]
"""Work that yields after each step, saying whether there is something new to show."""


class Background:
    def __init__(self, changed: Callable[[], None]) -> None:
        """`changed` is called on the event loop."""
        self.changed = changed
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def start(self, name: str, work: Work) -> None:
        """Starts work, in the place of any that has the same name."""
        if name in self._tasks:
            self._tasks[name].cancel()
        self._tasks[name] = asyncio.get_running_loop().create_task(self._run(work))

    def stop(self) -> None:
        while self._tasks:
            self._tasks.popitem()[1].cancel()

    async def _run(self, work: Work) -> None:
        while (is_news := await asyncio.to_thread(next, work, None)) is not None:
            if is_news:
                self.changed()
