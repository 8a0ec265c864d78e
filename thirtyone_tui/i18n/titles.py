"""What a table is called."""

from thirtyone_protocol import Room
from thirtyone_tui.i18n.language import _


def table_of(name: str) -> str:
    """The name of a table whose host gave it no title."""
    return _("{name}'s table", name=name)


def table_title(room: Room) -> str:
    return table_of(room.named_after) if room.named_after else room.title
