"""The people who are looking for a table, as a host hears them."""

from typing import TYPE_CHECKING

from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.net.discovery.announcements import AnnouncementSchedule
from thirtyone_tui.net.discovery.listing import GUEST_TTL, GUESTS, read_text

if TYPE_CHECKING:
    from thirtyone_tui.net.discovery.mdns import Mdns


class NearbyGuests:
    """Asks less and less often for those who were looking before the table opened, and again as a record runs out."""

    def __init__(self, mdns: "Mdns", now: float) -> None:
        self._mdns = mdns
        self._questions = AnnouncementSchedule()
        self._questions.record_changed(now)

    def names(self, now: float) -> tuple[str, ...]:
        """Call it about once a second."""
        guests = self._mdns.heard(GUESTS)
        if self._questions.due is not None and now >= self._questions.due:
            self._questions.record_sent(now)
            self._mdns.ask(GUESTS)
        elif any(guest.age > GUEST_TTL * 0.75 for guest in guests):
            self._mdns.ask(GUESTS)
        return tuple(sorted({read_text(guest.record, "name", MAX_NAME) for guest in guests} - {""}))
