"""The people who are looking for a table, as a host hears them."""

from typing import TYPE_CHECKING

from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.net.discovery.announcements import AnnouncementSchedule
from thirtyone_tui.net.discovery.listing import GUEST_TTL, GUESTS, read_text

if TYPE_CHECKING:
    from thirtyone_tui.net.discovery.mdns import Mdns


class NearbyGuests:
    """The people who are looking for a table.

    It asks for them at growing intervals, to find those who began before the table opened, and again when a record is
    about to expire.
    """

    def __init__(self, mdns: "Mdns", now: float) -> None:
        self._mdns = mdns
        self._questions = AnnouncementSchedule()
        self._questions.record_changed(now)

    def names(self, now: float) -> tuple[str, ...]:
        """Their names. Call this about once a second, since it also sends the questions that are due."""
        guests = self._mdns.heard(GUESTS)
        if self._questions.due is not None and now >= self._questions.due:
            self._questions.record_sent(now)
            self._mdns.ask(GUESTS)
        elif any(guest.age > GUEST_TTL * 0.75 for guest in guests):
            self._mdns.ask(GUESTS)
        return tuple(sorted({read_text(guest.record, "name", MAX_NAME) for guest in guests} - {""}))
