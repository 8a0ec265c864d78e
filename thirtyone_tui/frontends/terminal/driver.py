"""What Textual's terminal driver does not offer."""

import codecs
import copy
import os
import select
import sys
from collections.abc import Callable
from threading import Event, Thread
from typing import Any

from textual.driver import Driver

from thirtyone_tui.frontends.terminal.alphabets import with_exact_columns


def extended(base: type[Driver], offer_write: Callable[[Callable[[str], None]], None]) -> type[Driver]:
    """The driver lends its `write` for the window's title, keeps columns straight, and reads keys in any encoding."""

    class ExtendedDriver(base):  # type: ignore[misc, valid-type]
        def __init__(self, *arguments: Any, **options: Any) -> None:  # noqa: ANN401
            super().__init__(*arguments, **options)
            offer_write(self.write)
            self.is_suspended = False

        def suspend_application_mode(self) -> None:
            self.is_suspended = True
            super().suspend_application_mode()

        def resume_application_mode(self) -> None:
            """Textual does this on any SIGCONT. A second start would lose the terminal's mode and hang the exit."""
            if self.is_suspended:
                self.is_suspended = False
                super().resume_application_mode()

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
