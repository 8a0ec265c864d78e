"""How a television tells the room to join."""

from functools import lru_cache

from thirtyone_tui.client.state import SessionState
from thirtyone_tui.i18n import _
from thirtyone_tui.net.invitation import Invitation
from thirtyone_tui.presenter.situation import players

_invitation = lru_cache(maxsize=1)(Invitation)  # which keeps its QR code


def ways_to_join(state: SessionState) -> tuple[Invitation | None, list[str]]:
    """For phones, and in words. There are none at a table that is full or locked."""
    room, book = state.room, state.rulebook
    if not (room and book and room.addresses) or room.settings.locked or len(players(room)) >= book.most_players:
        return None, []
    ways = [_("On a laptop: {command}", command=f"thirtyone join {room.addresses[0]}")]
    return None, ways
