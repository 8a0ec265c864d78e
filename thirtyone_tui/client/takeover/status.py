"""What a screen needs to know about a takeover, beyond what the room says."""

from dataclasses import dataclass

from thirtyone_protocol import Room
from thirtyone_tui.i18n import _, ngettext


@dataclass(frozen=True)
class SetAside:
    """Play that this laptop saw, and that the table it is at now does not have."""

    number: int
    """Counts the times that this has happened, from 1."""
    hands: int
    games: int
    room: Room | None
    """The other table as it last was, with the totals that no longer stand."""


@dataclass
class TakeoverStatus:
    """Shared by the seats of one laptop."""

    offered: bool = False
    """The host has been silent for long enough, and this laptop could go on from its copy."""
    needs_password: bool = False
    """The table has a password that was never typed here, so taking it over starts by asking for it."""
    seats_are_saved: bool = True
    """If not, they are lost with this app."""
    set_aside: SetAside | None = None
    """The latest."""


def what_was_set_aside(hands: int, games: int) -> list[str]:
    """As sentences."""
    text = [_("The evening went on at two tables. Only the lives and totals of the one that goes on stand.")]
    if hands:
        text.append(
            ngettext("{count} hand from the other is set aside.", "{count} hands from the other are set aside.", hands)
        )
    if games:
        text.append(
            ngettext("{count} game that ended there is void.", "{count} games that ended there are void.", games)
        )
    return [*text, _("That play is kept as a record, which the league does not count.")]
