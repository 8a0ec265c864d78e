"""All that a front end may ask of this laptop. `cli` provides it, so that no front end imports the host.

Whatever fails raises `PlainError`, with a sentence to show.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, Protocol

from msgspec import Struct

from thirtyone_protocol import Goodbye
from thirtyone_tui.errors import PlainError
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.formats import and_list, date_and_time
from thirtyone_tui.i18n.received import received

if TYPE_CHECKING:
    from thirtyone_tui.client.session import Session
    from thirtyone_tui.net.discovery.listing import Listing
    from thirtyone_tui.net.invitation import Invitation
    from thirtyone_tui.rules import Rules


class Start(Struct, frozen=True):
    """What the command line asked for."""

    kind: Literal["menu", "host", "join", "play"]
    name: str | None = None
    table: str | None = None
    """To join: a table's name or address, as typed."""
    password: str | None = None
    """To join with."""
    watch: bool = False
    resume: bool | str = False
    """Resume without asking: the latest evening, or the one with this id."""
    rules_given: bool = False
    """The flags chose the rules, so last week's do not apply."""
    television: bool = False
    """To watch on a screen that nobody sits at."""


class Unfinished(Struct, frozen=True):
    """An evening that can be resumed."""

    title: str
    rules: str
    names: tuple[str, ...]
    hand: int
    """0 when no game was under way."""
    games: int
    """Finished before it stopped."""
    stopped: float
    """Seconds since 1970."""
    id: str = ""
    """As `--resume` takes it."""
    totals: tuple[str, ...] = ()
    """A sentence for each payment that is due."""

    @property
    def description(self) -> str:
        """All of it as one line."""
        values = {"date": date_and_time(self.stopped), "table": self.title, "game": self.rules}
        sentences = [
            _("{date}: {table}, {game}, hand {hand}.", hand=self.hand, **values)
            if self.hand
            else _("{date}: {table}, {game}.", **values)
        ]
        if self.names:
            sentences.append(_("Players: {names}.", names=and_list(self.names)))
        if self.totals:
            sentences.append(_("Totals: {payments}.", payments="; ".join(self.totals)))
        return " ".join(sentences)


class SavedList(Struct, frozen=True):
    """What to show before a new table is opened. With no evenings there is nothing to ask."""

    evenings: tuple[Unfinished, ...] = ()
    """The latest first."""
    note: str = ""
    """What starting afresh does to them. Show it with that choice."""
    damaged: tuple[str, ...] = ()
    """A sentence for each journal that cannot be read. Each is reported once, and kept."""


class Search(Struct, frozen=True):
    tables: tuple[Listing, ...] = ()
    """Those that answer, in the order in which they were first found."""
    trouble: str = ""
    """Why none may be found, such as no network. The search goes on regardless."""
    unsettled: bool = False
    """Another table has been heard and may be listed in a moment, so one alone is not yet the only one."""


class TurnedAwayError(PlainError):
    """The table said no. After "password" or "wrong_password", ask for one and try again."""

    def __init__(self, goodbye: Goodbye) -> None:
        super().__init__(received(goodbye.phrase, goodbye.reason))
        self.code = goodbye.code


class Services(Protocol):
    """At most one table at a time: opening or joining one first leaves the one before.

    Every `Session` handed out is already seated and running, on the caller's loop.
    """

    @property
    def seats(self) -> Sequence[Session]:
        """This laptop's, its own first. After a resume or a return, the extra seats are here again."""

    @property
    def hosting(self) -> bool:
        """Whether other laptops depend on this one, so that quitting deserves a warning."""

    @property
    def is_lesson(self) -> bool: ...

    @property
    def is_solo(self) -> bool:
        """Whether the table is on this laptop and on no network."""

    @property
    def phones(self) -> Invitation | None:
        """None while phones are off."""

    def saved_evenings(self, *, solo: bool = False) -> SavedList:
        """What could be resumed instead of opening a new table."""

    def delete_evening(self, evening: str, *, solo: bool = False) -> None:
        """Deletes the one with this id, and its totals, for good. Ask first."""

    async def host(self, name: str, *, rules: Rules | None = None, resume: bool | str = False) -> Session:
        """Opens a table on the network, or resumes the latest or the one with that id. The flags give the rest."""

    async def solo(
        self,
        name: str,
        *,
        rules: Rules | None = None,
        robots: Sequence[str] | None = None,
        resume: bool | str = False,
        lobby: bool = False,
    ) -> Session:
        """A game against robots of these levels, with the coach and no network.

        It is dealt at once, unless a `lobby` is wanted for adding seats on this laptop.
        """

    async def lesson(self, name: str, game: str) -> Session:
        """The lesson of this preset. It is saved neither for resuming nor in the library."""

    async def find(self, name: str, show: Callable[[Search], None]) -> None:
        """Looks for tables until cancelled, and lets their hosts see that `name` is looking."""

    async def join(
        self, name: str, table: Listing | str, *, password: str | None = None, watch: bool = False
    ) -> Session:
        """Sits down at a table that was found, or named, or at a typed address. Raises `TurnedAwayError` too."""

    async def take_over(self, password: str = "") -> None:
        """Becomes the host of a table whose host has gone, or agrees to at one whose host asks. The seats stay."""

    async def add_seat(self, name: str) -> Session:
        """Another player on this laptop."""

    async def invite_phones(self, *, new_code: bool = False) -> Invitation:
        """Lets phones join. A new code revokes the old one."""

    async def show_next_address(self) -> None:
        """Puts this laptop's next address first, in the lobby and in the QR code."""

    async def dismiss_phones(self) -> None:
        """Stops serving phones."""

    async def leave(self, *, for_good: bool = False, cut_short: bool = False) -> None:
        """Hangs up, and closes the table if it is ours. A guest's seats are kept unless `for_good`.

        A host's evening is kept if a game is unfinished, or if a signal or a fault has it `cut_short`.
        """

    async def supervise(self) -> None:
        """Never returns. Raises what a session's listener or the server raised, so that no bug freezes a screen."""
