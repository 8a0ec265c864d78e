"""The family league, added up from the saved games."""

from collections.abc import Iterable
from decimal import Decimal

from msgspec import Struct

from thirtyone_tui.records.summary import Result, Summary
from thirtyone_tui.rules import money

FORM_GAMES = 20


class Finish(Struct, frozen=True):
    place: int
    players: int


class Career(Struct):
    """One player's line in the league."""

    name: str
    games: int = 0
    wins: int = 0
    knocks_held: int = 0
    knocks_failed: int = 0
    thirty_ones: int = 0
    streak: int = 0
    """Wins in a row, up to the player's latest game."""
    best_streak: int = 0
    winnings: dict[str, Decimal] = {}
    """By unit."""
    form: list[Finish] = []
    """In the latest games, oldest first."""

    def winnings_texts(self) -> list[str]:
        """Such as `+$3` and `-2 sweets`."""
        return [money(amount, unit, signed=True) for unit, amount in self.winnings.items()]


def league(games: Iterable[Summary]) -> list[Career]:
    """From games in the order they were played; unfinished ones do not count. Most wins first."""
    careers: dict[str, Career] = {}
    for game in games:
        if game.winner is None:
            continue
        seats: dict[str, list[Result]] = {}
        for result in game.results:
            seats.setdefault(result.name.casefold(), []).append(result)
        for key, results in seats.items():
            _add(careers.setdefault(key, Career(key)), results, game)
    return sorted(careers.values(), key=lambda career: (-career.wins, career.games, career.name.casefold()))


def _add(career: Career, results: list[Result], game: Summary) -> None:
    """Somebody who left a game and came back has two results in it."""
    place = min(result.place for result in results)
    career.name = results[-1].name
    career.games += 1
    career.wins += place == 1
    career.streak = career.streak + 1 if place == 1 else 0
    career.best_streak = max(career.best_streak, career.streak)
    career.form = [*career.form[1 - FORM_GAMES :], Finish(place, len(game.results))]
    for result in results:
        career.knocks_held += result.knocks_held
        career.knocks_failed += result.knocks_failed
        career.thirty_ones += result.thirty_ones
        if result.winnings:
            career.winnings[game.unit] = career.winnings.get(game.unit, 0) + Decimal(result.winnings) / 100
