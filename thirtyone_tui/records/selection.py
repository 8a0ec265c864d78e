"""The games that a league is made of: who played in each, and which of them count."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from thirtyone_protocol import clean_text
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.files.typed_words import folded
from thirtyone_tui.i18n import _
from thirtyone_tui.records.names import Names
from thirtyone_tui.records.saved_games import SavedGame
from thirtyone_tui.records.summary import Result

Kind: TypeAlias = Literal["table", "solo", "all"]
"""A game at a table has two or more people in it. Any other is solo practice."""

_NIGHT_SECONDS = 5 * 3600


class Player(NamedTuple):
    key: str
    """The name in lower case."""
    robot: bool


class Entrant(Struct, frozen=True, gc=False):
    """One player in one game."""

    name: str
    results: list[Result]
    """Somebody who left and came back has two."""

    @property
    def place(self) -> int:
        return min(result.place for result in self.results)


class LeagueGame(Struct, frozen=True, gc=False):
    saved: SavedGame
    entrants: dict[Player, Entrant]
    solo: bool

    @property
    def day_time(self) -> float:
        """A time on its day. A game that starts before five in the morning belongs to the evening before."""
        return max(self.saved.started - _NIGHT_SECONDS, 0)

    @property
    def day(self) -> date:
        return date.fromtimestamp(self.day_time)


class Selection(Struct, frozen=True):
    kind: Kind = "table"
    first: date | None = None
    last: date | None = None
    title: str = ""
    """Of the rules. A preset's name also selects all house rules that were made from it."""

    def __post_init__(self) -> None:
        if self.first and self.last and self.first > self.last:
            raise BadInputError(_("The first day is after the last."))

    @property
    def season(self) -> int | None:
        """The year, if the days are exactly one."""
        return self.first.year if self.first and self == self.in_season(self.first.year) else None

    def in_season(self, year: int) -> "Selection":
        return Selection(self.kind, date(year, 1, 1), date(year, 12, 31), self.title)

    def among(self, games: Iterable[LeagueGame]) -> list[LeagueGame]:
        chosen = [game for game in games if self.kind == "all" or game.solo == (self.kind == "solo")]
        if self.first or self.last:
            chosen = [game for game in chosen if (self.first or date.min) <= game.day <= (self.last or date.max)]
        if title := folded(self.title):
            chosen = [game for game in chosen if title in (game.saved.summary.preset, folded(game.saved.summary.title))]
        return chosen


def league_games(games: Iterable[SavedGame], names: Names) -> list[LeagueGame]:
    """With merged names as one player. A robot's mark counts only where the record itself does not say."""
    players, marked = names.players(), {name.casefold() for name in names.robot_names()}
    found = []
    for game in games:
        entrants: dict[Player, Entrant] = {}
        people = set()
        for result in game.summary.results:
            written = result.name.casefold()
            robot = written in marked if result.robot is None else result.robot
            name = result.name if robot else players.get(written, result.name)
            player = Player(name.casefold(), robot)
            entrants[player] = Entrant(name, [*entrants[player].results, result] if player in entrants else [result])
            if not robot:
                people.add(player)
        found.append(LeagueGame(game, entrants, solo=len(people) < 2))
    return found


def read_day(typed: str) -> date:
    """As 2026-03-06 or 6.3.2026. With slashes, nobody can tell the day from the month."""
    for layout in ("%Y-%m-%d", "%d.%m.%Y"):
        with suppress(ValueError):
            return datetime.strptime(typed.strip(), layout).date()
    raise BadInputError(_("'{word}' is not a date. Write it like 2026-03-27.", word=clean_text(typed, 40)))
