"""The saved settings that the command line needs before any front end runs."""

import os
from argparse import Namespace
from typing import TYPE_CHECKING

from thirtyone_tui.files.storage import home

if TYPE_CHECKING:
    from thirtyone_tui.app.settings import Settings


def saved_settings() -> "Settings | None":
    """The saved settings, or None if there is no file, which spares a quick command the imports."""
    try:
        (home() / "settings.toml").stat()
    except OSError:
        return None
    from thirtyone_tui.app.settings_file import SettingsFile

    return SettingsFile().settings


def wants_plain(arguments: Namespace) -> bool:
    if arguments.plain or os.environ.get("TERM") == "dumb":
        return True
    settings = saved_settings()
    return settings is not None and settings.plain
