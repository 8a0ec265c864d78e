"""The games that a league is made of: who played in each, and which of them somebody has chosen to look at."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from thirtyone_protocol import clean_text
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.files.typed_words import folded
from thirtyone_tui.i18n import _
from thirtyone_tui.ledger.games import EndedGame
from thirtyone_tui.ledger.keys import name_key, unit_spellings
from thirtyone_tui.ledger.league.names import LeagueNames
from thirtyone_tui.records.summary import Result

GameKind: TypeAlias = Literal["table", "solo", "all"]
"""A game at a table has two or more people in it. Any other is solo practice."""

_NIGHT_SECONDS = 5 * 3600


class PlayerKey(NamedTuple):
    """What tells one player in the league from another. A robot and a person of one name are two players."""

    key: str
    robot: bool


class Entrant(Struct, frozen=True, gc=False):
    """One player in one game."""

    name: str
    place: int
    results: tuple[Result, ...]
    """The player's results. Somebody who left and came back has two."""


class LeagueGame(EndedGame, frozen=True, gc=False):
    """One ending of a game, with its names and its unit as the league spells them."""

    entrants: dict[PlayerKey, Entrant]
    solo: bool
    unit: str

    @property
    def is_in_standings(self) -> bool:
        """Whether the game counts and has a result. One whose pot a table decided has one, even if robots were left."""
        return self.status == "counts" and (self.summary.winner is not None or self.ending.ended is not None)

    @property
    def day_time(self) -> float:
        """A time on the game's day. A game that starts before five in the morning belongs to the evening before."""
        return max(self.started - _NIGHT_SECONDS, 0)

    @property
    def day(self) -> date:
        return date.fromtimestamp(self.day_time)


class Selection(Struct, frozen=True):
    kind: GameKind = "table"
    first: date | None = None
    last: date | None = None
    title: str = ""
    """The title of the rules. A preset's name also selects all house rules that were made from it."""

    def __post_init__(self) -> None:
        if self.first and self.last and self.first > self.last:
            raise BadInputError(_("The first day is after the last."))

    @property
    def season(self) -> int | None:
        """The year, if the chosen days are exactly one year."""
        return self.first.year if self.first and self == self.in_season(self.first.year) else None

    def in_season(self, year: int) -> "Selection":
        return Selection(self.kind, date(year, 1, 1), date(year, 12, 31), self.title)

    def among(self, games: Iterable[LeagueGame]) -> list[LeagueGame]:
        chosen = [game for game in games if self.kind == "all" or game.solo == (self.kind == "solo")]
        if self.first or self.last:
            chosen = [game for game in chosen if (self.first or date.min) <= game.day <= (self.last or date.max)]
        if title := folded(self.title):
            chosen = [game for game in chosen if title in (game.summary.preset, folded(game.summary.title))]
        return chosen


def league_games(games: list[EndedGame], names: LeagueNames) -> list[LeagueGame]:
    """The games with joined names as one player. A robot's mark counts only where the record itself does not say."""
    units = unit_spellings(game.summary.unit for game in games)
    players: dict[tuple[str, bool | None], tuple[PlayerKey, str]] = {}
    found = []
    for game in games:
        entrants: dict[PlayerKey, Entrant] = {}
        for result in game.summary.results:
            seat = result.name, result.robot
            player, name = players.get(seat) or players.setdefault(seat, _player(result, names))
            if earlier := entrants.get(player):
                entrants[player] = Entrant(name, min(earlier.place, result.place), (*earlier.results, result))
            else:
                entrants[player] = Entrant(name, result.place, (result,))
        solo, unit = sum(not player.robot for player in entrants) < 2, units[game.summary.unit]
        found.append(LeagueGame(game.id, game.ending, game.summary, game.record, game.status, entrants, solo, unit))
    return found


def read_day(typed: str) -> date:
    """Reads 2026-03-06 or 6.3.2026. With slashes, nobody can tell the day from the month."""
    for layout in ("%Y-%m-%d", "%d.%m.%Y"):
        with suppress(ValueError):
            return datetime.strptime(typed.strip(), layout).date()
    raise BadInputError(_("'{word}' is not a date. Write it like 2026-03-27.", word=clean_text(typed, 40)))


def _player(result: Result, names: LeagueNames) -> tuple[PlayerKey, str]:
    written = name_key(result.name)
    robot = written in names.robots if result.robot is None else result.robot
    name = result.name if robot else names.players.get(written, result.name)
    return PlayerKey(name_key(name), robot), name
