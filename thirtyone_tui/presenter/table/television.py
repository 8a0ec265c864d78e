"""How a television tells the room to join."""

from functools import lru_cache

from thirtyone_tui.client.state import SessionState
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _
from thirtyone_tui.net.addresses import Endpoint
from thirtyone_tui.net.invitation import Invitation
from thirtyone_tui.net.typed_address import typed_endpoint
from thirtyone_tui.presenter.table.situation import players

_invitation = lru_cache(maxsize=1)(Invitation)  # which keeps its QR code


def ways_to_join(state: SessionState) -> tuple[Invitation | None, list[str]]:
    """The invitation for phones, and the ways to join in words. A table that is full or locked has neither."""
    room, book = state.room, state.rulebook
    if not (room and book and room.addresses) or room.settings.locked or len(players(room)) >= book.most_players:
        return None, []
    ways = [_("On a laptop: {command}", command=f"thirtyone join {room.addresses[0]}")]
    try:
        endpoint = typed_endpoint(room.addresses[0])
    except BadInputError:
        endpoint = None
    if not (endpoint and room.phone_port):
        return None, ways
    address = str(Endpoint(endpoint.host, room.phone_port))
    return _invitation(address), [*ways, _("On a phone: {address}", address=address)]
