"""Reports of faults, which say where the program was and never what it held.

People paste these into bug reports, and any variable or exception message may hold a password, a token, a key or a
card, as `KeyError('Kh')` does. So a report has only lines of source and the types of the exceptions.
"""

import logging
import os
import sys
import threading
import traceback
from collections.abc import Iterator


def crash_report(error: BaseException | None) -> str:
    return "".join(_parts(error, set())).rstrip()


class ReportFormatter(logging.Formatter):
    """A log formatter that writes an exception as a crash report."""

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = crash_report(record.exc_info[1]) if record.exc_info else None
        return super().format(record)


def report_all_faults() -> None:
    """Replaces each way in which Python prints an exception that nothing caught."""
    log = logging.getLogger(__name__)

    def report(error: BaseException | None) -> None:
        if not isinstance(error, SystemExit | KeyboardInterrupt):
            log.error("A fault.", exc_info=error)

    # asyncio and other libraries log their faults with a message that quotes tasks, arguments and packets.
    to_stderr = _StandardError(logging.WARNING)
    to_stderr.setFormatter(ReportFormatter("thirtyone: a fault was reported by %(name)s, line %(lineno)d."))
    logging.getLogger().addHandler(to_stderr)
    sys.excepthook = lambda _type, error, _traceback: report(error)
    threading.excepthook = lambda caught: report(caught.exc_value)
    sys.unraisablehook = lambda caught: report(caught.exc_value)


class _StandardError(logging.Handler):
    """A handler that looks `sys.stderr` up each time, since Textual replaces it while it draws."""

    def emit(self, record: logging.LogRecord) -> None:
        print(self.format(record), file=sys.stderr)


def _parts(error: BaseException | None, seen: set[int]) -> Iterator[str]:
    """An exception's causes come before it, as in Python's own tracebacks."""
    if error is None or id(error) in seen:
        return
    seen.add(id(error))
    grouped = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for earlier in (error.__cause__ or (None if error.__suppress_context__ else error.__context__), *grouped):
        yield from _parts(earlier, seen)
    yield "Traceback (most recent call last):\n"
    yield from traceback.format_tb(error.__traceback__)
    reason = f": {os.strerror(error.errno)}" if isinstance(error, OSError) and isinstance(error.errno, int) else ""
    yield f"{type(error).__qualname__}{reason}\n\n"
