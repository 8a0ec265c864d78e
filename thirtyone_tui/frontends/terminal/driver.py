"""What Textual's terminal driver does not offer."""

import asyncio
import codecs
import copy
import os
import re
import select
import shutil
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import Any

from textual.app import App
from textual.driver import Driver

from thirtyone_tui.frontends.terminal.alphabets import with_exact_columns
from thirtyone_tui.frontends.terminal.base_screens.framed import SMALLEST

# With the kitty keyboard protocol, bare modifiers and input methods arrive as typing. TEXTUAL_DISABLE_KITTY_KEY is no
# remedy: the Windows driver ignores it and turns the protocol on, and then Esc and Ctrl+C are not understood.
_KITTY_KEYS_ON_OR_OFF = re.compile(r"\x1b\[[<>]\d*u")


def extended(base: type[Driver], offer_write: Callable[[Callable[[str], None]], None]) -> type[Driver]:
    """A driver that lends its `write` for the window's title, keeps columns straight, and reads keys in any encoding.

    It asks a small window to grow, and leaves the kitty keyboard protocol off. It also stops and continues the app
    between the event loop's calls. Textual does that inside its signal handlers, which hang if they interrupt a write
    or each other.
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
            columns, rows = shutil.get_terminal_size()
            if columns < SMALLEST.width or rows < SMALLEST.height:  # if this is ignored, the screen asks the player
                self.write(f"\x1b[8;{max(rows, SMALLEST.height)};{max(columns, SMALLEST.width)}t")

        def stop_application_mode(self) -> None:
            super().stop_application_mode()
            if sys.platform != "win32":
                asyncio.get_running_loop().remove_signal_handler(signal.SIGTSTP)

        def write(self, data: str) -> None:
            if not _KITTY_KEYS_ON_OR_OFF.fullmatch(data):
                super().write(with_exact_columns(data))

        def run_input_thread(self) -> None:
            """Recodes the keys, since Textual reads strict UTF-8 and a stray byte would end it. Unused on Windows."""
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
