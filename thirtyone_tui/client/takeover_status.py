"""What a screen needs to know about a takeover, beyond what the room says."""

from collections.abc import Iterable

from msgspec import Struct

from thirtyone_protocol import Line
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.phrases.takeover import DEALT_AGAIN, TAKEN_OVER
from thirtyone_tui.i18n.received import received


class Move(Struct, frozen=True):
    """This laptop has gone on to another host's table."""

    number: int
    """Counts the times that this has happened, from 1."""
    was_host: bool


class TakeoverStatus(Struct):
    """Shared by the seats of one laptop."""

    offered: bool = False
    """The host has been silent for long enough, and this laptop could go on from its copy."""
    needs_password: bool = False
    """The table has a password that was never typed here, so taking it over starts by asking for it."""
    seats_are_saved: bool = True
    """If not, they are lost with this app."""
    copy_is_damaged: bool = False
    """It would have been offered, but what the disk holds is not what the host sent."""
    move: Move | None = None
    """The latest."""


def what_happened(move: Move, lines: Iterable[Line]) -> list[str]:
    """As sentences. The new host's own line says whether the hand is dealt again."""
    codes = TAKEN_OVER.code, DEALT_AGAIN.code
    told = [received(line.phrase, line.text) for line in lines if line.phrase and line.phrase.code in codes]
    text = told[-1:] or [_("The evening goes on at another laptop.")]
    if move.was_host:
        text.append(_("This laptop is a guest now, and can quit without stopping the game."))
    return text
