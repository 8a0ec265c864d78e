"""Table talk."""

from thirtyone_protocol import Line, PersonId, Room
from thirtyone_protocol.room import Reaction
from thirtyone_tui.presenter.narration.voice import USUAL, Style

REACTIONS: dict[Reaction, tuple[str, str]] = {
    "clap": ("👏", "applauds"),
    "laugh": ("😄", "laughs"),
    "wow": ("😮", "gasps"),
    "groan": ("😩", "groans"),
}
"""The picture and the verb of each."""


def line(said: Line, room: Room, you: PersonId | None, style: Style = USUAL) -> str:
    """As in "Mia: hello", "Dad applauds 👏" and "Leo nudges you: it is your turn."."""
    if said.kind == "chat":
        return f"{said.by}: {said.text}"
    if said.kind == "reaction":
        picture, verb = next((both for name, both in REACTIONS.items() if name == said.text), ("", "reacts"))
        return f"{said.by} {verb} {'' if style.ascii else picture}".rstrip()
    if said.kind == "nudge":
        if said.to is not None and said.to == you:
            return f"{said.by} nudges you: it is your turn."
        slow = room.person(said.to)
        return f"{said.by} nudges {slow.name if slow else 'the table'}."
    return said.text
