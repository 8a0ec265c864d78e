"""Runs an app in a real terminal, which may be closed under it at any moment."""

import asyncio
import io
import os
import signal
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal.shell import Shell

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


def run(app: Shell, afterwards: Callable[[bool], Awaitable[None]] | None = None) -> None:
    """`afterwards` is told whether a signal or a fault ended the app, and not the player."""
    signalled = False

    def end_on_a_signal() -> None:
        nonlocal signalled
        signalled = True
        app.exit()

    async def to_the_end() -> None:
        _on_signals(end_on_a_signal)
        try:
            await app.run_async(mouse=False)  # so that the mouse still selects text, such as the table's address
        finally:
            if afterwards:
                await afterwards(signalled or app.return_code != 0 or app.failure is not None)

    if not (os.isatty(0) or os.isatty(2)):
        raise PlainError("This needs a terminal. Without one, use 'host --headless' or 'join --bot LEVEL'.")
    with _output_that_cannot_fail():
        asyncio.run(to_the_end())
    if app.failure:
        raise app.failure
    if app.return_code and os.isatty(2):
        raise PlainError("That was a fault in thirtyone. Start it again to get back to your game.")


def _on_signals(end: Callable[[], None]) -> None:
    """Left to itself, a closed terminal ends the process without running any `finally`."""
    if sys.platform == "win32":
        return

    def hang_up() -> None:
        if not os.isatty(2):  # the terminal has really gone, and printing the totals would fail
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, 1)
            os.dup2(nowhere, 2)
        end()

    loop = asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGHUP, hang_up)
    loop.add_signal_handler(signal.SIGTERM, end)
    loop.add_signal_handler(signal.SIGINT, end)


class _Forgiving(io.FileIO):
    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return super().write(data)
        except OSError:
            return memoryview(data).nbytes


@contextmanager
def _output_that_cannot_fail() -> Iterator[None]:
    """Textual's writer thread dies on a closed terminal, and the app then waits for ever on its full queue."""
    real = sys.__stderr__
    if sys.platform != "win32" and real:
        raw = io.BufferedWriter(_Forgiving(real.fileno(), "w", closefd=False))
        sys.__stderr__ = io.TextIOWrapper(raw, real.encoding, errors="replace")  # type: ignore[misc]
    try:
        yield
    finally:
        sys.__stderr__ = real  # type: ignore[misc]
