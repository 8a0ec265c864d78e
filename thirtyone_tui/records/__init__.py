"""Games as text: writing, checking and replaying them, and the league that is worked out from them."""

from thirtyone_tui.records.writing import RecordWriter

__all__ = ["RecordWriter"]
