"""This laptop's saved games together with the marks on their names, as they were at one moment."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import cached_property

from thirtyone_protocol import clean_text
from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.i18n import _
from thirtyone_tui.records.names import NAMES_FILE, Names
from thirtyone_tui.records.notation import LONGEST_NAME
from thirtyone_tui.records.saved_games import SavedGames
from thirtyone_tui.records.selection import LeagueGame, league_games


class Library:
    """The methods that change a mark save it and return the library with it. They raise `PlainError`."""

    def __init__(self, saved: SavedGames, names: Names, trouble: str = "") -> None:
        self.saved, self.names = saved, names
        self.trouble = trouble
        """Why the games or the marks are missing."""

    @classmethod
    def of(cls, saved: SavedGames) -> "Library":
        """Marks that cannot be read are done without."""
        try:
            return cls(saved, NAMES_FILE.read())
        except PlainError as error:
            return cls(saved, Names(), str(error))

    @cached_property
    def games(self) -> list[LeagueGame]:
        """Oldest first."""
        return league_games(self.saved.games, self.names)

    @cached_property
    def people(self) -> list[str]:
        """In the order of the alphabet."""
        names = {key: each.name for game in self.games for key, each in game.entrants.items() if not key.robot}
        return [names[key] for key in sorted(names)]

    @cached_property
    def old_names(self) -> list[str]:
        """Those in records that do not say who was a robot."""
        results = (result for game in self.saved.games for result in game.summary.results if result.robot is None)
        names = {result.name.casefold(): result.name for result in results}
        return [names[key] for key in sorted(names)]

    def join(self, player: str, *others: str) -> "Library":
        """The first name may be new."""
        if not (player := clean_text(player, LONGEST_NAME if player in self.people else MAX_NAME)):
            raise BadInputError(_("Give the name that the player is to have."))
        unknown = _("Nobody called {name} has played a saved game.")
        found = [_one_of(name, [*self.people, *self._merged_names()], unknown) for name in others]
        return self._changed(lambda names: names.joined(player, *found))

    def separate(self, name: str) -> "Library":
        found = _one_of(name, self._merged_names(), _("{name} has not been merged with another name."))
        return self._changed(lambda names: names.separated(found))

    def mark(self, name: str, *, robot: bool) -> "Library":
        unknown = _("No older record has a player called {name}. Newer records say themselves who was a robot.")
        found = _one_of(name, [*self.old_names, *self.names.robot_names()], unknown)
        return self._changed(lambda names: names.with_robot(found, robot=robot))

    def _merged_names(self) -> list[str]:
        return [name for player, others in self.names.groups().items() for name in (player, *others)]

    def _changed(self, edit: Callable[[Names], Names]) -> "Library":
        return Library(self.saved, NAMES_FILE.change(edit))


def _one_of(typed: str, names: Iterable[str], complaint: str) -> str:
    typed, by_key = clean_text(typed, LONGEST_NAME), {name.casefold(): name for name in names}
    if typed.casefold() not in by_key:
        guesses = get_close_matches(typed.casefold(), by_key, n=1)
        cure = [_("Did you mean '{word}'?", word=by_key[guess]) for guess in guesses]
        raise BadInputError(" ".join([complaint.format(name=typed), *cure]))
    return by_key[typed.casefold()]
