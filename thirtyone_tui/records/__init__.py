"""Games as text: writing, reading, checking and replaying their records."""

from thirtyone_tui.records.writing import RecordWriter

__all__ = ["RecordWriter"]
