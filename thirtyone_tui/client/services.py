"""What a search for tables, a saved evening and a refusal look like to the rest of the program."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from thirtyone_protocol import Goodbye
from thirtyone_tui.errors import PlainError
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.formats import and_list, date_and_time
from thirtyone_tui.i18n.received import received

if TYPE_CHECKING:
    from thirtyone_tui.net.discovery.listing import Listing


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
