"""A log to attach to a bug report. Code logs the kinds of messages, never cards, tokens, passwords or chat."""

import logging
import platform
from pathlib import Path

from thirtyone_tui import __version__
from thirtyone_tui.crash_reports import ReportFormatter
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.causes import cause


def start_debug_log(path: Path) -> None:
    try:
        handler = logging.FileHandler(path, encoding="utf-8")
    except OSError as error:
        raise BadInputError(_("Cannot write the debug log {path}: {cause}.", path=path, cause=cause(error))) from None
    handler.setFormatter(ReportFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    # Only our own loggers: a library's may print whole packets and addresses with codes in them.
    log = logging.getLogger("thirtyone_tui")
    log.addHandler(handler)
    log.setLevel(logging.DEBUG)
    log.info("thirtyone %s, Python %s, %s", __version__, platform.python_version(), platform.platform())
