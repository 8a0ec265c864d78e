"""What Textual's terminal driver does not offer."""

import asyncio
import codecs
import copy
import os
import select
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import Any

from textual.app import App
from textual.driver import Driver

from thirtyone_tui.frontends.terminal.alphabets import with_exact_columns


def extended(base: type[Driver], offer_write: Callable[[Callable[[str], None]], None]) -> type[Driver]:
    """The driver lends its `write` for the window's title, keeps columns straight, and reads keys in any encoding.

    It also stops and continues the app between the event loop's calls. Textual does that inside its signal handlers,
    which hang if they interrupt a write or each other.
    """

    class ExtendedDriver(base):  # type: ignore[misc, valid-type]
        def __init__(self, app: App[Any], **options: Any) -> None:  # noqa: ANN401
            super().__init__(app, **options)
            offer_write(self.write)
            self.app = app
            if sys.platform != "win32":
                signal.signal(signal.SIGTSTP, signal.SIG_DFL)
                signal.signal(signal.SIGCONT, signal.SIG_DFL)

        def start_application_mode(self) -> None:
            if sys.platform != "win32":
                asyncio.get_running_loop().add_signal_handler(signal.SIGTSTP, _stop_until_in_foreground, self.app)
            super().start_application_mode()

        def stop_application_mode(self) -> None:
            super().stop_application_mode()
            if sys.platform != "win32":
                asyncio.get_running_loop().remove_signal_handler(signal.SIGTSTP)

        def write(self, data: str) -> None:
            super().write(with_exact_columns(data))

        def run_input_thread(self) -> None:
            """Not on Windows. Textual reads strict UTF-8, and one stray byte would end the app."""
            reader, (utf8, sink) = copy.copy(self), os.pipe()
            reader.fileno, reader.process_message = utf8, self.process_message
            recoder = Thread(target=_recode, args=(self.fileno, sink, self.exit_event), daemon=True)
            recoder.start()
            base.run_input_thread(reader)  # type: ignore[attr-defined]
            recoder.join()
            os.close(utf8)
            os.close(sink)

    return ExtendedDriver


if sys.platform != "win32":
    import termios

    def _stop_until_in_foreground(app: App[Any]) -> None:
        with app.suspend():
            signal.raise_signal(signal.SIGSTOP)
            with suppress(termios.error):  # the terminal has been closed
                termios.tcdrain(0)  # after the shell's `bg`, this stops the process again until `fg`


def _recode(source: int, sink: int, stop: Event) -> None:
    decode = codecs.getincrementaldecoder(sys.stdin.encoding)("replace").decode
    while not stop.is_set():
        if select.select([source], [], [], 0.2)[0]:
            try:
                typed = os.read(source, 4096)
            except OSError:
                return
            if not typed:  # the terminal has been closed
                return
            os.write(sink, decode(typed).encode())
