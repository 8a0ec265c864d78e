"""Runs one command, and turns whatever stops it into one plain line and an exit code."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from thirtyone_tui.cli.arguments import parse
from thirtyone_tui.errors import PlainError

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old Windows console has no suit signs
    try:
        arguments = parse(argv)
        if arguments.debug_log:
            from thirtyone_tui.cli.debug_log import start_debug_log

            start_debug_log(arguments.debug_log)
        code: int = import_module(f"thirtyone_tui.cli.{arguments.command or 'menu'}").run(arguments)
        sys.stdout.flush()
    except PlainError as error:
        from thirtyone_protocol.text import strip_controls

        print(f"thirtyone: {strip_controls(str(error))}", file=sys.stderr)
        return error.exit_code
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return code
