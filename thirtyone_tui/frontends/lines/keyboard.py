"""Keys from a terminal or a Windows console, as they are pressed. prompt_toolkit reads them, and draws nothing."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys


def echoes_typing() -> bool:
    """Whether the terminal is to be shown what is typed. A shell in an editor shows that itself."""
    if sys.platform == "win32":
        return True
    import termios

    return bool(termios.tcgetattr(0)[3] & termios.ECHO)


def key_names(press: KeyPress) -> list[str]:
    """A character, or a key's name, for each key. Pasted text is so many keys."""
    if press.key is Keys.BracketedPaste:
        return ["c-m" if character == "\n" else character for character in press.data.replace("\r\n", "\n")]
    return [press.key.value if isinstance(press.key, Keys) else press.key]


@contextmanager
def reading_keys(pressed: Callable[[str], None], closed: Callable[[], None]) -> Iterator[None]:
    keyboard = create_input()

    def read() -> None:
        for key in (name for press in keyboard.read_keys() for name in key_names(press)):
            if key == "c-c":
                signal.raise_signal(signal.SIGINT)
            elif key == "c-z" and sys.platform != "win32":
                with keyboard.cooked_mode():
                    os.kill(0, signal.SIGTSTP)
            else:
                pressed(key)
        if keyboard.closed:
            closed()

    with _raw_mode(keyboard), keyboard.attach(read):
        yield


@contextmanager
def _raw_mode(keyboard: Input) -> Iterator[None]:
    """Sets raw mode, and sets it again after the process has been stopped, since the shell then sets its own."""
    with keyboard.raw_mode():
        if sys.platform == "win32":
            yield
            return
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGCONT, keyboard.raw_mode().__enter__)
        try:
            yield
        finally:
            loop.remove_signal_handler(signal.SIGCONT)
