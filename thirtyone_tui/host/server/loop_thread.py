"""An event loop in a thread of its own, so that a stuck terminal stalls nobody at the table."""

import asyncio
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from typing import Any, TypeVar

_Result = TypeVar("_Result")


class LoopThread:
    def __init__(self, main: Coroutine[Any, Any, None]) -> None:
        """The loop runs from `start` until `main` returns. Then whatever else is on it is cancelled."""
        # Windows's own kind of loop would take the signals' wake-up away from the thread that makes it.
        self.loop = asyncio.SelectorEventLoop()
        self.finished: Future[None] = Future()
        self.finished.set_running_or_notify_cancel()  # so that a waiter who gives up cannot cancel it
        self._thread = threading.Thread(target=self._run, args=(main,), name="table", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def join(self) -> None:
        self._thread.join()

    def submit(self, work: Coroutine[Any, Any, _Result]) -> Future[_Result]:
        """Runs work on the loop, from any thread. If the loop has closed, the result is cancelled."""
        try:
            return asyncio.run_coroutine_threadsafe(work, self.loop)
        except RuntimeError:  # the loop has closed
            work.close()
            cancelled: Future[_Result] = Future()
            cancelled.cancel()
            return cancelled

    def _run(self, main: Coroutine[Any, Any, None]) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self.loop) as runner:
                runner.run(main)
        except BaseException as error:
            self.finished.set_exception(error)
        else:
            self.finished.set_result(None)
