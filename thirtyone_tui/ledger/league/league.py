"""The league as one set of entries gives it. It never changes, so all that is worked out from it is kept."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date
from difflib import get_close_matches
from functools import cached_property

from thirtyone_protocol import clean_text
from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _
from thirtyone_tui.ledger.entries import Entries, LedgerEntry, Mark, SameName, next_made
from thirtyone_tui.ledger.games import ended_games
from thirtyone_tui.ledger.keys import name_key
from thirtyone_tui.ledger.league.evenings import PastEvening
from thirtyone_tui.ledger.league.names import LeagueNames
from thirtyone_tui.ledger.league.selection import LeagueGame, Selection, league_games
from thirtyone_tui.ledger.league.standings import LeagueRow, ranked_rows
from thirtyone_tui.records.summary import LONGEST_NAME

_SELECTIONS_KEPT = 16


class ChosenGames:
    """The part of a league that a selection picks."""

    def __init__(self, games: list[LeagueGame]) -> None:
        self.games = games
        """The chosen games, oldest first, with those that do not count."""
        self.count = sum(game.is_in_standings for game in games)

    @cached_property
    def rows(self) -> tuple[LeagueRow, ...]:
        return tuple(ranked_rows(self.games))


class League:
    """Every game and mark.

    A method that returns marks changes nothing, and raises `BadInputError` for an unknown name.
    """

    def __init__(self, entries: Entries, damaged_evenings: Collection[str] = ()) -> None:
        self.entries, self._damaged_evenings = entries, damaged_evenings
        self.names = LeagueNames(entries)
        self.games = league_games(ended_games(entries), self.names)
        """Every game, oldest first, with those that do not count."""
        self._chosen: dict[Selection, ChosenGames] = {}

    def chosen(self, selection: Selection) -> ChosenGames:
        if (chosen := self._chosen.get(selection)) is None:
            chosen = ChosenGames(selection.among(self.games))
            self._chosen = dict([*self._chosen.items(), (selection, chosen)][-_SELECTIONS_KEPT:])
        return chosen

    @cached_property
    def entries_by_evening(self) -> dict[str, dict[str, LedgerEntry]]:
        found: defaultdict[str, dict[str, LedgerEntry]] = defaultdict(dict)
        for each_id, entry in self.entries.items():
            found[entry.evening][each_id] = entry
        return dict(found)

    @cached_property
    def evenings(self) -> list[PastEvening]:
        """Every evening, latest first. Old records do not name their evening, and go by their day."""
        games: defaultdict[str | tuple[date, bool], list[LeagueGame]] = defaultdict(list)
        for game in self.games:
            games[game.ending.evening or (game.day, game.solo)].append(game)
        return [
            PastEvening(each, self.entries_by_evening[key], is_damaged=key in self._damaged_evenings)
            if isinstance(key, str)
            else PastEvening(each, {}, is_damaged=False)
            for key, each in reversed(games.items())
        ]

    def evenings_with(self, selection: Selection) -> list[PastEvening]:
        """The evenings with a selected game. Each is whole, since its bill is for all its games together."""
        chosen = {game.id for game in self.chosen(selection).games}
        return [evening for evening in self.evenings if any(game.id in chosen for game in evening.games)]

    @cached_property
    def still_to_pay(self) -> list[PastEvening]:
        """The evenings that have unticked lines, or may have. Latest first."""
        return [each for each in self.evenings if each.has_ticks and (each.due or each.is_incomplete)]

    @cached_property
    def people(self) -> list[str]:
        """The players who are not robots, in the order of the alphabet."""
        names = {key: each.name for game in self.games for key, each in game.entrants.items() if not key.robot}
        return [names[key] for key in sorted(names)]

    @cached_property
    def old_names(self) -> list[str]:
        """The names in records that do not say who was a robot."""
        results = (result for game in self.games for result in game.summary.results if result.robot is None)
        names = {name_key(result.name): result.name for result in results}
        return [names[key] for key in sorted(names)]

    @cached_property
    def old_games(self) -> dict[str, LeagueGame]:
        """The games that only their owner can tell from solo practice, by game and latest first."""
        old = (game for game in reversed(self.games) if not (game.solo or game.summary.names_robots))
        return {game.ending.game: game for game in old}

    @cached_property
    def without_solo_practice(self) -> "League":
        """The league that a visitor may see. It shares its games with this one."""
        league = League({}, self._damaged_evenings)
        league.entries, league.names = self.entries, self.names
        league.games, league._chosen = self.chosen(Selection()).games, {Selection(): self.chosen(Selection())}
        return league

    def joining(self, now: float, player: str, others: Iterable[str]) -> list[Mark]:
        """The marks that count the other names under the first, which may be new."""
        if not name_key(player := clean_text(player, LONGEST_NAME if player in self.people else MAX_NAME)):
            raise BadInputError(_("Give the name that the player is to have."))
        unknown, made = _("Nobody called {name} has played a saved game."), next_made(self.entries, now)
        return [SameName("", _one_of(name, [*self.people, *self._joined()], unknown), player, made) for name in others]

    def separating(self, now: float, name: str) -> list[Mark]:
        found = _one_of(name, self._joined(), _("{name} has not been merged with another name."))
        return self.names.separating(found, next_made(self.entries, now))

    def marking(self, now: float, name: str, *, robot: bool) -> list[Mark]:
        unknown = _("No older record has a player called {name}. Newer records say themselves who was a robot.")
        found = _one_of(name, [*self.old_names, *self.names.robots.values()], unknown)
        return self.names.marking(found, next_made(self.entries, now), robot=robot)

    def _joined(self) -> list[str]:
        return [name for player, others in self.names.groups().items() for name in (player, *others)]


def _one_of(typed: str, names: Iterable[str], complaint: str) -> str:
    typed, by_key = clean_text(typed, LONGEST_NAME), {name_key(name): name for name in names}
    if name_key(typed) not in by_key:
        guesses = get_close_matches(name_key(typed), by_key, n=1)
        cure = [_("Did you mean '{word}'?", word=by_key[guess]) for guess in guesses]
        raise BadInputError(" ".join([complaint.format(name=typed), *cure]))
    return by_key[name_key(typed)]
