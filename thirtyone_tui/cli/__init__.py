"""The command line. A command imports what it needs only when it runs, so that each starts quickly."""

from thirtyone_tui.cli.running import main

__all__ = ["main"]
