"""The family league, added up from the saved games."""

from collections.abc import Iterable
from decimal import Decimal

from msgspec import Struct

from thirtyone_tui.i18n.formats import amount
from thirtyone_tui.records.summary import Result, Summary

FORM_GAMES = 20


class Finish(Struct, frozen=True):
    place: int
    players: int


class LeagueRow(Struct):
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
        return [amount(int(won * 100), unit, signed=True) for unit, won in self.winnings.items()]


def league(games: Iterable[Summary]) -> list[LeagueRow]:
    """From games in the order they were played; unfinished ones do not count. Most wins first."""
    rows: dict[str, LeagueRow] = {}
    for game in games:
        if game.winner is None:
            continue
        seats: dict[str, list[Result]] = {}
        for result in game.results:
            seats.setdefault(result.name.casefold(), []).append(result)
        for key, results in seats.items():
            _add(rows.setdefault(key, LeagueRow(key)), results, game)
    return sorted(rows.values(), key=lambda row: (-row.wins, row.games, row.name.casefold()))


def _add(row: LeagueRow, results: list[Result], game: Summary) -> None:
    """Somebody who left a game and came back has two results in it."""
    place = min(result.place for result in results)
    row.name = results[-1].name
    row.games += 1
    row.wins += place == 1
    row.streak = row.streak + 1 if place == 1 else 0
    row.best_streak = max(row.best_streak, row.streak)
    row.form = [*row.form[1 - FORM_GAMES :], Finish(place, len(game.results))]
    for result in results:
        row.knocks_held += result.knocks_held
        row.knocks_failed += result.knocks_failed
        row.thirty_ones += result.thirty_ones
        if result.winnings:
            row.winnings[game.unit] = row.winnings.get(game.unit, 0) + Decimal(result.winnings) / 100
