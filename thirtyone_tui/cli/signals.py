"""A tidy end on a signal, for the commands that do not use the full screen."""

import asyncio
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

_ENDINGS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


def is_ctrl_c(stop: asyncio.CancelledError) -> bool:
    return stop.args == (signal.SIGINT,)


def run_until_signalled(work: Coroutine[Any, Any, None]) -> None:
    """Runs `work`. A signal cancels it, with its number as the message, so that its `finally` tells the table."""

    async def main() -> None:
        loop, task = asyncio.get_running_loop(), asyncio.create_task(work)

        def stop(number: int, _: object) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(lambda: task.cancelling() or task.cancel(number))

        # Under nohup, a closed terminal is meant to be ignored.
        endings = [each for each in _ENDINGS if each.name != "SIGHUP" or signal.getsignal(each) is not signal.SIG_IGN]
        before = {ending: signal.signal(ending, stop) for ending in endings}
        if sys.platform != "win32":
            # A loop with a handler of its own wakes for every signal, also for one that another thread was given.
            loop.add_signal_handler(signal.SIGTERM, stop, signal.SIGTERM, None)
        try:
            with suppress(asyncio.CancelledError):
                await task
        finally:
            for ending, handler in before.items():
                signal.signal(ending, handler)

    asyncio.run(main())
