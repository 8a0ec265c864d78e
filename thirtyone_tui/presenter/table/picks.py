"""What one player has picked, seen or been told so far. The table knows none of it."""

from msgspec import Struct
from msgspec.structs import replace

from thirtyone_protocol import Advice, Card, Line, Move, PastShowdown, SetRules


class Picks(Struct, frozen=True, kw_only=True):
    cards: tuple[Card, ...] = ()
    """Picked towards a move, oldest first."""
    asked: Move | None = None
    """Asked for by name, and waiting for a yes."""
    advice: Advice | None = None
    sent: bool = False
    """A move is on its way, and no second one may follow it."""
    reminder: Line | None = None
    """A nudge or the clock's warning, about this turn."""
    problem: str = ""
    """Why the latest action did nothing."""
    results: bool = False
    """The game is over, and the player has gone on from its last showdown."""
    showdown: PastShowdown | None = None
    """An earlier one, in sight for as long as the player likes."""
    lines_read: int = 0
    """The number of the last line that the open chat showed."""
    questions_asked: frozenset[str] = frozenset()
    """Those that opened by themselves, and so do not open again."""
    settings_changed: frozenset[str] = frozenset()
    """These stay in the lobby's short list, even when they are back at their usual value."""
    short_forms_offered: frozenset[str] = frozenset()
    """The titles of the games whose short form has been offered at the deal."""
    games_tried: tuple[SetRules, ...] = ()
    """Stepped away from in the lobby, with their house rules."""


def cleared(picks: Picks) -> Picks:
    """With no move begun."""
    return replace(picks, cards=(), asked=None, advice=None)
