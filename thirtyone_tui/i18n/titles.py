"""What a table is called."""

from thirtyone_protocol import Room
from thirtyone_tui.i18n.language import _

UNTITLED = "Thirty-One"
"""The title that is sent for a table with neither a title nor a host to be named after."""


def table_of(name: str) -> str:
    """The name of a table whose host gave it no title."""
    return _("{name}'s table", name=name)


def table_title(room: Room) -> str:
    return worded_title(room.title, room.named_after)


def worded_title(title: str, named_after: str) -> str:
    """In this device's language, unless the host typed it."""
    if named_after:
        return table_of(named_after)
    return _("Thirty-One") if title == UNTITLED else title
