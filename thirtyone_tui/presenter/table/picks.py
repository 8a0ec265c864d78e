"""What one player has picked, seen or been told so far. The table knows none of it."""

from msgspec import Struct
from msgspec.structs import replace

from thirtyone_protocol import Advice, Card, Line, Move, PastShowdown, SetRules


class Picks(Struct, frozen=True, kw_only=True):
    cards: tuple[Card, ...] = ()
    """The cards that have been picked towards a move, oldest first."""
    asked: Move | None = None
    """A move that was asked for by name, and waits for a yes."""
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
    """An earlier showdown, which stays in sight for as long as the player likes."""
    lines_read: int = 0
    """The number of the last line that the open chat showed."""
    questions_asked: frozenset[str] = frozenset()
    """The questions that opened by themselves, and so do not open again."""
    settings_changed: frozenset[str] = frozenset()
    """The settings that were changed. They stay in the lobby's short list, even when back at their usual value."""
    short_forms_offered: frozenset[str] = frozenset()
    """The titles of the games whose short form has been offered at the deal."""
    games_tried: tuple[SetRules, ...] = ()
    """The games that were stepped away from in the lobby, with their house rules."""


def cleared(picks: Picks) -> Picks:
    """The same picks with no move begun."""
    return replace(picks, cards=(), asked=None, advice=None)
