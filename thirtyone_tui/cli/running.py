"""Runs one command, and turns whatever stops it into one plain line and an exit code."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from importlib import import_module
from pathlib import Path

from thirtyone_tui.cli.arguments import language_flag, parse
from thirtyone_tui.cli.console import keep_window_open, prepare_console
from thirtyone_tui.cli.language import choose_language
from thirtyone_tui.crash_reports import report_all_faults
from thirtyone_tui.errors import PlainError
from thirtyone_tui.files.storage import check_links
from thirtyone_tui.i18n import ENGLISH, _, set_default_language

_INTERRUPTED = 130
_PLAYING_COMMANDS = ("menu", "host", "join", "play")


def main(argv: Sequence[str] | None = None) -> int:
    _open_closed_streams()
    if argv is None:  # the process is ours
        report_all_faults()
    codecs.register_error("in_ascii", _in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="in_ascii")
    prepare_console()
    with ExitStack() as afterwards:
        return _run(argv, afterwards)


def _run(argv: Sequence[str] | None, afterwards: ExitStack) -> int:
    try:
        choose_language(flag := language_flag(argv))
        arguments = parse(argv)
        if arguments.language != flag:  # it was abbreviated
            choose_language(arguments.language)
        if getattr(arguments, "json", False):
            set_default_language(ENGLISH)  # programs read it
        command = arguments.command or "menu"
        if command in _PLAYING_COMMANDS:
            afterwards.callback(keep_window_open)  # so that the bill, or an error, can be read
        if command in (*_PLAYING_COMMANDS, "stats"):
            check_links()
        if arguments.debug_log:
            from thirtyone_tui.cli.debug_log import start_debug_log

            start_debug_log(arguments.debug_log)
        module = "screen" if command in ("menu", "host", "join", "play") else command
        code: int = import_module(f"thirtyone_tui.cli.{module}").run(arguments)
        sys.stdout.flush()
    except PlainError as error:
        from thirtyone_protocol.text import strip_controls

        with suppress(OSError):  # the exit code still says it
            print(f"thirtyone: {strip_controls(str(error))}", file=sys.stderr)
        return error.exit_code
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        print("thirtyone:", _("The output cannot be written, because the disk is full."), file=sys.stderr)
        return 1
    return code


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    """Spells what a stream's encoding lacks in ASCII: "Straße" becomes "Strasse", and "30½" becomes "30.5"."""
    from anyascii import anyascii

    assert isinstance(error, UnicodeEncodeError)
    return anyascii(error.object[error.start : error.end].replace("½", ".5")) or "?", error.end


def _open_closed_streams() -> None:
    """Replaces each standard stream that was closed at the start, as by `2>&-`, which Python sets to None."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115 - open until the end
