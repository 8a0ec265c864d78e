"""Games as text: writing, checking and replaying them, and the league that is worked out from them."""

from thirtyone_tui.records.scribe import Scribe

__all__ = ["Scribe"]
