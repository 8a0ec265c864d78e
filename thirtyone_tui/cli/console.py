"""Puts right what the environment says about the terminal, and what Windows' console does differently."""

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from thirtyone_tui.i18n import _

if TYPE_CHECKING:
    from logging import LogRecord

_DARWIN_OF_MACOS_26 = 25


def prepare_console() -> None:
    """Sets the console up. Call it before anything is printed."""
    with suppress(OSError, ValueError):  # the output is not a terminal
        columns = os.environ.get("COLUMNS", "")
        if 0 < os.get_terminal_size(sys.stdout.fileno()).columns < int(columns):
            del os.environ["COLUMNS"]  # a smaller number may be a wish, but a larger one is left from another window
    if _lacks_true_colour():
        os.environ.pop("COLORTERM", None)
    if sys.platform == "win32":
        import logging

        from colorama import just_fix_windows_console

        just_fix_windows_console()  # until it is asked, the old console shows escape sequences as text
        logging.getLogger("asyncio").addFilter(_is_worth_printing)


def keep_window_open() -> None:
    """Waits for Enter if Windows would close the window with the program, as it does after a double click."""
    if sys.platform == "win32" and sys.stdin.isatty() and sys.stdout.isatty():
        from shellingham import detect_shell

        try:
            detect_shell()
        except OSError:  # no shell started this program
            with suppress(EOFError, KeyboardInterrupt, OSError):
                input(_("Press Enter to close this window."))


def _lacks_true_colour() -> bool:
    """Whether this terminal has at most 256 colours, although a profile or an outer terminal may have set COLORTERM."""
    if sys.platform == "darwin" and os.environ.get("TERM_PROGRAM") == "Apple_Terminal":
        return int(os.uname().release.partition(".")[0]) < _DARWIN_OF_MACOS_26
    return os.environ.get("TERM") == "linux" or "STY" in os.environ  # the Linux console, or GNU Screen


def _is_worth_printing(record: "LogRecord") -> bool:
    """Filters out the traceback that asyncio logs on Windows when it closes a connection that was already reset."""
    error = record.exc_info[1] if record.exc_info else None
    return not (isinstance(error, ConnectionError) and "_call_connection_lost" in record.getMessage())
