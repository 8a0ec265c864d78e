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
from thirtyone_tui.frontends.terminal.base_app import BaseApp
from thirtyone_tui.i18n import _

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


def run(make_app: Callable[[], BaseApp], afterwards: Callable[[bool], Awaitable[None]] | None = None) -> None:
    """Runs the app. `afterwards` is told whether a signal or a fault ended it, and not the player."""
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

    screen = next((stream for stream in (sys.__stderr__, sys.__stdout__) if stream and stream.isatty()), None)
    if screen is None or not os.isatty(0):
        raise PlainError(
            _("This needs a terminal. Without one, add --plain, or use 'host --headless' or 'join --bot LEVEL'.")
        )
    if all(os.get_terminal_size(screen.fileno())):  # a serial line does not know its size
        for stale in ("COLUMNS", "LINES"):  # Textual would believe these over the window, even after a resize
            os.environ.pop(stale, None)
    with _drawing_on(screen):
        app = make_app()
        asyncio.run(to_the_end())
    if app.failure:
        raise app.failure
    if app.return_code and screen.isatty():
        raise PlainError(_("That was a fault in thirtyone. Start it again to get back to your game."))


def _on_signals(end: Callable[[], None]) -> None:
    """Ends the app tidily on a signal. Otherwise a closed terminal ends the process without running any `finally`."""
    if sys.platform == "win32":
        return

    def hang_up() -> None:
        if not os.isatty(0):  # the terminal has really gone, and printing the totals would fail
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
def _drawing_on(screen: io.TextIOWrapper) -> Iterator[None]:
    """Points both standard streams at the screen, since Textual draws on one and measures the other."""
    real = sys.__stdout__, sys.__stderr__
    if sys.platform != "win32":
        # Textual's writer thread dies on a closed terminal, and the app then waits for ever on its full queue.
        raw = io.BufferedWriter(_Forgiving(screen.fileno(), "w", closefd=False))
        screen = io.TextIOWrapper(raw, screen.encoding, errors="replace")
    sys.__stdout__ = sys.__stderr__ = screen  # type: ignore[misc]
    try:
        yield
    finally:
        sys.__stdout__, sys.__stderr__ = real  # type: ignore[misc]
