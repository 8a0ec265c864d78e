"""Which browsers reach the table, and what they are told of it besides a scene."""

import hmac
from collections import deque
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from functools import lru_cache
from ipaddress import ip_address
from typing import TypeAlias

from msgspec import Struct

from thirtyone_protocol.text import MAX_NAME, clean_text
from thirtyone_tui.client.route import LocalRoute
from thirtyone_tui.client.session import Session
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.frontends.web.messages import PAGE_VERSION, PageHello
from thirtyone_tui.frontends.web.seats import Seats
from thirtyone_tui.i18n import _, pgettext
from thirtyone_tui.i18n.catalogues import best_language
from thirtyone_tui.i18n.phrases.table import CLOSED
from thirtyone_tui.i18n.template import worded
from thirtyone_tui.net.addresses import Endpoint
from thirtyone_tui.net.invitation import PHONES_PORT, Invitation

LessonFactory: TypeAlias = Callable[[str, str], AbstractAsyncContextManager[Session]]
"""Given a name and a game, makes a session that has not begun to run, at a lesson's own table."""

WRONG_CODES_A_MINUTE = 10
_PORTS_SEARCHED = 3
"""How many ports a page tries. A laptop that takes over serves phones on the first free one from `PHONES_PORT`."""


class RefusedError(Exception):
    """Ends a connection with a goodbye. The reason is worded later, in that browser's language."""

    def __init__(self, code: str, reason: Callable[[], str]) -> None:
        self.code, self.reason = code, reason


class ShownInvitation(Struct):
    address: str
    code: str | None
    modules: list[str]
    """The rows of the QR code, with 1 for dark."""


class Successors(Struct):
    """What a page needs to follow the table to another laptop."""

    addresses: list[str]
    removed: list[bytes]


class TableAccess:
    def __init__(self, seats: Seats, address: Callable[[], str], code: str | None) -> None:
        self.seats, self.code, self._address = seats, code, address
        self._wrong_at: deque[float] = deque(maxlen=WRONG_CODES_A_MINUTE)

    def admit(self, hello: PageHello, now: float) -> Session:
        """A session for a browser that may come in.

        One with a seat needs no code, so no new code or guessing shuts it out.
        """
        token = bytes.fromhex(hello.token)
        if hello.version != PAGE_VERSION:
            raise RefusedError("old_page", lambda: _("The host has another version of the game. Reload this page."))
        if self.seats.has_ended:
            raise RefusedError("closed", lambda: worded(CLOSED()))
        if self.seats.person(token, hello.standby) is None:
            if hello.only_if_known:
                raise RefusedError("gone", lambda: _("The table that you were at has gone. A new one is open here."))
            self._check_code(hello.code, now)
        with best_language([hello.preferences.language]).active():
            name = clean_text(hello.name, MAX_NAME) or pgettext("the name of somebody who gave none", "Guest")
        ticket = Ticket(name, token, hello.watch or hello.television)
        return Session(LocalRoute(self.seats.connect, hello.standby), ticket)

    def successors(self) -> Successors:
        """Where the table may move to. A guest who came over loopback is on this laptop, which has another address."""
        ours = self._address().rpartition(":")[0].strip("[]")
        laptops = [ours if ip_address(laptop).is_loopback else laptop for laptop in reversed(self.seats.laptops)]
        ports = range(PHONES_PORT, PHONES_PORT + _PORTS_SEARCHED)
        return Successors([str(Endpoint(laptop, port)) for laptop in laptops for port in ports], self.seats.removed)

    def invitation_for(self, hello: PageHello) -> ShownInvitation:
        """The invitation for a browser to show.

        It has the code only if that browser gave it, so that revoking works.
        """
        invitation = _invitation(self._address(), self.code if self._is_the_code(hello.code) else None)
        rows = ["".join("01"[dark] for dark in row) for row in invitation.modules]
        return ShownInvitation(invitation.address, invitation.code, rows)

    def _check_code(self, typed: str, now: float) -> None:
        if self.code is None:
            return
        if not _letters(typed):
            raise RefusedError(
                "code", lambda: _("This table needs a code. It is beside the QR code on the host's screen.")
            )
        if len(self._wrong_at) == WRONG_CODES_A_MINUTE and now - self._wrong_at[0] < 60:
            raise RefusedError(
                "code", lambda: _("Too many wrong codes have been tried. Wait a minute, then try again.")
            )
        if not self._is_the_code(typed):
            self._wrong_at.append(now)
            raise RefusedError("code", lambda: _("That is not the table's code now. Scan the host's screen again."))

    def _is_the_code(self, typed: str) -> bool:
        return hmac.compare_digest(_letters(typed).encode(), (self.code or "").encode())


_invitation = lru_cache(maxsize=2)(Invitation)  # which keeps its QR code


def _letters(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()
