"""What the command line and the presenter can ask of the application."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Literal, TypeAlias

from msgspec import Struct

if TYPE_CHECKING:
    from thirtyone_tui.net.discovery.listing import Listing
    from thirtyone_tui.records.moments import Replay
    from thirtyone_tui.rules import Rules


class Start(Struct, frozen=True):
    """What the command line asked for."""

    kind: Literal["menu", "host", "join", "play", "league", "replays"]
    name: str | None = None
    table: str | None = None
    """The name or address of the table to join, as typed."""
    password: str | None = None
    """The password to join with."""
    watch: bool = False
    resume: bool | str = False
    """The evening to resume without asking: True for the latest, or its id."""
    rules_given: bool = False
    """The flags chose the rules, so those of the last table do not apply."""
    television: bool = False
    """This laptop is to watch, on a screen that nobody sits at."""
    replay: Replay | None = None
    """The one game to step through, in place of the list of replays."""
    solo_game: PlaySolo | None = None
    """What `play` will deal, if somebody is at the keys who can be asked about it. A script is never asked."""


class HostTable(Struct, frozen=True):
    """Opens a table on the network, set up as this laptop's last one was."""

    rules_given: bool = False
    """The flags chose the rules, and only the rest is as last time."""


class PlaySolo(Struct, frozen=True):
    """Deals a game against robots. What is None is as the command line says."""

    rules: Rules | None = None
    robots: tuple[str, ...] | None = None


class ShareLaptop(Struct, frozen=True):
    """Opens a lobby with no network, for this laptop's owner and one more person."""

    other_name: str


class StartLesson(Struct, frozen=True):
    game: str


class ResumeEvening(Struct, frozen=True):
    evening: bool | str
    """The id of a saved evening, or True for the latest."""
    solo: bool


class JoinTable(Struct, frozen=True):
    table: Listing | str
    """A table that was found, or a typed name or address."""
    name: str
    password: str | None = None
    watch: bool = False


class ReadSavedEvenings(Struct, frozen=True):
    """Fills `Application.saved_evenings`."""

    solo: bool


class DeleteEvening(Struct, frozen=True):
    evening: str
    solo: bool


class ReadRuleSets(Struct, frozen=True):
    """Fills `Application.rule_sets`."""


class ChangeSetting(Struct, frozen=True):
    key: str
    value: str | bool


class UseName(Struct, frozen=True):
    """Plays under this name until the program ends, without saving it."""

    name: str


class InvitePhones(Struct, frozen=True):
    new_code: bool = False


class DismissPhones(Struct, frozen=True):
    pass


class WorkOnLeague(Struct, frozen=True):
    """Starts to read the league or a replay. A phone's gateway can do this too."""

    work: Callable[[], object]


class ChangeLeague(Struct, frozen=True):
    """Saves a mark or a consent."""

    work: Callable[[], Awaitable[None]]


GoToTable: TypeAlias = HostTable | PlaySolo | ShareLaptop | StartLesson | ResumeEvening | JoinTable
SlowCommand: TypeAlias = GoToTable | InvitePhones | DismissPhones | ChangeLeague
QuickCommand: TypeAlias = ReadSavedEvenings | DeleteEvening | ReadRuleSets | ChangeSetting | UseName | WorkOnLeague
AppCommand: TypeAlias = SlowCommand | QuickCommand
